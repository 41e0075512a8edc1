import type { Budget } from "./budget.ts";
import { gcd } from "./fraction.ts";

const FEWEST_TO_JUDGE_BY = 8;
/** The first pieces fill caches for the rest, which have been seen to cost little over half as much. */
const EARLY_MARGIN = 3;
/** With a tenth of the budget spent, estimates have been seen to run no more than an eighth too high. */
const SETTLED = { share: 0.1, margin: 1.2 };
/** Samples that have taken this share of the budget are trusted in full. If they were slow, there is no time for more. */
const TRUSTED = 0.04;
/** Work that would be this many times too large even if all were like its cheapest sample is refused after three. */
const VAST = 20;
/** Work that has spent this share of the budget has run too long to be refused lightly. */
const COMMITTED = 0.15;
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

/** A step that visits every place of a list once, evenly spread, and falls in with no pattern in it. */
function strideOver(length: number): number {
  let stride = Math.round(length * GOLDEN_RATIO);
  while (gcd(BigInt(stride), BigInt(length)) > 1n) stride++;
  return stride;
}

const sumOf = (costs: readonly number[]) => costs.reduce((sum, cost) => sum + cost, 0);
const meanOf = (costs: readonly number[]) => sumOf(costs) / costs.length;
// Not by spreading the list, which may be longer than a call can take.
const mostOf = (costs: readonly number[]) => costs.reduce((most, cost) => Math.max(most, cost), 0);
const leastOf = (costs: readonly number[]) => costs.reduce((least, cost) => Math.min(least, cost));

/** The least that a piece is likely to cost on average: the mean of these costs, less two standard errors. */
function leastMean(costs: readonly number[]): number {
  const mean = meanOf(costs);
  const variance = sumOf(costs.map((cost) => (cost - mean) ** 2)) / (costs.length - 1);
  return mean - 2 * Math.sqrt(variance / costs.length);
}

/** Leaves out the first, which is usually the largest piece, and the dearest of the others, which may be a rare one. */
function ordinary(costs: readonly number[]): number[] {
  const others = costs.slice(1);
  return others.toSpliced(others.indexOf(mostOf(others)), 1);
}

/**
 * What a piece may well cost. A few say little of the rest, so each is then taken to be as dear as the dearest. One rare,
 * dear piece is overlooked only when the work `isLate` for a refusal.
 */
function cautiousMean(costs: readonly number[], isLate: boolean): number {
  if (costs.length < FEWEST_TO_JUDGE_BY) return mostOf(costs);
  return Math.max(meanOf(costs.slice(costs.length >> 1)), isLate ? 0 : meanOf(costs));
}

/**
 * How much of an estimate from these costs to believe. Cheap samples may be mostly the filling of caches, and more can be
 * had at once: with a tenth of the trusted share taken, only work that looks a hundred times too large is refused.
 */
function trustIn(costs: readonly number[], { units }: Budget): number {
  return Math.min(1, sumOf(ordinary(costs)) / (TRUSTED * units)) ** 2;
}

/**
 * Maps over pieces of like work, taking them from all over the list. The rest are judged by the later half of those that
 * are done, so work that will not fit the budget is refused early. The last piece comes first, as a sweep's last row is
 * usually its largest, and may be too large by itself.
 * `onFitting` is told as soon as the rest look as if a stretched budget would hold them.
 */
export function mapWithin<Item, Result>(
  budget: Budget,
  items: readonly Item[],
  work: (item: Item) => Result,
  onFitting?: () => void,
): Result[] {
  const [stride, start] = [strideOver(items.length), { spent: budget.spent, ahead: budget.spentAhead }];
  const results = new Array<Result>(items.length);
  const [costs, slowCosts]: [number[], number[]] = [[], []];
  for (let done = 1, nextLook = 2, isCommitted = false; done <= items.length; done++) {
    const index = items.length - 1 - (((done - 1) * stride) % items.length);
    const { spent, spentOnSums } = budget;
    results[index] = work(items[index] as Item);
    costs.push(budget.spent - spent);
    slowCosts.push(budget.spent - spent - (budget.spentOnSums - spentOnSums));
    const [sofar, left] = [budget.spent - start.spent, items.length - done];
    const share = sofar / budget.units;
    if (share >= TRUSTED && budget.couldStretchTo((sofar / done) * left)) onFitting?.();
    if (done < nextLook) continue;
    nextLook = done * 1.1;
    const later = costs.slice(done >> 1);
    const margin = share < SETTLED.share ? EARLY_MARGIN : SETTLED.margin;
    if (done >= FEWEST_TO_JUDGE_BY) budget.foresee(trustIn(costs, budget) * (leastMean(later) / margin) * left);
    if (isCommitted) continue;
    if (done > 2) {
      const isSlow = sumOf(ordinary(slowCosts)) >= TRUSTED * budget.units;
      const typical = isSlow ? Math.min(meanOf(later), meanOf(ordinary(costs))) : leastOf(costs) / VAST;
      budget.guess(typical * left);
    }
    const shareAhead = (budget.spentAhead - start.ahead) / budget.units;
    const isLate = sumOf(slowCosts) >= COMMITTED * budget.units;
    isCommitted = share - shareAhead >= COMMITTED && budget.couldHold(left * cautiousMean(costs, isLate));
    if (isCommitted) budget.stretch();
    if (isCommitted && isLate) budget.reportFitting();
  }
  return results;
}

/** Work in pieces, and what is made of them once all are done. */
export interface Piecework<Result> {
  readonly pieces: readonly (() => void)[];
  finish(): Result;
}

/** Takes the pieces of several works as one list, so that they are judged together and early. */
export function doPieces(budget: Budget, works: readonly Piecework<unknown>[], onFitting?: () => void): void {
  const pieces = works.flatMap((work) => work.pieces);
  mapWithin(budget, pieces, (piece) => piece(), onFitting);
}
