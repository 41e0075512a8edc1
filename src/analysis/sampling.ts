import type { Budget } from "./budget.ts";
import { gcd } from "./fraction.ts";
import { Samples, TRUSTED } from "./samples.ts";

const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

/** A step that visits every place of a list once, evenly spread, and falls in with no pattern in it. */
function strideOver(length: number): number {
  let stride = Math.round(length * GOLDEN_RATIO);
  while (gcd(BigInt(stride), BigInt(length)) > 1n) stride++;
  return stride;
}

/**
 * Maps over pieces of like work, taking them from all over the list, and refuses early if those that are done show that the
 * rest will not fit the budget. The last piece comes first, as a sweep's last row is usually its largest, and may be too
 * large by itself.
 */
export function mapSampled<Item, Result>(
  budget: Budget,
  items: readonly Item[],
  work: (item: Item) => Result,
  afterEach?: (samples: Samples) => void,
): Result[] {
  const [stride, samples] = [strideOver(items.length), new Samples(budget, items.length)];
  const results = new Array<Result>(items.length);
  for (let done = 0; done < items.length; done++) {
    const index = items.length - 1 - ((done * stride) % items.length);
    results[index] = samples.take(() => work(items[index] as Item));
    if (samples.areDue) samples.refuseIfTooDear();
    afterEach?.(samples);
  }
  return results;
}

/**
 * As `mapSampled`, for a list that is the whole of some work and no part of a larger one. It may run over the usual budget
 * once it is well begun. `onFitting` is told as soon as the rest look as if a stretched budget would hold them.
 */
export function mapWithin<Item, Result>(
  budget: Budget,
  items: readonly Item[],
  work: (item: Item) => Result,
  onFitting?: (toCome: number) => void,
): Result[] {
  return mapSampled(budget, items, work, (samples) => {
    if (budget.couldStretchTo(samples.toCome)) onFitting?.(samples.toCome);
    if (samples.areDue) samples.commitIfWellBegun();
  });
}

/** Work in pieces, and what is made of them once all are done. */
export interface Piecework<Result> {
  readonly pieces: readonly (() => void)[];
  finish(): Result;
}

/**
 * Takes the pieces of several works as one list, so that they are judged together and early. A work of a few large pieces
 * could be passed over for seconds, so a piece of each is tried as soon as the list looks as if it will fit, even
 * if that piece takes a whole budget. A long wait for it earns a stretch.
 */
export function doPieces(budget: Budget, works: readonly Piecework<unknown>[], onFitting?: () => void): void {
  const left = new Set(works.flatMap((work) => work.pieces));
  const doOnce = (piece?: () => void) => piece && left.delete(piece) && piece();
  mapWithin(budget, [...left], doOnce, (toCome) => {
    const before = budget.spent;
    if (budget.couldHold(toCome + budget.units)) for (const { pieces } of works) doOnce(pieces.at(-1));
    if (budget.spent - before >= TRUSTED * budget.units) budget.stretch();
    onFitting?.();
  });
}
