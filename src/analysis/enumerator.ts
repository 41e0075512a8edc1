import { type Cards, countCards, mapCards } from "../chance/cards.ts";
import type { Chance, Dice, Draw, Drawn, Roll, RollId } from "../chance/chance.ts";
import type { Reading } from "../chance/readings.ts";
import { assertDrawable } from "../chance/recorder.ts";
import type { Budget } from "./budget.ts";
import { choose, lcm } from "./fraction.ts";
import { Split } from "./splits.ts";

/** Chance as the enumerator supplies it, with the rolls made so far open to further questions. */
export interface Branching extends Chance {
  readonly made: (id: RollId) => Roll;
}

/** The ways that a function of chance can go, each with probability `ways / outOf`. */
export interface Weighted<Result> {
  readonly outOf: bigint;
  readonly branches: readonly { readonly result: Result; readonly ways: bigint }[];
}

interface Branch<Result> {
  readonly result: Result;
  ways: bigint;
  readonly outOf: bigint;
}

interface Hand {
  readonly cards: Cards;
  readonly ways: bigint;
  readonly outOf: bigint;
}

const UNITS_PER_BRANCH = 100;
const UNITS_PER_HAND = 50;

function handsOf({ count, from }: Draw, budget: Budget): Hand[] {
  let unseen = countCards(from);
  const outOf = choose(unseen, count);
  let partly = [{ taken: [] as number[], left: count, ways: 1n }];
  for (const inDeck of Object.values(from)) {
    unseen -= inDeck;
    const choicesOf = (left: number) => Math.min(left, inDeck) - Math.max(0, left - unseen) + 1;
    budget.spend(partly.reduce((sum, { left }) => sum + choicesOf(left), 0) * UNITS_PER_HAND);
    partly = partly.flatMap(({ taken, left, ways }) => {
      const fewest = Math.max(0, left - unseen);
      return Array.from({ length: choicesOf(left) }, (_, more) => ({
        taken: [...taken, fewest + more],
        left: left - fewest - more,
        ways: ways * choose(inDeck, fewest + more),
      }));
    });
  }
  return partly.map(({ taken, ways }) => ({ cards: mapCards(from, (_, index) => taken[index] ?? 0), ways, outOf }));
}

/** A walk through the tree of answers, depth first. The function is run from its start for each leaf. */
class Walk {
  readonly #forks: { readonly choices: readonly unknown[]; taken: number }[] = [];
  #depth = 0;

  pick<Choice>(choices: () => readonly Choice[]): Choice {
    const fork = this.#forks[this.#depth] ?? { choices: choices(), taken: 0 };
    this.#forks[this.#depth++] = fork;
    return fork.choices[fork.taken] as Choice;
  }

  /** Moves to the next leaf, if there is one. */
  advance(): boolean {
    this.#depth = 0;
    for (let fork = this.#forks.at(-1); fork; fork = this.#forks.at(-1)) {
      if (++fork.taken < fork.choices.length) return true;
      this.#forks.pop();
    }
    return false;
  }
}

class OpenRoll implements Roll {
  readonly id: RollId;
  readonly whole: Split;
  split: Split;
  readonly #walk: Walk;

  constructor(id: RollId, whole: Split, walk: Walk) {
    this.id = id;
    this.whole = whole;
    this.split = whole;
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

  #ask(reading: Reading, threshold: number | null): number {
    this.split = this.#walk.pick(() => this.split.by(reading, threshold));
    return this.split.answer;
  }
}

/** One run of the function, down one path of the walk. */
class Run implements Branching {
  readonly #walk: Walk;
  readonly #enumerator: Enumerator;
  readonly #rolls: (OpenRoll | null)[] = [];
  #ways = 1n;
  #outOf = 1n;

  constructor(walk: Walk, enumerator: Enumerator) {
    this.#walk = walk;
    this.#enumerator = enumerator;
  }

  roll(dice: Dice): Roll {
    const roll = new OpenRoll(this.#rolls.length, this.#enumerator.poolOf(dice), this.#walk);
    this.#rolls.push(roll);
    return roll;
  }

  draw<Kind extends string>(draw: Draw<Kind>): Drawn<Kind> {
    assertDrawable(draw);
    const { cards, ways, outOf } = this.#walk.pick(() => handsOf(draw, this.#enumerator.budget));
    this.#ways *= ways;
    this.#outOf *= outOf;
    return { id: this.#rolls.push(null) - 1, cards: cards as Cards<Kind> };
  }

  readonly made = (id: RollId): Roll => {
    const roll = this.#rolls[id];
    if (!roll) throw new Error(`Roll ${id} is not a roll of dice`);
    return roll;
  };

  end<Result>(result: Result): Branch<Result> {
    let [ways, outOf] = [this.#ways, this.#outOf];
    for (const roll of this.#rolls) {
      if (!roll || roll.split === roll.whole) continue;
      ways *= roll.split.ways;
      outOf *= roll.whole.ways;
    }
    return { result, ways, outOf };
  }
}

/** The driver of chance that takes every outcome. It keeps what it has counted for as long as it lives. */
export class Enumerator {
  readonly budget: Budget;
  readonly #pools = new Map<string, Split>();

  constructor(budget: Budget) {
    this.budget = budget;
  }

  poolOf(dice: Dice): Split {
    const key = `${dice.count}d${dice.sides}+${dice.extra ?? 0}`;
    const pool = this.#pools.get(key) ?? Split.whole(dice, this.budget);
    this.#pools.set(key, pool);
    return pool;
  }

  /** Runs a pure function once for each set of answers that its rolls and draws can give. */
  branches<Result>(work: (chance: Branching) => Result): Weighted<Result> {
    const walk = new Walk();
    const branches: Branch<Result>[] = [];
    do {
      this.budget.spend(UNITS_PER_BRANCH);
      const run = new Run(walk, this);
      branches.push(run.end(work(run)));
    } while (walk.advance());
    const outOf = branches.reduce((common, branch) => lcm(common, branch.outOf), 1n);
    for (const branch of branches) if (branch.outOf !== outOf) branch.ways *= outOf / branch.outOf;
    return { outOf, branches };
  }
}
