import type { Dice } from "../../chance/chance.ts";
import { type Alike, ignoresExtra, type Reading } from "../../chance/readings.ts";
import type { Budget } from "../budget.ts";
import { cached } from "../cached.ts";
import { choose } from "../fraction.ts";

/** A column for each reading, with its value in each row. */
type Columns = readonly number[][];

/** How many ordered rolls give each row's values. For 2d6 by total, the row of 10 has 3: 4-6, 5-5 and 6-4. */
export interface Counted {
  readonly columns: Columns;
  readonly ways: readonly bigint[];
  /** Those of high faces come first, and advice tells of outcomes in that order. */
  readonly rows: readonly number[];
}

/**
 * While there are fewer than 2⁵³ rolls, they are counted in floats, which are then exact and far quicker.
 * One pool never mixes the two kinds, so `+` and `*` serve both, though TypeScript must be told that they are numbers.
 */
type Ways = number | bigint;

/** Finds a row by one value after another, which is far quicker than by a key made of them all. */
type Trie = Map<number, Trie | number>;

/** What is known so far of the rolls of so many plain and extra dice. */
interface Pool {
  readonly plain: number;
  readonly extra: number;
  readonly fitsFloats: boolean;
  /** In how many ways each number of its plain dice, and of its extra dice, can be picked. */
  readonly picks: readonly (readonly bigint[])[];
  readonly columns: Columns;
  readonly trie: Trie;
  /** For each face, the ways of each row with no die above that face. */
  readonly upTo: Ways[][];
  counted?: Counted;
}

/** The row that a roll of fewer dice comes to once some are put among it, if any roll has come there yet. */
function knownRow(
  trie: Trie,
  readings: readonly Reading[],
  before: Columns,
  from: number,
  alike: Alike,
): number | undefined {
  let node: Trie | number | undefined = trie;
  for (let at = 0; typeof node === "object"; at++)
    node = node.get((readings[at] as Reading)((before[at] as number[])[from] as number, alike));
  return node;
}

function addRow(
  { columns, trie }: Pool,
  readings: readonly Reading[],
  before: Columns,
  from: number,
  alike: Alike,
): void {
  let node = trie;
  for (let at = 0; at < readings.length; at++) {
    const value = (readings[at] as Reading)((before[at] as number[])[from] as number, alike);
    const row = (columns[at] as number[]).push(value) - 1;
    if (!node.has(value)) node.set(value, at < readings.length - 1 ? new Map() : row);
    node = node.get(value) as Trie;
  }
}

/** Even a reading that soon has all of its rows, such as a count of 1s, costs ever more for this many faces. */
const FACES_TO_FILL = 3;

/**
 * Lent dice can make a pool of 50, of two kinds, and nothing can be judged until it is counted. At the usual price the
 * usual budget would be five seconds of that. A small one, such as a button has, is soon spent anyway.
 */
const LENT_SURCHARGE = { perStep: 8, fromBudget: 10_000_000 };

/**
 * The joint distribution of some readings, for pools of one kind of die. A roll of 5d10 whose highest face is a pair of
 * 7s is a roll of three dice up to 6, with that pair put among them. So ten d10s take thousands of steps and not 10^10,
 * and every smaller pool is counted on the way.
 */
export class DiceCounts {
  readonly readings: readonly Reading[];
  readonly budget: Budget;
  readonly #sides: number;
  readonly #pools: Pool[][] = [];
  /** Counts in floats, as a pool that has outgrown them needs them. */
  readonly #widened = new Map<readonly Ways[], bigint[]>();
  readonly #extended = new Map<Reading, DiceCounts>();
  /** For the pool that is being counted, and the smaller ones on the way to it. */
  #unitsPerStep = 0;

  constructor(sides: number, readings: readonly Reading[], budget: Budget) {
    this.#sides = sides;
    this.readings = readings;
    this.budget = budget;
  }

