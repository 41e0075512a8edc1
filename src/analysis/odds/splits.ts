import type { Dice } from "../../chance/chance.ts";
import type { Reading } from "../../chance/readings.ts";
import { cached } from "../cached.ts";
import type { Counted, DiceCounts } from "./dice-counts.ts";

/** What is asked of a reading: whether it reaches a number, or, for null, its value. */
export type Least = number | null;

/** The rows of a joint distribution that agree with a split. */
type RowsIn = (counts: DiceCounts) => readonly Counted[];

function byAnswer(rows: readonly Counted[], at: number, least: Least): Map<number, Counted[]> {
  const groups = new Map<number, Counted[]>();
  for (const row of rows) {
    const value = row.values[at] as number;
    const answer = least === null ? value : Number(value >= least);
    const group = groups.get(answer);
    if (group) group.push(row);
    else groups.set(answer, [row]);
  }
  return groups;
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
  readonly #counts: DiceCounts;
  readonly #rowsIn: RowsIn;
  // Most splits are asked nothing more, so this is made only when it is needed.
  #parts: Map<Reading, Map<Least, readonly Split[]>> | undefined;

  private constructor(counts: DiceCounts, rowsIn: RowsIn, answer: number, ways: bigint) {
    this.#counts = counts;
    this.#rowsIn = rowsIn;
    this.answer = answer;
    this.ways = ways;
  }

  static whole(dice: Dice, unread: DiceCounts): Split {
    return new Split(unread, (counts) => counts.of(dice), 0, BigInt(dice.sides) ** BigInt(dice.count));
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

  /** The rows that agree with this split, and where each has the value of a reading. */
  rowsWith(reading: Reading): { readonly rows: readonly Counted[]; readonly at: number } {
    const counts = this.#counts.with(reading);
    return { rows: this.#rowsIn(counts), at: counts.readings.indexOf(reading) };
  }

  #divide(reading: Reading, least: Least): Split[] {
    const known = new Map<DiceCounts, Map<number, Counted[]>>();
    const groupsIn = (counts: DiceCounts) =>
      cached(known, counts, () => {
        const rows = this.#rowsIn(counts);
        counts.budget.spend(rows.length);
        return byAnswer(rows, counts.readings.indexOf(reading), least);
      });
    const counts = this.#counts.with(reading);
    return Array.from(groupsIn(counts), ([answer, rows]) => {
      const ways = rows.reduce((sum, row) => sum + row.ways, 0n);
      return new Split(counts, (wider) => groupsIn(wider).get(answer) as Counted[], answer, ways);
    });
  }
}
