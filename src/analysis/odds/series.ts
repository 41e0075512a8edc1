import type { Series } from "../../engine/contract/question.ts";
import type { Game } from "../../engine/contract/rule-set.ts";
import { isRefusal, type Refusal } from "../../engine/data/refusal.ts";
import { bitsOf, type Exact, exactly, fractionOf } from "../fraction.ts";
import { exactOver } from "../long-fractions.ts";
import { doPieces } from "../sampling.ts";
import { weighTotals } from "./reaching.ts";
import { weighTogether } from "./sharing.ts";
import type { States } from "./states.ts";
import { type Start, sweepOf } from "./thresholds.ts";
import { unitsToWrite } from "./totals.ts";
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

function unitsOverRuns<G extends Game>({ odds }: Odds<G>, runs: number): number {
  const figures = Object.values(odds) as Exact[];
  return figures.reduce((units, figure) => units + unitsToWrite(runs * bitsOf(fractionOf(figure).bottom)), 0);
}

/** Answers the rows of a sweep. */
export function weighAll<G extends Game>(
  states: States<G>,
  all: readonly Series<G>[],
  onAnswered: (count: number) => void,
): (Odds<G> | Refusal)[] {
  all.forEach(checkCounts);
  const [sweep, { budget }] = [sweepOf(states, all), states];
  const totals = weighTotals(states, sweep);
  const longer: Start<G>[] = [];
  const means = weighTogether(states, sweep, (group, answers) => {
    const before = longer.length;
    for (const row of group) {
      const answer = answers[row.index] as Odds<G> | Refusal;
      if (isOneRun(row.series) || isRefusal(answer)) continue;
      longer.push(row);
      // Fractions grow with the runs. All are paid for before any is made, so that too many are refused at once.
      budget.spendAhead(unitsOverRuns(answer, row.series.runs ?? 1));
    }
    onAnswered(group.length - (longer.length - before));
  });
  // What the totals of many runs will cost is not in the samples, so with those an early judgement says too little.
  const isSampled = !all.some(({ runs = 1, totals }) => totals && runs > 1);
  doPieces(budget, [means, totals], isSampled ? () => budget.reportFitting() : undefined);
  // Totals are finished first, as pricing them may still refuse the sweep.
  const [chances, answers] = [totals.finish(), means.finish()];
  for (const { index, series } of longer) {
    answers[index] = overRuns(answers[index] as Odds<G>, BigInt(series.runs ?? 1));
    onAnswered(1);
  }
  for (const [{ index, name, score }, chance] of chances) {
    const answer = answers[index] as Odds<G> | Refusal;
    if (isRefusal(answer)) continue;
    const { odds, labels, ...rest } = answer;
    answers[index] = isRefusal(chance)
      ? chance
      : { odds: { ...odds, [name]: chance }, ...rest, labels: { ...labels, [name]: score.label } };
  }
  return answers;
}
