import type { Score } from "../../engine/contract/question.ts";
import type { Game } from "../../engine/contract/rule-set.ts";
import { isRefusal, type Refusal } from "../../engine/data/refusal.ts";
import type { Budget } from "../budget.ts";
import { cached } from "../cached.ts";
import type { Exact } from "../fraction.ts";
import { mapWithin, type Piecework } from "../sampling.ts";
import { alike } from "./sharing.ts";
import { type Spread, type Spreader, spreaderOf } from "./spread.ts";
import type { States } from "./states.ts";
import type { Start, Sweep } from "./thresholds.ts";
import { totalsOf } from "./totals.ts";

/** One of a row's `totals`. */
interface Wanted<G extends Game> extends Start<G> {
  readonly name: string;
  readonly score: Score<G> & { readonly least: number };
}

function wantedBy<G extends Game>(row: Start<G>): Wanted<G>[] {
  return Object.entries(row.series.totals ?? {}).map(([name, score]) => ({ ...row, name, score }) as Wanted<G>);
}

function highestOf<G extends Game>(wanted: readonly Wanted<G>[]): number {
  return Math.max(...wanted.map(({ score }) => score.least));
}

/** Totals that are read from one distribution, and the work of making it, which has been paid for. */
interface Outlined<G extends Game> {
  readonly wanted: readonly Wanted<G>[];
  carry(): Spread;
}

/** All are priced before any is worked out. */
function chancesOf<G extends Game>(outlined: readonly Outlined<G>[], budget: Budget): [Wanted<G>, Exact][] {
  const spreads = new Map<() => Spread, Spread>();
  let owed = 0;
  const priced = mapWithin(budget, outlined, ({ wanted, carry }) => {
    const totals = totalsOf(cached(spreads, carry, carry), wanted[0]?.series.runs ?? 1, budget);
    owed += totals.unitsToReach(highestOf(wanted) - 1) + totals.unitsEach * wanted.length;
    budget.foresee(owed);
    return { wanted, totals };
  });
  if (owed > 0) budget.stretch();
  return priced.flatMap(({ wanted, totals }) =>
    wanted.map((one): [Wanted<G>, Exact] => [one, totals.atLeast(one.score.least)]),
  );
}

/** The odds of reaching each total of a sweep. Those that differ only in `least` or `runs` are read from one distribution. */
export function weighTotals<G extends Game>(
  states: States<G>,
  { rows, thresholds }: Sweep<G>,
): Piecework<[Wanted<G>, Exact | Refusal][]> {
  const spreaders = new Map<Score<G>["of"], Spreader<G>>();
  const groups = alike(rows.flatMap(wantedBy), ({ series, score }) => [
    score.of,
    states.merged(series.state),
    series.plan,
  ]);
  const [outlined, refused]: [Outlined<G>[][], [Wanted<G>, Refusal][]] = [[], []];
  const pieces = groups.map((group, place) => () => {
    const first = group[0] as Wanted<G>;
    const spreader = cached(spreaders, first.score.of, () => spreaderOf(states, first.score, thresholds));
    const carry = states.unlessRefused(() => spreader(first, highestOf(group)));
    if (isRefusal(carry)) for (const one of group) refused.push([one, carry]);
    else outlined[place] = alike(group, ({ series }) => [series.runs]).map((wanted) => ({ wanted, carry }));
  });
  return { pieces, finish: () => [...refused, ...chancesOf(outlined.flat(), states.budget)] };
}
