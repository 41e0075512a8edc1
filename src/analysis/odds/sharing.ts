import type { Measure, Measures, Series } from "../../engine/contract/question.ts";
import type { Game } from "../../engine/contract/rule-set.ts";
import { isRefusal, type Refusal } from "../../engine/data/refusal.ts";
import { cached } from "../cached.ts";
import type { Exact } from "../fraction.ts";
import { exactOver } from "../long-fractions.ts";
import { mapWithin } from "../sampling.ts";
import { Graph } from "./graph.ts";
import { type Route, routeOf } from "./plan.ts";
import type { States } from "./states.ts";
import { type Start, type Sweep, stepperFor } from "./thresholds.ts";
import { measuresOf, type Odds, oddsFrom } from "./weighing.ts";

/** The items in groups, each of which has the very same parts. */
export function alike<Item>(items: readonly Item[], partsOf: (item: Item) => readonly unknown[]): Item[][] {
  const ids = new Map<unknown, number>();
  const idOf = (part: unknown) => cached(ids, part, () => ids.size);
  const groups = new Map<string, Item[]>();
  for (const item of items) cached(groups, partsOf(item).map(idOf).join(), () => []).push(item);
  return [...groups.values()];
}

/** A route that costs this much waits until all the others are paid for, so that a refusal is not kept waiting by it. */
const LONG_ARITHMETIC = 100_000;

/** A loop gives each lane a denominator of its own, and one that served them all could be very long. */
function routeKeyOf<G extends Game>({ series: { measures, plan }, lane }: Start<G>): unknown[] {
  return [measures, plan.some(({ repeats }) => repeats) && lane, ...plan];
}

/** Weighs one run of each series, sharing all the work that they have in common. */
export function weighTogether<G extends Game>(
  states: States<G>,
  { rows, thresholds }: Sweep<G>,
  onWeighed?: (group: readonly Series<G>[]) => void,
): (Odds<G> | Refusal)[] {
  const graphs = new Map<Measures<G>, Graph<G>>();
  const graphOf = (measures: Measure<G>[]) => new Graph(states, measures, stepperFor(states, measures, thresholds));
  const answers: (Odds<G> | Refusal)[] = [];
  // Most figures come again and again, as a curse's odds do for each Casting Number. These are by denominator and numerator.
  const figures = new Map<bigint, Map<bigint, Exact>>();
  const answer = (group: readonly Start<G>[], route: Route) => {
    const { outOf, base, scores } = route.follow();
    const known = cached(figures, outOf, () => new Map<bigint, Exact>());
    const figureOf = (top = 0n) => cached(known, top, () => exactOver(base, { top, bottom: outOf }));
    group.forEach(({ series, index }, place) => {
      const prospect = scores[place] ?? [];
      answers[index] = isRefusal(prospect) ? prospect : oddsFrom(series, (at) => figureOf(prospect[at]));
    });
    onWeighed?.(group.map(({ series }) => series));
  };
  const putOff: Parameters<typeof answer>[] = [];
  const groups = alike(rows, routeKeyOf);
  mapWithin(states.budget, groups, (group) => {
    const { series } = group[0] as Start<G>;
    const graph = cached(graphs, series.measures, () => graphOf(measuresOf(series)));
    const starts = group.map(({ state, lane }) => graph.node(states.merged(state), lane));
    const route = routeOf(graph, starts, series.plan);
    if (route.units < LONG_ARITHMETIC) answer(group, route);
    else putOff.push([group, route]);
  });
  for (const waiting of putOff) answer(...waiting);
  return answers;
}
