import { isRefusal, type Refusal, refuse } from "../engine/data/refusal.ts";

/** A unit is about one sum of small whole numbers. The default is some seconds of work. */
const DEFAULT_BUDGET = 50_000_000;
const STRETCHED_BUDGET = 150_000_000;
/** A rough estimate is believed only once it is this many times the budget. A stretched budget holds anything less. */
const GUESS_MARGIN = 2.5;
const UNITS_PER_TICK = 200_000;

export interface Limits {
  /** The most units of work to do before refusing. */
  readonly budget?: number;
}

/** Carries a refusal out from the depths of an enumeration. It never leaves `analysis/`. */
export class Halt {
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    this.refusal = refusal;
  }
}

export function unlessHalted<Result>(work: () => Result): Result | Refusal {
  try {
    return work();
  } catch (thrown) {
    if (thrown instanceof Halt) return thrown.refusal;
    throw thrown;
  }
}

export function orHalt<Result>(result: Result | Refusal): Result {
  if (isRefusal(result)) throw new Halt(result);
  return result;
}

export interface Watching {
  /** Called every few hundredths of a second of work. */
  onTick?(): void;
  /** Called, perhaps often, once the work has been judged to fit. */
  onFitting?(): void;
}

export class Budget {
  spent = 0;
  /** The part of that which went on the sums of a plan or a search. They are far quicker than the rest. */
  spentOnSums = 0;
  /** The part of those that is for long figures which are yet to be written. It has taken no time so far. */
  spentAhead = 0;
  /** The part of it all that went on counting pools of dice. */
  spentOnPools = 0;
  readonly units: number;
  #most: number;
  readonly #watching: Watching;
  #nextTick = UNITS_PER_TICK;

  constructor(units: number = DEFAULT_BUDGET, watching: Watching = {}) {
    this.units = units;
    this.#most = units;
    this.#watching = watching;
  }

  get exhausted(): boolean {
    return this.spent > this.#most;
  }

  #holds(units: number): boolean {
    return this.spent + units <= this.#most;
  }

  /** Refuses now, if work that is still to come will cost this much. */
  foresee(units: number): void {
    if (!this.#holds(units)) this.spend(units);
  }

  /** Whether a rough estimate of the work to come is too low to refuse it by. */
  couldHold(units: number): boolean {
    return this.spent + units <= GUESS_MARGIN * this.units;
  }

  /** As `foresee`, for a figure that may be far too high. */
  guess(units: number): void {
    if (!this.couldHold(units)) this.spend(Math.max(units, this.#most));
  }

  /** Lets work that was judged to fit the usual budget finish, though it runs over. An answer beats a late refusal. */
  stretch(): void {
    if (this.units === DEFAULT_BUDGET) this.#most = STRETCHED_BUDGET;
  }

  /** Whether this much would fit once the budget was stretched, as only the usual one can be. */
  couldStretchTo(units: number): boolean {
    return this.units === DEFAULT_BUDGET ? this.couldHold(units) : this.#holds(units);
  }

  /** Runs any work that was waiting for this to fit, and halts if that is refused. The wait earns a stretch. */
  reportFitting(): void {
    if (!this.#watching.onFitting) return;
    this.stretch();
    this.#watching.onFitting();
  }

  spendOnSums(units: number): void {
    this.spentOnSums += units;
    this.spend(units);
  }

  spendOnPools(units: number): void {
    this.spentOnPools += units;
    this.spend(units);
  }

  spendAhead(units: number): void {
    this.spentAhead += units;
    this.spendOnSums(units);
  }

  spend(units: number): void {
    this.spent += units;
    if (this.spent > this.#nextTick) {
      this.#nextTick = this.spent + UNITS_PER_TICK;
      this.#watching.onTick?.();
    }
    if (!this.exhausted) return;
    const limit = `the limit of ${this.units.toLocaleString("en")} units of work`;
    throw new Halt(
      refuse(null, "too-much-work", `An exact answer would pass ${limit}. Ask for fewer or smaller cases.`),
    );
  }
}
