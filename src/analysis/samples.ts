import type { Budget } from "./budget.ts";

const FEWEST_TO_JUDGE_BY = 8;
/** The first pieces fill caches for the rest, which have been seen to cost little over half as much. */
const EARLY_MARGIN = 3;
/** With a tenth of the budget spent, estimates have been seen to run no more than an eighth too high. */
const SETTLED = { share: 0.1, margin: 1.2 };
/** Samples that have taken this share of the budget are trusted in full. If they were slow, there is no time for more. */
export const TRUSTED = 0.04;
/** Work that would be this many times too large even if all were like its cheapest sample is refused after three. */
const VAST = 20;
/** Work that has spent this share of the budget has run too long to be refused lightly. */
const COMMITTED = 0.15;

const sumOf = (costs: readonly number[]) => costs.reduce((sum, cost) => sum + cost, 0);
const meanOf = (costs: readonly number[]) => sumOf(costs) / costs.length;
// Not by spreading the list, which may be longer than a call can take.
const mostOf = (costs: readonly number[]) => costs.reduce((most, cost) => Math.max(most, cost), 0);
const leastOf = (costs: readonly number[]) => costs.reduce((least, cost) => Math.min(least, cost));
const laterHalfOf = (costs: readonly number[]) => costs.slice(costs.length >> 1);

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
  return Math.max(meanOf(laterHalfOf(costs)), isLate ? 0 : meanOf(costs));
}

/** What the pieces of a list have cost so far, and what that says of the rest. */
export class Samples {
  /** Whether it is time to judge them again, as it is whenever there are a tenth more. */
  areDue = false;
  readonly #budget: Budget;
  readonly #start: Pick<Budget, "spent" | "spentAhead">;
  readonly #costs: number[] = [];
  /** Each cost without its sums. */
  readonly #slowCosts: number[] = [];
  /** The least that a piece has spent on running the rules: all but its sums, and the pools that others will share. */
  #leastOnRules = Infinity;
  #left: number;
  #nextDue = 2;
  #isCommitted = false;

  constructor(budget: Budget, pieces: number) {
    this.#budget = budget;
    this.#start = { spent: budget.spent, spentAhead: budget.spentAhead };
    this.#left = pieces;
  }

  take<Result>(piece: () => Result): Result {
    const { spent, spentOnSums, spentOnPools } = this.#budget;
    const result = piece();
    const cost = this.#budget.spent - spent;
    const slowCost = cost - (this.#budget.spentOnSums - spentOnSums);
    this.#slowCosts.push(slowCost);
    this.#leastOnRules = Math.min(this.#leastOnRules, slowCost - (this.#budget.spentOnPools - spentOnPools));
    const done = this.#costs.push(cost);
    this.#left -= 1;
    this.areDue = done >= this.#nextDue;
    if (this.areDue) this.#nextDue = done * 1.1;
    return result;
  }

  /** What the rest will cost if they are like these. It is Infinity until there are enough to trust. */
  get toCome(): number {
    const mean = (this.#share * this.#budget.units) / this.#costs.length;
    return this.#share < TRUSTED ? Infinity : mean * this.#left;
  }

  refuseIfTooDear(): void {
    if (this.#costs.length >= FEWEST_TO_JUDGE_BY) this.#budget.foresee(this.#leastEach() * this.#left);
    if (!this.#isCommitted) this.#budget.guess(this.#roughlyEach() * this.#left);
  }

  commitIfWellBegun(): void {
    const budget = this.#budget;
    const shareAhead = (budget.spentAhead - this.#start.spentAhead) / budget.units;
    if (this.#isCommitted || this.#share - shareAhead < COMMITTED) return;
    const isLate = sumOf(this.#slowCosts) >= COMMITTED * budget.units;
    if (!budget.couldHold(cautiousMean(this.#costs, isLate) * this.#left)) return;
    this.#isCommitted = true;
    budget.stretch();
    if (isLate) budget.reportFitting();
  }

  get #share(): number {
    return (this.#budget.spent - this.#start.spent) / this.#budget.units;
  }

  /**
   * Cheap samples may be mostly the filling of caches, and more can be had at once. So they are believed only in part:
   * with a tenth of the trusted share taken, only work that looks a hundred times too large is refused.
   */
  #leastEach(): number {
    const trust = Math.min(1, sumOf(ordinary(this.#costs)) / (TRUSTED * this.#budget.units)) ** 2;
    const margin = this.#share < SETTLED.share ? EARLY_MARGIN : SETTLED.margin;
    return (trust * leastMean(laterHalfOf(this.#costs))) / margin;
  }

  #roughlyEach(): number {
    const [costs, trusted] = [this.#costs, TRUSTED * this.#budget.units];
    if (costs.length === 2) return this.#leastOnRules >= trusted ? this.#leastOnRules : 0;
    const isSlow = sumOf(ordinary(this.#slowCosts)) >= trusted;
    return isSlow ? Math.min(meanOf(laterHalfOf(costs)), meanOf(ordinary(costs))) : leastOf(costs) / VAST;
  }
}
