import type { Score } from "../../engine/contract/question.ts";
import type { Game } from "../../engine/contract/rule-set.ts";
import { isRefusal, type Refusal } from "../../engine/data/refusal.ts";
import { cached } from "../cached.ts";
import type { Exact } from "../fraction.ts";
import { mapWithin, type Piecework } from "../sampling.ts";
import { alike } from "./sharing.ts";
import { type Spread, type Spreader, spreaderOf } from "./spread.ts";
import type { States } from "./states.ts";
import type { Start, Sweep } from "./thresholds.ts";
import { type Totals, totalsOf } from "./totals.ts";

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

/** A distribution that took this much to outline is made only once all are outlined, so that no refusal waits for it. */
const LONG_OUTLINE = 1_000_000;

/** The odds of reaching each total of a sweep. Those that differ only in `least` or `runs` are read from one distribution. */
export function weighTotals<G extends Game>(
  states: States<G>,
  { rows, thresholds }: Sweep<G>,
): Piecework<[Wanted<G>, Exact | Refusal][]> {
  const spreaders = new Map<Score<G>["of"], Spreader<G>>();
  const all = rows.flatMap(wantedBy);
  // A state's first lane pays for the steps that all of them take, so they are judged as one piece of work.
  const byState = alike(all, ({ state, series, score }) => [score.of, state, series.plan]);
  const { budget } = states;
  const priced = new Map<Wanted<G>, Totals | Refusal>();
  let owed = 0;
  const price = (group: readonly Wanted<G>[], spread: Spread) => {
    for (const wanted of alike(group, ({ series }) => [series.runs])) {
      const totals = totalsOf(spread, wanted[0]?.series.runs ?? 1, budget);
      const inDoubt = wanted.filter(({ score }) => score.least > totals.lowest && score.least <= totals.highest);
      owed += totals.unitsToReach(highestOf(wanted) - 1) + totals.unitsEach * inDoubt.length;
      budget.foresee(owed);
      for (const one of wanted) priced.set(one, totals);
    }
  };
  const putOff: (() => void)[] = [];
  const outline = (group: readonly Wanted<G>[]) => {
    const [first, before] = [group[0] as Wanted<G>, budget.spent];
    const spreader = cached(spreaders, first.score.of, () => spreaderOf(states, first.score, thresholds));
    const carry = states.unlessRefused(() => spreader(first, highestOf(group)));
    if (isRefusal(carry)) for (const one of group) priced.set(one, carry);
    else if (budget.spent - before < LONG_OUTLINE) price(group, carry());
    else putOff.push(() => price(group, carry()));
  };
  const pieces = byState.map((wanted) => () => alike(wanted, ({ lane }) => [lane]).forEach(outline));
  // All are priced before any is worked out.
  const finish = () => {
    mapWithin(budget, putOff, (piece) => piece());
    if (owed > 0) budget.stretch();
    budget.reportFitting();
    return all.map((one): [Wanted<G>, Exact | Refusal] => {
      const totals = priced.get(one) as Totals | Refusal;
      return [one, isRefusal(totals) ? totals : totals.atLeast(one.score.least)];
    });
  };
  return { pieces, finish };
}
