import type { Budget } from "./budget.ts";
import { gcd } from "./fraction.ts";

const FEWEST_TO_JUDGE_BY = 8;
/** The first pieces fill caches for the rest, which have been seen to cost little over half as much. */
const EARLY_MARGIN = 3;
/** With a tenth of the budget spent, estimates have been seen to run no more than an eighth too high. */
const SETTLED = { share: 0.1, margin: 1.2 };
/**
 * Once samples have taken this share of the budget on slow work, there is no time to wait for them to agree. With half
 * as much taken, they are trusted half as far.
 */
const DEAR = 0.04;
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

/** The least that a piece is likely to cost on average: the mean of these costs, less two standard errors. */
function leastMean(costs: readonly number[]): number {
  const mean = meanOf(costs);
  const variance = sumOf(costs.map((cost) => (cost - mean) ** 2)) / (costs.length - 1);
  return mean - 2 * Math.sqrt(variance / costs.length);
}

/** Leaves out the first, which is usually the largest piece, and the dearest of the others, which may be a rare one. */
function ordinary(costs: readonly number[]): number[] {
  const others = costs.slice(1);
  return others.toSpliced(others.indexOf(Math.max(...others)), 1);
}

/**
 * Maps over pieces of like work, taking them from all over the list. The rest are judged by the later half of those that
 * are done, so work that will not fit the budget is refused early. The last piece comes first, as a sweep's last row is
 * usually its largest, and may be too large by itself. `onCommitted` is called once long work has been judged to fit.
 */
export function mapWithin<Item, Result>(
  budget: Budget,
  items: readonly Item[],
  work: (item: Item) => Result,
  onCommitted?: () => void,
): Result[] {
  const [stride, start] = [strideOver(items.length), budget.spent];
  const results = new Array<Result>(items.length);
  const [costs, slowCosts]: [number[], number[]] = [[], []];
  for (let done = 1, nextLook = 2, isCommitted = false; done <= items.length; done++) {
    const index = items.length - 1 - (((done - 1) * stride) % items.length);
    const { spent, spentOnSums } = budget;
    results[index] = work(items[index] as Item);
    costs.push(budget.spent - spent);
    slowCosts.push(budget.spent - spent - (budget.spentOnSums - spentOnSums));
    if (done < nextLook) continue;
    nextLook = done * 1.1;
    const [later, left, share] = [costs.slice(done >> 1), items.length - done, (budget.spent - start) / budget.units];
    const margin = share < SETTLED.share ? EARLY_MARGIN : SETTLED.margin;
    if (done >= FEWEST_TO_JUDGE_BY) budget.foresee((leastMean(later) / margin) * left);
    const trust = Math.min(1, sumOf(ordinary(slowCosts)) / (DEAR * budget.units));
    if (!isCommitted && trust > 0) budget.guess(trust * Math.min(meanOf(later), meanOf(ordinary(costs))) * left);
    // A few pieces say little of the rest, so each of those is taken to be as dear as the dearest.
    const each = done < FEWEST_TO_JUDGE_BY ? Math.max(...costs) : meanOf(later);
    if (isCommitted || share < COMMITTED || !budget.couldHold(each * left)) continue;
    isCommitted = true;
    budget.stretch();
    onCommitted?.();
  }
  return results;
}

/** Work in pieces, and what is made of them once all are done. */
export interface Piecework<Result> {
  readonly pieces: readonly (() => void)[];
  finish(): Result;
}

/** Takes the pieces of several works as one list, so that none is done before all are known to fit. */
export function doPieces(budget: Budget, works: readonly Piecework<unknown>[], onCommitted?: () => void): void {
  const pieces = works.flatMap((work) => work.pieces);
  mapWithin(budget, pieces, (piece) => piece(), onCommitted);
}
