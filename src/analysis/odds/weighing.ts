import type { Experiment, Measure } from "../../engine/contract/question.ts";
import type { Game } from "../../engine/contract/rule-set.ts";
import { type Exact, exactly } from "../fraction.ts";
import { carryOn, type Flow } from "./flow.ts";
import { Graph, type Node, oneLaneOf } from "./graph.ts";
import type { States } from "./states.ts";

export type Figures<G extends Game = Game> = { readonly [Name in G["measure"]]?: Exact };

export interface Odds<G extends Game = Game> {
  readonly odds: Figures<G>;
  readonly means: Figures<G>;
  /** What each figure is, in words. */
  readonly labels: { readonly [Name in G["measure"]]?: string };
  /** A later choice that the figures depend on, completing "if …". */
  readonly assumes?: string;
}

export function measuresOf<G extends Game>({ measures }: Experiment<G>): Measure<G>[] {
  return Object.values(measures as Record<string, Measure<G>>);
}

/** `figureAt` gives the figure for each measure, by its place. */
export function oddsFrom<G extends Game>(
  { measures, assumes }: Experiment<G>,
  figureAt: (at: number) => Exact,
): Odds<G> {
  const figures: Record<Measure<G>["kind"], Record<string, Exact>> = { odds: {}, mean: {} };
  const labels: Record<string, string> = {};
  Object.keys(measures).forEach((name, at) => {
    const { kind, label } = measures[name as G["measure"]] as Measure<G>;
    figures[kind][name] = figureAt(at);
    labels[name] = label;
  });
  return { odds: figures.odds, means: figures.mean, labels, ...(assumes ? { assumes } : {}) } as Odds<G>;
}

/** Carries one experiment forward a stage at a time, with no shortcut. A refusal halts it. */
export function weighPlainly<G extends Game>(states: States<G>, experiment: Experiment<G>): Odds<G> {
  const { state, plan } = experiment;
  const graph = new Graph(states, measuresOf(experiment));
  const { scores, outOf } = plan.reduce<Flow<Node<G>>>(
    (flow, stage, at) => {
      const through = graph.through(stage, at === plan.length - 1);
      return carryOn(flow, oneLaneOf(through, 0), states.budget);
    },
    { outOf: 1n, scores: [], next: new Map([[graph.node(states.merged(state)), 1n]]) },
  );
  return oddsFrom(experiment, (at) => exactly(scores[at] ?? 0n, outOf));
}
