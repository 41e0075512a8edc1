import { BestMoves } from "./best-moves.ts";
import { type Dealing, type DealList, dealLists } from "./deal-lists.ts";
import type { Surveyed, Way } from "./survey.ts";

/**
 * Play from a spot that needs no search, because each hand has a move that is best whatever the other player holds.
 * Most of a tree is near its ends, and most spots there are of this sort.
 */
export interface Settled {
  readonly deals: DealList;
  /** For each deal, its weight times its payoff from here. */
  readonly payoffs: Float64Array;
  /** At a choice, the number of each hand's move. */
  readonly moves: number[] | undefined;
}

type AnySpot = Surveyed<unknown, unknown>;

const PAYOFFS_IN_BLOCK = 1 << 16;

/** Cuts arrays from a few large ones, since one with a buffer of its own takes longer to make than most take to fill. */
function zeroMaker(): (count: number) => Float64Array {
  let [block, used] = [new Float64Array(), 0];
  return (count) => {
    if (used + count > block.length) [block, used] = [new Float64Array(Math.max(count, PAYOFFS_IN_BLOCK)), 0];
    used += count;
    return block.subarray(used - count, used);
  };
}

function weighEnd(payoffs: Float64Array, { hands, payoff }: AnySpot, { starts, columns, weights }: DealList): void {
  if (!payoff) return;
  const [firsts, seconds] = hands;
  for (let row = 0, deal = 0; row < firsts.length; row++)
    for (const first = firsts[row] as number, end = starts[row + 1] as number; deal < end; deal++)
      payoffs[deal] = (weights[deal] as number) * payoff(first, seconds[columns[deal] as number] as number);
}

function addChance(sums: Float64Array, { to, odds, gain }: Way<unknown, unknown>): void {
  const { deals, payoffs } = to.settled as Settled;
  const { weights } = deals;
  for (let deal = 0; deal < sums.length; deal++)
    sums[deal] = (sums[deal] as number) + odds * ((payoffs[deal] as number) + gain * (weights[deal] as number));
}

/** Settles a spot of this game whose ways all lead to settled ones, if it can be. */
export function settlerOf(game: Dealing): (spot: AnySpot) => Settled | null {
  const [dealsOf, zeros, bestMoves] = [dealLists(game), zeroMaker(), new BestMoves(game.hands)];
  return (spot) => {
    const deals = dealsOf(spot.hands);
    const moves = spot.kind === "choice" ? bestMoves.at(spot, deals) : undefined;
    if (moves === null) return null;
    const payoffs = zeros(deals.weights.length);
    if (moves) bestMoves.writePayoffs(payoffs, spot.hands, deals);
    else if (spot.kind === "end") weighEnd(payoffs, spot, deals);
    else for (const way of spot.ways) addChance(payoffs, way);
    return { deals, payoffs, moves };
  };
}
