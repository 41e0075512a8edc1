/** The first player gains what the second loses. */
export type Player = 0 | 1;

export type Pair<Value> = readonly [Value, Value];

interface Branch<Spot> {
  readonly next: Spot;
  /** What the first player gains on the way there, whatever the hands. */
  readonly gain?: number;
}

export type Turn<Spot, Move> =
  | { readonly kind: "end"; payoff(first: number, second: number): number }
  | { readonly kind: "chance"; readonly branches: readonly (Branch<Spot> & { readonly odds: number })[] }
  | {
      readonly kind: "choice";
      readonly player: Player;
      readonly branches: readonly (Branch<Spot> & { readonly move: Move })[];
    };

/** A game of two players, each dealt one hidden hand, in which every move is seen. A spot is all that both can see. */
export interface HiddenGame<Spot, Move> {
  /** How many hands each player can be dealt. A hand is its number. */
  readonly hands: Pair<number>;
  /** How likely a deal is, in any unit. */
  weight(first: number, second: number): number;
  /** Spots with one key have one future. */
  key(spot: Spot): string | number;
  /**
   * The hands, in order, that a player may hold at a spot. A hand can make a move if it is still there afterwards.
   * Give the same array for the same hands, and work on them is shared.
   */
  handsAt(spot: Spot, player: Player): readonly number[];
  turnAt(spot: Spot): Turn<Spot, Move>;
}

export function otherThan(player: Player): Player {
  return player === 0 ? 1 : 0;
}
