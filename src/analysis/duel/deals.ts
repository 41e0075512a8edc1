import { cached } from "../cached.ts";
import { otherThan, type Pair, type Player } from "../equilibrium/game.ts";
import type { Counts, Phase } from "./phase.ts";
import type { Pile } from "./pile.ts";

/** The work at each end of a phase grows with the square of this. The usual deck never gives more than 80. */
const MOST_HANDS = 1000;

function choose(from: number, count: number): number {
  let ways = count > from ? 0 : 1;
  for (let taken = 0; taken < count; taken++) ways *= (from - taken) / (taken + 1);
  return ways;
}

/** Stops early, once there are more than `MOST_HANDS`. */
function handsFrom(unseen: Counts, size: number): Counts[] {
  const hands: Counts[] = [];
  const deal = (taken: Counts, left: number) => {
    const [here, ...later] = unseen.slice(taken.length);
    if (here === undefined) return void hands.push(taken);
    const least = Math.max(0, left - later.reduce((sum, count) => sum + count, 0));
    for (let count = least; count <= Math.min(here, left) && hands.length <= MOST_HANDS; count++)
      deal([...taken, count], left - count);
  };
  deal([], size);
  return hands;
}

/** Every pair of hands that a phase can start with. */
export class Deals {
  readonly hands: Pair<readonly Counts[]>;
  readonly #unseen: Counts;
  readonly #weights: Float64Array;
  readonly #possible = new Map<Pile, Map<Pile, Pair<readonly number[]>>>();
  readonly #lists = new Map<string, readonly number[]>();

  private constructor(unseen: Counts, hands: Pair<readonly Counts[]>) {
    this.hands = hands;
    this.#unseen = unseen;
    const ways = (first: Counts, second: Counts) =>
      unseen.reduce((product, count, kind) => {
        const taken = first[kind] ?? 0;
        return product * choose(count, taken) * choose(count - taken, second[kind] ?? 0);
      }, 1);
    const all = Float64Array.from(hands[0].flatMap((first) => hands[1].map((second) => ways(first, second))));
    const total = all.reduce((sum, one) => sum + one, 0);
    this.#weights = all.map((one) => one / total);
  }

  /** Null when there are too many. */
  static of({ unseen, handSizes }: Phase): Deals | null {
    const hands = [handsFrom(unseen, handSizes[0]), handsFrom(unseen, handSizes[1])] as const;
    return hands.some(({ length }) => length > MOST_HANDS) ? null : new Deals(unseen, hands);
  }

  weight(first: number, second: number): number {
    return this.#weights[first * this.hands[1].length + second] ?? 0;
  }

  /** The hands that hold what a player has played, and leave enough in the deck for what the other has. */
  possible(played: Pair<Pile>, player: Player): readonly number[] {
    return (this.#possible.get(played[0])?.get(played[1]) ?? this.#findPossible(played))[player];
  }

  #findPossible(played: Pair<Pile>): Pair<readonly number[]> {
    const both = [this.#fitting(played, 0), this.#fitting(played, 1)] as const;
    cached(this.#possible, played[0], () => new Map()).set(played[1], both);
    return both;
  }

  #fitting(played: Pair<Pile>, player: Player): readonly number[] {
    const [own, theirs] = [played[player].counts, played[otherThan(player)].counts];
    const fits = (count: number, kind: number) =>
      count >= (own[kind] ?? 0) && count + (theirs[kind] ?? 0) <= (this.#unseen[kind] ?? 0);
    const numbers: number[] = [];
    this.hands[player].forEach((hand, number) => {
      if (hand.every(fits)) numbers.push(number);
    });
    return cached(this.#lists, `${numbers}`, () => numbers);
  }
}
