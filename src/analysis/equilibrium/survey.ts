import type { HiddenGame, Pair, Player, Turn } from "./game.ts";
import type { Settled } from "./settling.ts";

/** A spot, and the ways on from it that some hand can take. */
export interface Surveyed<Spot, Move> {
  readonly spot: Spot;
  readonly hands: Pair<readonly number[]>;
  /** Until it is, its kind and its ways are not known. */
  isExplored: boolean;
  kind: Turn<Spot, Move>["kind"];
  player: Player;
  payoff: ((first: number, second: number) => number) | undefined;
  ways: readonly Way<Spot, Move>[];
  /** These are found later, by `settledWithin`. Until then there are -1 cells. */
  settled: Settled | null;
  cells: number;
}

export interface Way<Spot, Move> {
  readonly move: Move | undefined;
  readonly odds: number;
  readonly gain: number;
  readonly to: Surveyed<Spot, Move>;
}

/** Spots found for each that is explored. */
const FAST_GROWTH = 3;

const NO_WAYS: readonly never[] = [];

/** Finds the spots of a game, with none of the work on their deals. */
export class Survey<Spot, Move> {
  readonly start: Surveyed<Spot, Move>;
  readonly #game: HiddenGame<Spot, Move>;
  readonly #byKey = new Map<string | number, Surveyed<Spot, Move>>();
  readonly #all: Surveyed<Spot, Move>[] = [];
  #pairs = 0;

  constructor(game: HiddenGame<Spot, Move>, root: Spot) {
    this.#game = game;
    this.start = this.#add(root);
  }

  /** Those found so far, besides the start. */
  get spots(): number {
    return this.#byKey.size;
  }

  /** Explores breadth first, until there are more spots than this, or more pairs of hands and few new spots. */
  spread(mostSpots: number, mostPairs: number): void {
    let explored = 0;
    for (const from of this.#all) {
      const isGrowing = this.spots > FAST_GROWTH * explored++;
      if (this.spots > mostSpots || (this.#pairs > mostPairs && !isGrowing)) return;
      this.explore(from);
    }
  }

  explore(from: Surveyed<Spot, Move>): void {
    if (from.isExplored) return;
    const game = this.#game;
    const turn = game.turnAt(from.spot);
    from.isExplored = true;
    from.kind = turn.kind;
    if (turn.kind === "end") from.payoff = turn.payoff;
    else if (turn.kind === "chance")
      from.ways = turn.branches.map(({ next, odds, gain = 0 }) => ({
        move: undefined,
        odds,
        gain,
        to: this.#reach(next),
      }));
    else {
      from.player = turn.player;
      from.ways = turn.branches
        .filter(({ next }) => game.handsAt(next, turn.player).length > 0)
        .map(({ next, move, gain = 0 }) => ({ move, odds: 1, gain, to: this.#reach(next) }));
    }
  }

  #reach(spot: Spot): Surveyed<Spot, Move> {
    const key = this.#game.key(spot);
    let found = this.#byKey.get(key);
    if (!found) {
      found = this.#add(spot);
      this.#byKey.set(key, found);
    }
    return found;
  }

  #add(spot: Spot): Surveyed<Spot, Move> {
    const hands = [this.#game.handsAt(spot, 0), this.#game.handsAt(spot, 1)] as const;
    const found: Surveyed<Spot, Move> = {
      spot,
      hands,
      isExplored: false,
      kind: "end",
      player: 0,
      payoff: undefined,
      ways: NO_WAYS,
      settled: null,
      cells: -1,
    };
    this.#pairs += hands[0].length * hands[1].length;
    this.#all.push(found);
    return found;
  }
}
