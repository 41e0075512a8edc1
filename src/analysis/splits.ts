import type { Dice } from "../chance/chance.ts";
import type { Reading } from "../chance/readings.ts";
import type { Budget } from "./budget.ts";
import { cached } from "./cached.ts";
import { type Counted, countRolls } from "./dice-counts.ts";

/** What is asked of a reading: whether it reaches a number, or, for null, its value. */
type Threshold = number | null;

interface Answered {
  readonly reading: Reading;
  readonly threshold: Threshold;
  readonly answer: number;
}

function answerTo(threshold: Threshold, value: number): number {
  return threshold === null ? value : Number(value >= threshold);
}

/** The rolls of one pool counted by a list of readings, from which the count by any longer list is reached. */
class Counts {
  readonly readings: readonly Reading[];
  readonly budget: Budget;
  readonly #dice: Dice;
  readonly #wider = new Map<Reading, Counts>();
  readonly rows: readonly Counted[];

  constructor(dice: Dice, readings: readonly Reading[], budget: Budget) {
    this.#dice = dice;
    this.readings = readings;
    this.budget = budget;
    const all = [{ values: [], ways: BigInt(dice.sides) ** BigInt(dice.count) }];
    this.rows = readings.length === 0 ? all : countRolls(dice, readings, budget);
  }

  with(reading: Reading): Counts {
    if (this.readings.includes(reading)) return this;
    return cached(this.#wider, reading, () => new Counts(this.#dice, [...this.readings, reading], this.budget));
  }
}

/** The rolls of a pool that agree with every answer given so far. */
export class Split {
  readonly ways: bigint;
  readonly #counts: Counts;
  readonly #rows: readonly Counted[];
  readonly #answers: readonly Answered[];
  readonly #parts = new Map<Reading, Map<Threshold, readonly Split[]>>();

  private constructor(counts: Counts, rows: readonly Counted[], answers: readonly Answered[]) {
    this.#counts = counts;
    this.#rows = rows;
    this.#answers = answers;
    this.ways = rows.reduce((sum, { ways }) => sum + ways, 0n);
  }

  static whole(dice: Dice, budget: Budget): Split {
    const counts = new Counts(dice, [], budget);
    return new Split(counts, counts.rows, []);
  }

  /** The answer to the last thing asked: a value, or 1 or 0 for a threshold. */
  get answer(): number {
    return this.#answers.at(-1)?.answer ?? 0;
  }

  /** One part for each answer that can be given. */
  by(reading: Reading, threshold: Threshold): readonly Split[] {
    const byThreshold = cached(this.#parts, reading, () => new Map<Threshold, readonly Split[]>());
    return cached(byThreshold, threshold, () => this.#divide(reading, threshold));
  }

  #divide(reading: Reading, threshold: Threshold): Split[] {
    const counts = this.#counts.with(reading);
    const rows = counts === this.#counts ? this.#rows : this.#agreeing(counts);
    counts.budget.spend(rows.length);
    const at = counts.readings.indexOf(reading);
    const parts = new Map<number, Counted[]>();
    for (const row of rows) cached(parts, answerTo(threshold, row.values[at] ?? 0), () => []).push(row);
    return [...parts].map(
      ([answer, part]) => new Split(counts, part, [...this.#answers, { reading, threshold, answer }]),
    );
  }

  #agreeing({ rows, readings, budget }: Counts): readonly Counted[] {
    budget.spend(rows.length);
    return this.#answers.reduce((left, { reading, threshold, answer }) => {
      const at = readings.indexOf(reading);
      return left.filter(({ values }) => answerTo(threshold, values[at] ?? 0) === answer);
    }, rows);
  }
}
