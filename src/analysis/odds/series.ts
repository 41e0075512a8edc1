import type { Score, Series } from "../../engine/contract/question.ts";
import type { Game } from "../../engine/contract/rule-set.ts";
import type { Refusal } from "../../engine/data/refusal.ts";
import { cached } from "../cached.ts";
import { bitsOf, type Exact, exactly, fractionOf } from "../fraction.ts";
import { exactOver } from "../long-fractions.ts";
import { mapWithin } from "../sampling.ts";
import { alike, weighTogether } from "./sharing.ts";
import { type Spread, type Spreader, spreaderOf } from "./spread.ts";
import type { States } from "./states.ts";
import { type Start, sweepOf } from "./thresholds.ts";
import { totalsOf, unitsToWrite } from "./totals.ts";
import type { Figures, Odds } from "./weighing.ts";

function isOneRun<G extends Game>({ runs = 1, totals }: Series<G>): boolean {
  return runs === 1 && !totals;
}

/** A rule set in JavaScript has no types to catch these. */
function checkCounts<G extends Game>({ runs = 1, totals = {} }: Series<G>): void {
  if (!Number.isInteger(runs) || runs < 0)
    throw new TypeError(`A question's runs must be a whole number, not ${runs}.`);
  for (const [name, total] of Object.entries<{ least?: number } | undefined>(totals))
    if (!Number.isInteger(total?.least)) throw new TypeError(`The total "${name}" needs a whole number as its least.`);
}

function mapFigures<G extends Game>(figures: Figures<G>, change: (figure: Exact) => Exact): Figures<G> {
  return Object.fromEntries(Object.entries(figures).map(([name, one]) => [name, change(one as Exact)])) as Figures<G>;
}

/** Runs are independent, so a mean is multiplied by them, and what can happen does unless it fails to in each. */
function overRuns<G extends Game>(one: Odds<G>, runs: bigint): Odds<G> {
  const odds = mapFigures<G>(one.odds, (figure) => {
    const { top, bottom } = fractionOf(figure);
    const all = bottom ** runs;
    return exactOver(bottom, { top: all - (bottom - top) ** runs, bottom: all });
  });
  const means = mapFigures<G>(one.means, (figure) => {
    const { top, bottom } = fractionOf(figure);
    return exactly(top * runs, bottom);
  });
  return { ...one, odds, means };
}

/** One of a row's `totals`. */
interface Wanted<G extends Game> extends Start<G> {
  readonly name: string;
  readonly score: Score<G> & { readonly least: number };
}

function wantedBy<G extends Game>(row: Start<G>): Wanted<G>[] {
  return Object.entries(row.series.totals ?? {}).map(([name, score]) => ({ ...row, name, score }) as Wanted<G>);
}

/** The odds of each total. Those that differ only in `least` or `runs` are read from one distribution. */
function weighTotals<G extends Game>(
  states: States<G>,
  all: readonly Wanted<G>[],
  thresholds: readonly number[],
): Map<Wanted<G>, Exact> {
  const spreaders = new Map<Score<G>["of"], Spreader<G>>();
  const chances = new Map<Wanted<G>, Exact>();
  const groups = alike(all, ({ series, score }) => [score.of, states.merged(series.state), series.plan]);
  const paidFor = mapWithin(states.budget, groups, (group) => {
    const first = group[0] as Wanted<G>;
    const { score } = first;
    const spreader = cached(spreaders, score.of, () => spreaderOf(states, score, thresholds));
    const carry = spreader(first, Math.max(...group.map((one) => one.score.least)));
    return alike(group, ({ series }) => [series.runs]).map((wanted) => ({ wanted, carry }));
  });
  const spreads = new Map<() => Spread, Spread>();
  let owed = 0;
  const priced = mapWithin(states.budget, paidFor.flat(), ({ wanted, carry }) => {
    const totals = totalsOf(cached(spreads, carry, carry), wanted[0]?.series.runs ?? 1, states.budget);
    owed += totals.unitsToReach(Math.max(...wanted.map(({ score }) => score.least)) - 1);
    owed += totals.unitsEach * wanted.length;
    states.budget.foresee(owed);
    return { wanted, totals };
  });
  if (owed > 0) states.budget.stretch();
  for (const { wanted, totals } of priced) for (const one of wanted) chances.set(one, totals.atLeast(one.score.least));
  return chances;
}

/** Answers the rows of a sweep. */
export function weighAll<G extends Game>(
  states: States<G>,
  all: readonly Series<G>[],
  onAnswered: (count: number) => void,
): (Odds<G> | Refusal)[] {
  all.forEach(checkCounts);
  const sweep = sweepOf(all);
  const { answerTo, isRefused } = weighTogether(states, sweep, (group) => onAnswered(group.filter(isOneRun).length));
  const longer = sweep.rows.filter((row) => !isOneRun(row.series) && !isRefused(row));
  const oneRunOf = (row: Start<G>) => answerTo(row) as Odds<G>;
  // Fractions grow with the runs. All are paid for before any is made, so that too many are refused at once.
  for (const row of longer) {
    const { runs = 1 } = row.series;
    for (const figure of runs > 1 ? Object.values(oneRunOf(row).odds) : [])
      states.budget.spend(unitsToWrite(runs * bitsOf(fractionOf(figure as Exact).bottom)));
  }
  const chances = weighTotals(states, longer.flatMap(wantedBy), sweep.thresholds);
  const answers = sweep.rows.map(answerTo);
  for (const row of longer) {
    answers[row.index] = overRuns(oneRunOf(row), BigInt(row.series.runs ?? 1));
    onAnswered(1);
  }
  for (const [wanted, chance] of chances) {
    const { index, name, score } = wanted;
    const { odds, labels, ...rest } = answers[index] as Odds<G>;
    answers[index] = { odds: { ...odds, [name]: chance }, ...rest, labels: { ...labels, [name]: score.label } };
  }
  return answers;
}
