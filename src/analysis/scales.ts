import type { Experiment, Measure, Measures } from "../engine/question.ts";
import type { Refusal } from "../engine/refusal.ts";
import type { Game, RuleSet } from "../engine/rule-set.ts";
import { Budget, unlessHalted } from "./budget.ts";
import { Enumerator } from "./enumerator.ts";
import { type Exact, exactly } from "./fraction.ts";
import { Graph } from "./graph.ts";

export type Figures<G extends Game = Game> = { readonly [Name in G["measure"]]?: Exact };

export interface Odds<G extends Game = Game> {
  readonly odds: Figures<G>;
  readonly means: Figures<G>;
  /** What each figure is, in words. */
  readonly labels: { readonly [Name in G["measure"]]?: string };
  /** A later choice that the figures depend on, completing "if …". */
  readonly assumes?: string;
}

export interface Limits {
  /** The most units of work to do before refusing. */
  readonly budget?: number;
}

/** Weighs experiments under one set of house rules, sharing work and one budget between them. */
export class Scales<G extends Game> {
  readonly budget: Budget;
  readonly #rules: RuleSet<G>;
  readonly #options: G["options"];
  readonly #enumerator: Enumerator;
  readonly #graphs = new Map<Measures<G>, Graph<G>>();

  constructor(rules: RuleSet<G>, options: G["options"], { budget }: Limits) {
    this.#rules = rules;
    this.#options = options;
    this.budget = new Budget(budget);
    this.#enumerator = new Enumerator(this.budget);
  }

  weigh({ state, plan, measures, assumes }: Experiment<G>): Odds<G> | Refusal {
    const graph = this.#graphs.get(measures) ?? new Graph(this.#rules, this.#options, measures, this.#enumerator);
    this.#graphs.set(measures, graph);
    return unlessHalted(() => {
      const { scores, outOf } = graph.follow(state, plan);
      const named = Object.entries(measures as Record<string, Measure<G>>);
      const figures = (kind: Measure<G>["kind"]) =>
        Object.fromEntries(
          named.flatMap(([name, measure], at) =>
            measure.kind === kind ? [[name, exactly(scores[at] ?? 0n, outOf)]] : [],
          ),
        );
      const labels = Object.fromEntries(named.map(([name, { label }]) => [name, label]));
      return { odds: figures("odds"), means: figures("mean"), labels, ...(assumes ? { assumes } : {}) } as Odds<G>;
    });
  }
}
