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

/** The items in groups, each of which has the very same parts. A part that is a list goes by what it holds. */
export function alike<Item>(items: readonly Item[], partsOf: (item: Item) => readonly unknown[]): Item[][] {
  const ids = new Map<unknown, number>();
  const idOf = (part: unknown): number =>
    ids.get(part) ?? cached(ids, part, () => (Array.isArray(part) ? idOf(part.map(idOf).join()) : ids.size));
  const groups = new Map<number, Item[]>();
  for (const item of items) cached(groups, idOf(partsOf(item)), () => []).push(item);
  return [...groups.values()];
}

/** A route that costs this much waits until it is wanted, so that a refusal is not kept waiting by it. */
const LONG_ARITHMETIC = 100_000;

/** Rows that share a plan, and the way through it. */
interface Routed<G extends Game> {
  readonly group: readonly Start<G>[];
  readonly route: Route;
}

/** The rows of a sweep, paid for. */
export interface Weighed<G extends Game> {
  /** Long arithmetic is not done for this, unless the rules refuse something on its route. */
  isRefused(row: Start<G>): boolean;
  answerTo(row: Start<G>): Odds<G> | Refusal;
}

/** Weighs one run of each series, sharing all the work that they have in common. */
export function weighTogether<G extends Game>(
  states: States<G>,
  { rows, thresholds }: Sweep<G>,
  onWeighed?: (group: readonly Series<G>[]) => void,
): Weighed<G> {
  const graphs = new Map<Measures<G>, Graph<G>>();
  const lanes = Math.max(1, thresholds.length);
  const graphOf = (measures: Measure<G>[]) =>
    new Graph(states, measures, stepperFor(states, measures, thresholds), lanes);
  const answers = new Map<number, Odds<G> | Refusal>();
  // Most figures come again and again, as a curse's odds do for each Casting Number. These are by denominator and numerator.
  const figures = new Map<bigint, Map<bigint, Exact>>();
  const answer = ({ group, route }: Routed<G>) => {
    const { outOf, base, prospects } = route.follow();
    group.forEach(({ series, index, lane }, place) => {
      const [prospect, bottom] = [prospects[place], outOf[lane] as bigint];
      const known = cached(figures, bottom, () => new Map<bigint, Exact>());
      const figureOf = (top = 0n) => cached(known, top, () => exactOver(base[lane] as bigint, { top, bottom }));
      const refusal = prospect?.refusals.get(lane);
      answers.set(index, refusal ?? oddsFrom(series, (at) => figureOf(prospect?.scores[at * lanes + lane])));
    });
    onWeighed?.(group.map(({ series }) => series));
  };
  const putOff = new Map<number, Routed<G>>();
  const groups = alike(rows, ({ series }) => [series.measures, series.plan]);
  mapWithin(states.budget, groups, (group) => {
    const { series } = group[0] as Start<G>;
    const graph = cached(graphs, series.measures, () => graphOf(measuresOf(series)));
    const starts = group.map(({ state }) => graph.node(states.merged(state)));
    const route = routeOf(graph, starts, series.plan);
    if (route.units < LONG_ARITHMETIC) answer({ group, route });
    else for (const { index } of group) putOff.set(index, { group, route });
  });
  const answerTo = ({ index }: Start<G>) => {
    if (!answers.has(index)) answer(putOff.get(index) as Routed<G>);
    return answers.get(index) as Odds<G> | Refusal;
  };
  const isRefused = (row: Start<G>) => {
    const route = putOff.get(row.index)?.route;
    return route && !route.mayRefuse ? false : isRefusal(answerTo(row));
  };
  return { answerTo, isRefused };
}
