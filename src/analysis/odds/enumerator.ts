import type { Cards } from "../../chance/cards.ts";
import type { Chance, Dice, Draw, Drawn, Roll, RollId } from "../../chance/chance.ts";
import type { Reading } from "../../chance/readings.ts";
import { assertDrawable } from "../../chance/recorder.ts";
import type { Budget } from "../budget.ts";
import { cached } from "../cached.ts";
import { lcm } from "../fraction.ts";
import { DiceCounts } from "./dice-counts.ts";
import { type Hand, handsOf } from "./hands.ts";
import { type Least, Split } from "./splits.ts";

/** Chance as the enumerator supplies it, with the rolls made so far open to further questions. */
export interface Branching extends Chance {
  readonly made: (id: RollId) => Roll;
}

/** The ways that a function of chance can go, each with probability `ways / outOf`. */
export interface Weighted<Result> {
  readonly outOf: bigint;
  readonly branches: readonly { readonly result: Result; readonly ways: bigint }[];
}

const UNITS_PER_BRANCH = 50;

interface Choice {
  readonly ways: bigint;
}

/** A node of the probability tree. The path through a choice has probability `ways * choice.ways / outOf`. */
interface Fork {
  readonly choices: readonly Choice[];
  readonly ways: bigint;
  readonly outOf: bigint;
  /** The index of the choice that the current path follows. */
  taken: number;
}

/** A roll with no faces. Each question that is asked of it forks the walk. */
export class LazyRoll implements Roll {
  readonly id: RollId;
  /** The throws that agree with its answers, once it has given one. */
  split: Split | undefined;
  readonly #walk: Walk;
  readonly #dice: Dice;

  constructor(id: RollId, dice: Dice, walk: Walk) {
    this.id = id;
    this.#dice = dice;
    this.#walk = walk;
  }

  value(reading: Reading): number {
    return this.#ask(reading, null);
  }

  atLeast(reading: Reading, least: number): boolean {
    return this.#ask(reading, least) === 1;
  }

  atMost(reading: Reading, most: number): boolean {
    return this.#ask(reading, most + 1) === 0;
  }

  #ask(reading: Reading, least: Least): number {
    this.split =
      (this.#walk.retrace() as Split | undefined) ?? this.#walk.divide(this.#dice, this.split, reading, least);
    return this.split.answer;
  }
}

/**
 * A depth-first walk of the probability tree, which runs the function from its start for each leaf. A rule that asks A,
 * and asks B only if A is true, is run three times: (true, true), (true, false) and (false).
 */
export class Walk implements Branching {
  readonly #enumerator: Enumerator;
  readonly #forks: Fork[] = [];
  #rolls: (Roll | null)[] = [];
  #depth = 0;

  constructor(enumerator: Enumerator) {
    this.#enumerator = enumerator;
  }

  roll(dice: Dice): LazyRoll {
    const roll = new LazyRoll(this.#rolls.length, dice, this);
    this.#rolls.push(roll);
    return roll;
  }

  draw<Kind extends string>(draw: Draw<Kind>): Drawn<Kind> {
    assertDrawable(draw);
    const deal = () => {
      const hands = handsOf(draw, this.#enumerator.budget);
      return this.fork(hands, this.ways, this.outOf * (hands[0] as Hand).outOf);
    };
    const { cards } = (this.retrace() ?? deal()) as Hand;
    return { id: this.#rolls.push(null) - 1, cards: cards as Cards<Kind> };
  }

  readonly made = (id: RollId): Roll => {
    const roll = this.#rolls[id];
    if (!roll) throw new Error(`Roll ${id} is not a roll of dice`);
    return roll;
  };

  /** With `outOf`, the probability of the path so far. */
  get ways(): bigint {
    const fork = this.#forks.at(-1);
    return fork ? fork.ways * (fork.choices[fork.taken] as Choice).ways : 1n;
  }

  get outOf(): bigint {
    return this.#forks.at(-1)?.outOf ?? 1n;
  }

  /** The choice that this path makes next, if an earlier run has been this far. */
  retrace(): Choice | undefined {
    if (this.#depth === this.#forks.length) return undefined;
    const fork = this.#forks[this.#depth++] as Fork;
    return fork.choices[fork.taken];
  }

  /**
   * Asks a roll one more thing. The first question brings in its dice: "is 2d6 at least 10?" forks into 6 and 30 ways of 36.
   * A later one only narrows the last answer, so "is it a double?" turns those 6 into 2 and 4, still of 36.
   */
  divide(dice: Dice, split: Split | undefined, reading: Reading, least: Least): Split {
    if (split) return this.fork(split.by(reading, least), this.ways / split.ways, this.outOf);
    const whole = this.#enumerator.poolOf(dice);
    return this.fork(whole.by(reading, least), this.ways, this.outOf * whole.ways);
  }

  /** Moves to the next leaf, if there is one. */
  advance(): boolean {
    this.#depth = 0;
    this.#rolls = [];
    for (let fork = this.#forks.at(-1); fork; fork = this.#forks.at(-1)) {
      if (++fork.taken < fork.choices.length) return true;
      this.#forks.pop();
    }
    return false;
  }

  fork<One extends Choice>(choices: readonly One[], ways: bigint, outOf: bigint): One {
    this.#depth = this.#forks.push({ choices, ways, outOf, taken: 0 });
    return choices[0] as One;
  }
}

/** The driver of chance that takes every outcome. A pool such as 3d10 is counted once, however many rules roll it. */
export class Enumerator {
  readonly budget: Budget;
  readonly #pools = new Map<string, Split>();
  readonly #counts = new Map<number, DiceCounts>();

  constructor(budget: Budget) {
    this.budget = budget;
  }

  poolOf(dice: Dice): Split {
    const { count, sides, extra = 0 } = dice;
    const unread = () => cached(this.#counts, sides, () => new DiceCounts(sides, [], this.budget));
    return cached(this.#pools, `${count}d${sides}+${extra}`, () => Split.whole(dice, unread()));
  }

  /** Runs a pure function once for each set of answers that its rolls and draws can give. */
  branches<Result>(work: (chance: Walk) => Result): Weighted<Result> {
    const walk = new Walk(this);
    const branches: { result: Result; ways: bigint; outOf: bigint }[] = [];
    let outOf = 1n;
    do {
      this.budget.spend(UNITS_PER_BRANCH);
      branches.push({ result: work(walk), ways: walk.ways, outOf: walk.outOf });
      outOf = lcm(outOf, walk.outOf);
    } while (walk.advance());
    for (const branch of branches) if (branch.outOf !== outOf) branch.ways *= outOf / branch.outOf;
    return { outOf, branches };
  }
}
