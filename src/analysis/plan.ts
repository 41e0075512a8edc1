import type { Stage } from "../engine/question.ts";
import { isRefusal, type Refusal } from "../engine/refusal.ts";
import type { Game } from "../engine/rule-set.ts";
import { unitsFor } from "./flow.ts";
import { lcm } from "./fraction.ts";
import type { Graph, Passage } from "./graph.ts";

/** What each measure scores from a state to the end of a plan, as numerators. */
type Prospect = readonly bigint[] | Refusal;

interface Prospects<G extends Game> {
  readonly outOf: bigint;
  /** A state that is absent has nothing left to score. */
  readonly from: ReadonlyMap<G["state"], Prospect>;
}

type Layer<G extends Game> = ReadonlyMap<G["state"], Passage<G>>;

/** For each stage, the states that can meet it, and where it takes each. */
function layersOf<G extends Game>(
  graph: Graph<G>,
  starts: readonly G["state"][],
  plan: readonly Stage<G>[],
): Layer<G>[] {
  let reached = new Set(starts);
  return plan.map((stage, index) => {
    const through = index === plan.length - 1 ? graph.throughLast(stage) : graph.through(stage);
    const layer = new Map<G["state"], Passage<G>>();
    const next = new Set<G["state"]>();
    for (const state of reached) {
      const passage = through(state);
      layer.set(state, passage);
      if (passage === null) next.add(state);
      else if (!isRefusal(passage)) for (const target of passage.next.keys()) next.add(target);
    }
    graph.states.budget.spend(reached.size * UNITS_PER_STATE);
    reached = next;
    return layer;
  });
}

const UNITS_PER_STATE = 10;

function stepBack<G extends Game>(graph: Graph<G>, later: Prospects<G>, layer: Layer<G>): Prospects<G> {
  let scale = 1n;
  let sums = 0;
  for (const passage of layer.values()) {
    if (passage === null || isRefusal(passage)) continue;
    scale = lcm(scale, passage.outOf);
    sums += passage.next.size + 1;
  }
  graph.states.budget.spend(unitsFor(sums * graph.measures.length, later.outOf));

  const prospectOf = (state: G["state"], passage: Passage<G>): Prospect | undefined => {
    if (passage === null) {
      const same = later.from.get(state);
      return scale === 1n || !same || isRefusal(same) ? same : same.map((score) => score * scale);
    }
    if (isRefusal(passage)) return passage;
    const scores = passage.scores.map((score) => (score === 0n ? score : score * later.outOf));
    for (const [target, ways] of passage.next) {
      const onward = later.from.get(target);
      if (!onward) continue;
      if (isRefusal(onward)) return onward;
      for (let at = 0; at < scores.length; at++) scores[at] = (scores[at] as bigint) + ways * (onward[at] as bigint);
    }
    return scale === passage.outOf ? scores : scores.map((score) => score * (scale / passage.outOf));
  };
  const from = new Map<G["state"], Prospect>();
  for (const [state, passage] of layer) {
    const prospect = prospectOf(state, passage);
    if (prospect) from.set(state, prospect);
  }
  return { outOf: later.outOf * scale, from };
}

/** The mean score of each measure from each start. Working back from the end lets the starts share all that they can. */
export function follow<G extends Game>(
  graph: Graph<G>,
  starts: readonly G["state"][],
  plan: readonly Stage<G>[],
): { readonly outOf: bigint; readonly scores: readonly Prospect[] } {
  const merged = starts.map((state) => graph.states.merged(state));
  const end: Prospects<G> = { outOf: 1n, from: new Map() };
  const { outOf, from } = layersOf(graph, merged, plan).reduceRight(
    (later, layer) => stepBack(graph, later, layer),
    end,
  );
  return { outOf, scores: merged.map((state) => from.get(state) ?? []) };
}