  with(reading: Reading): DiceCounts {
    if (this.readings.includes(reading)) return this;
    return cached(this.#extended, reading, () => new DiceCounts(this.#sides, [...this.readings, reading], this.budget));
  }

  /** There must be at least one reading. */
  of({ count, extra = 0, lent }: Dice): Counted {
    const pool = this.readings.every(ignoresExtra) ? this.#pool(count, 0) : this.#pool(count - extra, extra);
    const isDear = lent && pool.extra > 0 && !pool.fitsFloats && this.budget.units > LENT_SURCHARGE.fromBudget;
    this.#unitsPerStep = this.readings.length + (isDear ? LENT_SURCHARGE.perStep : 0);
    for (let face = pool.upTo.length, last = 0, rise = 0, quickening = 0; face <= this.#sides; face++) {
      const before = this.budget.spent;
      this.#upTo(pool, face);
      const [cost, faces] = [this.budget.spent - before, this.#sides - face];
      quickening = cost - last >= rise ? quickening + 1 : 0;
      [last, rise] = [cost, cost - last];
      // No face will cost less, as rows are only added. The longer the rise has not slowed, the longer it will last.
      const rises = Math.max(0, Math.min(quickening - FACES_TO_FILL, (faces + 1) / 2));
      this.budget.foresee(faces * (cost + rises * rise));
    }
    const ways = pool.upTo[this.#sides] as Ways[];
    pool.counted ??= { columns: pool.columns, ways: ways.map(BigInt), rows: ways.map((_, row) => row).reverse() };
    return pool.counted;
  }

  #pool(plain: number, extra: number): Pool {
    const isEmpty = plain + extra === 0;
    const byPlain = this.#pools[extra] ?? [];
    this.#pools[extra] = byPlain;
    byPlain[plain] ??= {
      plain,
      extra,
      fitsFloats: this.#sides ** (plain + extra) < 2 ** 53,
      picks: [plain, extra].map((count) => Array.from({ length: count + 1 }, (_, picked) => choose(count, picked))),
      columns: this.readings.map(() => (isEmpty ? [0] : [])),
      trie: new Map(),
      upTo: [isEmpty ? [1] : []],
    };
    return byPlain[plain];
  }

  #upTo(pool: Pool, highest: number): readonly Ways[] {
    for (let face = pool.upTo.length; face <= highest; face++) {
      const ways = (pool.upTo[face - 1] as Ways[]).slice();
      for (let plain = 0; plain <= pool.plain; plain++)
        for (let extra = plain === 0 ? 1 : 0; extra <= pool.extra; extra++) this.#add(pool, ways, face, plain, extra);
      pool.upTo.push(ways);
    }
    return pool.upTo[highest] as Ways[];
  }

  /** Adds to `ways` the rolls whose highest face is shown by so many plain and extra dice. */
  #add(pool: Pool, ways: Ways[], face: number, plain: number, extra: number): void {
    const rest = this.#pool(pool.plain - plain, pool.extra - extra);
    const own = this.#upTo(rest, face - 1);
    const restWays = rest.fitsFloats === pool.fitsFloats ? own : cached(this.#widened, own, () => own.map(BigInt));
    const { readings } = this;
    this.budget.spendOnPools(restWays.length * this.#unitsPerStep);
    const alike = { face, count: plain + extra, extra, lower: rest.plain + rest.extra, lowerExtra: rest.extra };
    const picked = (pool.picks[0]?.[plain] as bigint) * (pool.picks[1]?.[extra] as bigint);
    const placings = (pool.fitsFloats ? Number(picked) : picked) as number;
    for (let from = 0; from < restWays.length; from++) {
      const more = (restWays[from] as number) * placings;
      const row = knownRow(pool.trie, readings, rest.columns, from, alike);
      if (row !== undefined) (ways[row] as number) += more;
      else {
        addRow(pool, readings, rest.columns, from, alike);
        ways.push(more);
      }
    }
  }
}
