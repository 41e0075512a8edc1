import type { Dice, Draw, Drawn, Roll, RollId } from "../../chance/chance.ts";
import type { Reading } from "../../chance/readings.ts";
import { cached } from "../cached.ts";
import type { Branching, LazyRoll, Walk } from "./enumerator.ts";
import type { ByLane } from "./lanes.ts";
import type { Split } from "./splits.ts";

/** Takes a threshold's place in the state. It is so large that it can be seen in whatever a rule compares a roll with. */
export const STAND_IN = 100_000_000;

/** That a reading does or does not reach `times × threshold + plus`. A bonus of 2 to the roll makes `plus` -2. */
interface Condition {
  readonly reading: Reading;
  readonly times: number;
  readonly plus: number;
  readonly isMet: boolean;
}

/** As a choice of the walk, a condition leaves the odds of its path as they were. */
type Verdict = Condition & { readonly ways: bigint };

/** A roll's part in the odds of a path: the throws that agree with its other answers, and what is left open. */
export interface Share {
  readonly split: Split;
  readonly conditions: readonly Condition[];
}

/** The values of a reading in order, and how many throws fall short of each or reach it. A last place is for none. */
interface Cumulative {
  readonly values: readonly number[];
  readonly short: readonly bigint[];
  readonly reaching: readonly bigint[];
}

const CUMULATIVE = new WeakMap<Split, Map<Reading, Cumulative>>();

function cumulativeOf(split: Split, reading: Reading): Cumulative {
  const known = cached(CUMULATIVE, split, () => new Map<Reading, Cumulative>());
  return cached(known, reading, () => {
    const { rows, values, ways } = split.rowsWith(reading);
    const valueIn = (row: number) => values[row] as number;
    const sorted = rows.toSorted((a, b) => valueIn(a) - valueIn(b));
    const short = [0n];
    for (const row of sorted) short.push((short.at(-1) as bigint) + (ways[row] as bigint));
    return { values: sorted.map(valueIn), short, reaching: short.map((sum) => split.ways - sum) };
  });
}

/** How many of a share's throws meet its conditions, for each value of the threshold. */
export function waysOf({ split, conditions }: Share, thresholds: readonly number[]): ByLane {
  const [{ reading, times, plus, isMet }, ...others] = conditions as [Condition];
  if (others.length > 0)
    return thresholds.flatMap((threshold) => {
      const part = split.by(reading, times * threshold + plus).find(({ answer }) => answer === Number(isMet));
      return part ? waysOf({ split: part, conditions: others }, [threshold]) : 0n;
    });
  const { values, short, reaching } = cumulativeOf(split, reading);
  // Thresholds mostly come in order, so each search starts from the last.
  let at = 0;
  return thresholds.map((threshold) => {
    const least = times * threshold + plus;
    while (at < values.length && (values[at] as number) < least) at++;
    while (at > 0 && (values[at - 1] as number) >= least) at--;
    return (isMet ? reaching : short)[at] as bigint;
  });
}

/** A roll that gives both verdicts when it is compared with the stand-in, and leaves their odds open. */
class OpenRoll implements Roll {
  readonly id: RollId;
  readonly conditions: Condition[] = [];
  readonly lazy: LazyRoll;
  readonly #extremes: readonly number[];
  readonly #walk: Walk;

  constructor(dice: Dice, walk: Walk, extremes: readonly number[]) {
    this.#extremes = extremes;
    this.lazy = walk.roll(dice);
    this.id = this.lazy.id;
    this.#walk = walk;
  }

  value(reading: Reading): number {
    return this.lazy.value(reading);
  }

  atLeast(reading: Reading, least: number): boolean {
    const times = Math.round(least / STAND_IN);
    if (times === 0 || !Number.isFinite(times)) return this.lazy.atLeast(reading, least);
    // A question with one answer, which brings the dice into the walk.
    if (!this.lazy.split) this.lazy.atLeast(reading, -Infinity);
    const verdict =
      (this.#walk.retrace() as Verdict | undefined) ?? this.#fork(reading, times, least - times * STAND_IN);
    this.conditions.push(verdict);
    return verdict.isMet;
  }

  atMost(reading: Reading, most: number): boolean {
    return !this.atLeast(reading, most + 1);
  }

  /** A verdict that no value can give is left out, or a rule that counts degrees of success would count for ever. */
  #fork(reading: Reading, times: number, plus: number): Verdict {
    const split = this.lazy.split as Split;
    const verdicts = [true, false]
      .map((isMet) => ({ reading, times, plus, isMet, ways: 1n }))
      .filter((verdict) => waysOf({ split, conditions: [verdict] }, this.#extremes).some((ways) => ways > 0n));
    return this.#walk.fork(verdicts, this.#walk.ways, this.#walk.outOf);
  }
}

/** Chance for one path through a rule, in a state that holds the stand-in. */
export class OpenChance implements Branching {
  readonly #walk: Walk;
  readonly #extremes: readonly number[];
  readonly #rolls: OpenRoll[] = [];

  /** `extremes` are the lowest and the highest value that the stand-in is for. */
  constructor(walk: Walk, extremes: readonly number[]) {
    this.#extremes = extremes;
    this.#walk = walk;
  }

  roll(dice: Dice): Roll {
    const roll = new OpenRoll(dice, this.#walk, this.#extremes);
    this.#rolls.push(roll);
    return roll;
  }

  draw<Kind extends string>(draw: Draw<Kind>): Drawn<Kind> {
    return this.#walk.draw(draw);
  }

  readonly made = (id: RollId): Roll => this.#rolls.find((roll) => roll.id === id) ?? this.#walk.made(id);

  shares(): Share[] {
    return this.#rolls.flatMap(({ lazy: { split }, conditions }) =>
      split && conditions.length > 0 ? [{ split, conditions }] : [],
    );
  }
}
