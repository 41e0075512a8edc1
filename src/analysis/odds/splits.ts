import type { Dice } from "../../chance/chance.ts";
import type { Reading } from "../../chance/readings.ts";
import { cached } from "../cached.ts";
import type { DiceCounts } from "./dice-counts.ts";

/** What is asked of a reading: whether it reaches a number, or, for null, its value. */
export type Least = number | null;

/** The rows of a joint distribution that agree with a split. */
type RowsIn = (counts: DiceCounts) => readonly number[];

/** Some rows of a joint distribution. The values of one reading, and the ways, are looked up by row. */
interface Rows {
  readonly rows: readonly number[];
  readonly values: readonly number[];
  readonly ways: readonly bigint[];
}

function byAnswer({ rows, values }: Rows, least: Least): Map<number, number[]> {
  const groups = new Map<number, number[]>();
  for (const row of rows) {
    const value = values[row] as number;
    const answer = least === null ? value : Number(value >= least);
    const group = groups.get(answer);
    if (group) group.push(row);
    else groups.set(answer, [row]);
  }
  return groups;
}

/** The ways of each group, of `all`. The longest need not be added up, since it has those that the others leave. */
function waysOfEach(groups: readonly number[][], ways: readonly bigint[], all: bigint): bigint[] {
  const longest = groups.reduce((most, rows) => (rows.length > most.length ? rows : most));
  const sumOf = (rows: readonly number[]) => rows.reduce((sum, row) => sum + (ways[row] as bigint), 0n);
  const sums = groups.map((rows) => (rows === longest ? 0n : sumOf(rows)));
  sums[groups.indexOf(longest)] = sums.reduce((left, sum) => left - sum, all);
  return sums;
}

/**
 * The rolls of a pool that agree with every answer given so far. All of 2d6 is a split of 36 ways. "Is the total at
 * least 10?" parts it into splits of 6 and 30, and "what is the highest die?" parts those 6 into 1 (a five) and 5 (a
 * six).
 */
export class Split {
  readonly ways: bigint;
  /** The answer to the last thing asked: a value, or 1 or 0 for whether it is reached. */
  readonly answer: number;
  readonly #dice: Dice;
  readonly #counts: DiceCounts;
  readonly #rowsIn: RowsIn;
  // Most splits are asked nothing more, so this is made only when it is needed.
  #parts: Map<Reading, Map<Least, readonly Split[]>> | undefined;

  private constructor(dice: Dice, counts: DiceCounts, rowsIn: RowsIn, answer: number, ways: bigint) {
    this.#dice = dice;
    this.#counts = counts;
    this.#rowsIn = rowsIn;
    this.answer = answer;
    this.ways = ways;
  }

  static whole(dice: Dice, unread: DiceCounts): Split {
    return new Split(dice, unread, (counts) => counts.of(dice).rows, 0, BigInt(dice.sides) ** BigInt(dice.count));
  }

  /** One part for each answer that can be given. */
  by(reading: Reading, least: Least): readonly Split[] {
    const known = this.#parts?.get(reading)?.get(least);
    if (known) return known;
    const parts = this.#divide(reading, least);
    this.#parts ??= new Map();
    cached(this.#parts, reading, () => new Map()).set(least, parts);
    return parts;
  }

  /** The rows that agree with this split. */
  rowsWith(reading: Reading, counts: DiceCounts = this.#counts.with(reading)): Rows {
    const { columns, ways } = counts.of(this.#dice);
    return { rows: this.#rowsIn(counts), values: columns[counts.readings.indexOf(reading)] as number[], ways };
  }

  #divide(reading: Reading, least: Least): Split[] {
    const known = new Map<DiceCounts, Map<number, number[]>>();
    const groupsIn = (counts: DiceCounts) =>
      cached(known, counts, () => {
        const own = this.rowsWith(reading, counts);
        counts.budget.spend(own.rows.length);
        return byAnswer(own, least);
      });
    const counts = this.#counts.with(reading);
    const groups = groupsIn(counts);
    const ways = waysOfEach([...groups.values()], counts.of(this.#dice).ways, this.ways);
    return Array.from(groups.keys(), (answer, place) => {
      const rowsIn = (wider: DiceCounts) => groupsIn(wider).get(answer) as number[];
      return new Split(this.#dice, counts, rowsIn, answer, ways[place] as bigint);
    });
  }
}
