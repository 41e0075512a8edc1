import type { Pair, Player } from "./game.ts";
import type { Edge } from "./tree.ts";

/**
 * Play from a spot that needs no search, because each hand has a move that is best whatever the other player holds.
 * Most of a tree is near its ends, and most spots there are of this sort.
 */
export interface Settled {
  /** For each deal, in a row for each hand of the first player: its weight, and that times its payoff from here. */
  readonly weights: Float64Array;
  readonly payoffs: Float64Array;
  /** At a choice, the number of each hand's move. */
  readonly moves?: Int32Array;
}

type Found = Omit<Settled, "weights">;
type AnyEdge = Edge<unknown, unknown>;

/** A child's payoffs among its parent's deals. A deal in which the move cannot be made has `absent`. */
function spread(
  { node, places, gain }: AnyEdge,
  [rows, columns]: Pair<number>,
  player: Player,
  absent: number,
): Float64Array {
  const payoffs = new Float64Array(rows * columns).fill(absent);
  const { payoffs: source, weights } = node.settled as Settled;
  // A hand of the other player's that the move rules out is never dealt with one that can make it.
  for (const place of places[player]) {
    if (player === 0) payoffs.fill(0, place * columns, (place + 1) * columns);
    else for (let row = 0; row < rows; row++) payoffs[row * columns + place] = 0;
  }
  let cell = 0;
  for (const row of places[0]) {
    for (const column of places[1])
      payoffs[row * columns + column] = (source[cell] as number) + gain * (weights[cell++] as number);
  }
  return payoffs;
}

export function settleChance(edges: readonly AnyEdge[], size: Pair<number>): Found {
  const payoffs = new Float64Array(size[0] * size[1]);
  for (const { node, odds, gain } of edges) {
    const { payoffs: source, weights } = node.settled as Settled;
    for (let cell = 0; cell < payoffs.length; cell++)
      payoffs[cell] = (payoffs[cell] as number) + odds * ((source[cell] as number) + gain * (weights[cell] as number));
  }
  return { payoffs };
}

/** Of moves that are as good as each other, the earliest is made. */
export function settleChoice(edges: readonly AnyEdge[], size: Pair<number>, player: Player): Found | null {
  const sign = player === 0 ? 1 : -1;
  const options = edges.map((edge) => spread(edge, size, player, -sign * Infinity));
  const payoffs = new Float64Array(size[0] * size[1]).fill(-sign * Infinity);
  for (const option of options) {
    for (let cell = 0; cell < payoffs.length; cell++)
      if (sign * (option[cell] as number) > sign * (payoffs[cell] as number)) payoffs[cell] = option[cell] as number;
  }
  const [handStride, otherStride, others] = player === 0 ? [size[1], 1, size[1]] : [1, size[1], size[0]];
  const isBestFor = (hand: number, option: Float64Array) => {
    for (let other = 0, cell = hand * handStride; other < others; other++, cell += otherStride)
      if (Math.abs((option[cell] as number) - (payoffs[cell] as number)) > 1e-12 * Math.abs(payoffs[cell] as number))
        return false;
    return true;
  };
  const moves = new Int32Array(size[player]);
  for (let hand = 0; hand < moves.length; hand++) {
    const move = options.findIndex((option) => isBestFor(hand, option));
    if (move < 0) return null;
    moves[hand] = move;
  }
  return { payoffs, moves };
}
