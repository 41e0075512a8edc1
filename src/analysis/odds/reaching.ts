import type { Score } from "../../engine/contract/question.ts";
import type { Game } from "../../engine/contract/rule-set.ts";
import { isRefusal, type Refusal } from "../../engine/data/refusal.ts";
import { cached } from "../cached.ts";
import type { Exact } from "../fraction.ts";
import { mapWithin } from "../sampling.ts";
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

/** The odds of reaching each total of a sweep. Those that differ only in `least` or `runs` are read from one distribution. */
export function weighTotals<G extends Game>(
  states: States<G>,
  { rows, thresholds }: Sweep<G>,
): Map<Wanted<G>, Exact | Refusal> {
  const { budget } = states;
  const chances = new Map<Wanted<G>, Exact | Refusal>();
  const spreaders = new Map<Score<G>["of"], Spreader<G>>();
  const groups = alike(rows.flatMap(wantedBy), ({ series, score }) => [
    score.of,
    states.merged(series.state),
    series.plan,
  ]);
  const outlined = mapWithin(budget, groups, (group) => {
    const first = group[0] as Wanted<G>;
    const spreader = cached(spreaders, first.score.of, () => spreaderOf(states, first.score, thresholds));
    const carry = states.unlessRefused(() => spreader(first, highestOf(group)));
    if (!isRefusal(carry)) return alike(group, ({ series }) => [series.runs]).map((wanted) => ({ wanted, carry }));
    for (const one of group) chances.set(one, carry);
    return [];
  });

  const spreads = new Map<() => Spread, Spread>();
  let owed = 0;
  const priced = mapWithin(budget, outlined.flat(), ({ wanted, carry }) => {
    const totals = totalsOf(cached(spreads, carry, carry), wanted[0]?.series.runs ?? 1, budget);
    owed += totals.unitsToReach(highestOf(wanted) - 1) + totals.unitsEach * wanted.length;
    budget.foresee(owed);
    return { wanted, totals };
  });
  if (owed > 0) budget.stretch();
  for (const { wanted, totals } of priced) for (const one of wanted) chances.set(one, totals.atLeast(one.score.least));
  return chances;
}
