import type { Budget } from "./budget.ts";
import { gcd } from "./fraction.ts";

const FEWEST_TO_SAMPLE = 33;
const FEWEST_TO_JUDGE_BY = 8;
/** The first pieces fill caches for the rest, which have been seen to cost little over half as much. */
const EARLY_MARGIN = 3;
/** With a tenth of the budget spent, estimates have been seen to run no more than an eighth too high. */
const SETTLED = { share: 0.1, margin: 1.2 };
/** Work that has spent this share of the budget has run too long to be refused lightly. */
const COMMITTED = 0.15;
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

/** A step that visits every place of a list once, evenly spread, and falls in with no pattern in it. */
function strideOver(length: number): number {
  let stride = Math.round(length * GOLDEN_RATIO);
  while (gcd(BigInt(stride), BigInt(length)) > 1n) stride++;
  return stride;
}

/** The least that a piece is likely to cost on average: the mean of these costs, less two standard errors. */
function leastMean(costs: readonly number[]): number {
  const mean = costs.reduce((sum, cost) => sum + cost) / costs.length;
  const variance = costs.reduce((sum, cost) => sum + (cost - mean) ** 2, 0) / (costs.length - 1);
  return mean - 2 * Math.sqrt(variance / costs.length);
}

/**
 * Maps over pieces of like work, taking them from all over the list. The rest are judged by the later half of those that
 * are done, so work that will not fit the budget is refused early. The last piece comes first, as a sweep's last row is
 * usually its largest, and may be too large by itself.
 */
export function mapWithin<Item, Result>(
  budget: Budget,
  items: readonly Item[],
  work: (item: Item) => Result,
): Result[] {
  const isSampled = items.length >= FEWEST_TO_SAMPLE;
  const [stride, start] = [isSampled ? strideOver(items.length) : 1, budget.spent];
  const results = new Array<Result>(items.length);
  const costs: number[] = [];
  for (let done = 1, nextLook = FEWEST_TO_JUDGE_BY; done <= items.length; done++) {
    const [index, before] = [items.length - 1 - (((done - 1) * stride) % items.length), budget.spent];
    results[index] = work(items[index] as Item);
    costs.push(budget.spent - before);
    if (!isSampled || done < nextLook) continue;
    nextLook = done * 1.1;
    const share = (budget.spent - start) / budget.units;
    const margin = share < SETTLED.share ? EARLY_MARGIN : SETTLED.margin;
    budget.foresee((leastMean(costs.slice(done >> 1)) / margin) * (items.length - done));
    if (share >= COMMITTED) budget.stretch();
  }
  return results;
}
