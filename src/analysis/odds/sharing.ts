import type { Measure, Measures, Stage } from "../../engine/contract/question.ts";
import type { Game } from "../../engine/contract/rule-set.ts";
import type { Refusal } from "../../engine/data/refusal.ts";
import { cached } from "../cached.ts";
import type { Exact } from "../fraction.ts";
import { exactOver } from "../long-fractions.ts";
import type { Piecework } from "../sampling.ts";
import { Graph } from "./graph.ts";
import { type Route, routeOf } from "./plan.ts";
import type { States } from "./states.ts";
import { type Start, type Sweep, stepperFor } from "./thresholds.ts";
import { measuresOf, type Odds, oddsFrom } from "./weighing.ts";

interface Branch<Item> {
  readonly items: Item[];
  readonly onward: Map<unknown, Branch<Item>>;
}

/** The items in groups, each of which has the very same parts. A part that is a list goes by what it holds. */
export function alike<Item>(items: readonly Item[], partsOf: (item: Item) => readonly unknown[]): Item[][] {
  const [ids, keys] = [new Map<unknown, number>(), new Map<unknown, string>()];
  const idOf = (held: unknown) => cached(ids, held, () => ids.size);
  const keyOf = (part: unknown) => (Array.isArray(part) ? cached(keys, part, () => part.map(idOf).join()) : part);
  const sprout = (): Branch<Item> => ({ items: [], onward: new Map() });
  const [root, groups] = [sprout(), new Set<Item[]>()];
  for (const item of items) {
    const branch = partsOf(item).reduce<Branch<Item>>(({ onward }, part) => cached(onward, keyOf(part), sprout), root);
    branch.items.push(item);
    groups.add(branch.items);
  }
  return [...groups];
}

/** A route that costs this much waits until all the others are paid for, so that a refusal is not kept waiting by it. */
const LONG_ARITHMETIC = 100_000;

/** The starts of a plan this short share little but steps, which are remembered anyway. */
const SHORT_PLAN = 2;

function longestPlanOf<G extends Game>(group: readonly Start<G>[]): readonly Stage<G>[] {
  return group.map(({ series }) => series.plan).reduce((most, plan) => (plan.length > most.length ? plan : most));
}

/** The fewest stages that make a plan by coming round again and again. */
function roundOf<G extends Game>(plan: readonly Stage<G>[]): readonly Stage<G>[] {
  const isRound = (size: number) => plan.length % size === 0 && plan.every((stage, at) => stage === plan[at % size]);
  return plan.slice(0, plan.findIndex((_, at) => isRound(at + 1)) + 1);
}

/** Rows that have one plan, or that play one round more or less often from the same states. */
function byRoute<G extends Game>(rows: readonly Start<G>[]): Start<G>[][] {
  const byPlan = alike(rows, ({ series }) => [series.measures, series.plan]);
  const partsOf = (group: readonly Start<G>[]) => {
    const { measures, plan } = (group[0] as Start<G>).series;
    return [measures, roundOf(plan), group.map(({ state }) => state)];
  };
  return alike(byPlan, partsOf).map((groups) => groups.flat());
}

/** Breaks up a group by state, where that loses nothing. A few large pieces could be judged only after seconds. */
function inPieces<G extends Game>(group: Start<G>[]): Start<G>[][] {
  const plan = longestPlanOf(group);
  const isShort = plan.length <= SHORT_PLAN && !plan.some(({ repeats }) => repeats);
  // Most groups have one state, and seeing that is quicker than grouping them.
  return isShort && group.some(({ state }) => state !== group[0]?.state)
    ? alike(group, ({ state }) => [state])
    : [group];
}

/** Weighs one run of each series, sharing all the work that they have in common. */
export function weighTogether<G extends Game>(
  states: States<G>,
  { rows, thresholds }: Sweep<G>,
  onWeighed?: (group: readonly Start<G>[], answers: readonly (Odds<G> | Refusal)[]) => void,
): Piecework<(Odds<G> | Refusal)[]> {
  const graphs = new Map<Measures<G>, Graph<G>>();
  const lanes = Math.max(1, thresholds.length);
  const graphOf = (measures: Measure<G>[]) =>
    new Graph(states, measures, stepperFor(states, measures, thresholds), lanes);
  const answers = new Array<Odds<G> | Refusal>(rows.length);
  // Most figures come again and again, as a curse's odds do for each Casting Number. These are by denominator and numerator.
  const figures = new Map<bigint, Map<bigint, Exact>>();
  const answer = (group: readonly Start<G>[], route: Route) => {
    const { base, all } = route.follow();
    group.forEach(({ series, index, lane }, place) => {
      const { outOf, prospect } = all[place] as (typeof all)[number];
      const bottom = outOf[lane] as bigint;
      const known = cached(figures, bottom, () => new Map<bigint, Exact>());
      const figureOf = (top = 0n) => cached(known, top, () => exactOver(base[lane] as bigint, { top, bottom }));
      answers[index] =
        prospect?.refusals.get(lane) ?? oddsFrom(series, (at) => figureOf(prospect?.scores[at * lanes + lane]));
    });
    onWeighed?.(group, answers);
  };
  const putOff: Parameters<typeof answer>[] = [];
  const groups = byRoute(rows).flatMap(inPieces);
  const pieces = groups.map((group) => () => {
    const { series } = group[0] as Start<G>;
    const graph = cached(graphs, series.measures, () => graphOf(measuresOf(series)));
    const entries = group.map(({ state, series }) => ({ node: graph.node(state), stages: series.plan.length }));
    const route = routeOf(graph, entries, longestPlanOf(group));
    if (route.units < LONG_ARITHMETIC) answer(group, route);
    else putOff.push([group, route]);
  });
  const finish = () => {
    for (const waiting of putOff) answer(...waiting);
    return answers;
  };
  return { pieces, finish };
}
