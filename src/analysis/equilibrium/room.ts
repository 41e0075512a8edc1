import type { HiddenGame } from "./game.ts";
import { type Settled, settlerOf } from "./settling.ts";
import { Survey, type Surveyed } from "./survey.ts";

/** How large a tree may be. */
export interface Room {
  readonly spots: number;
  readonly cells: number;
  /** One for each pair of hands at each settled spot. */
  readonly payoffs: number;
}

/** What a spot takes over whole, if it has one way on and nothing changes along it. */
function passedOn({ ways, hands }: Surveyed<unknown, unknown>): Settled | null {
  const only = ways.length === 1 ? ways[0] : undefined;
  if (only?.gain !== 0 || only.to.hands[0] !== hands[0] || only.to.hands[1] !== hands[1]) return null;
  const { deals, payoffs } = only.to.settled as Settled;
  return { deals, payoffs, moves: undefined };
}

/**
 * Finds every spot, settles each that can be, and counts the cells of the rest. It gives the first spot, or null as soon
 * as anything is past its limit.
 */
export function settledWithin<Spot, Move>(
  room: Room,
  game: HiddenGame<Spot, Move>,
  root: Spot,
): Surveyed<Spot, Move> | null {
  const survey = new Survey(game, root);
  // Too many spots are soonest found breadth first, where most moves lead somewhere new, and too many payoffs depth first.
  survey.spread(room.spots, 2 * room.payoffs);
  const settle = settlerOf(game);
  let payoffs = 0;

  function fits(spot: Surveyed<Spot, Move>): boolean {
    survey.explore(spot);
    if (payoffs > room.payoffs || survey.spots > room.spots) return false;
    let cells = 0;
    let canSettle = true;
    for (const { to } of spot.ways) {
      if (to.cells < 0 && !fits(to)) return false;
      cells += to.cells + (spot.kind === "choice" ? to.hands[spot.player].length : 0);
      if (cells > room.cells) return false;
      if (!to.settled) canSettle = false;
    }
    const passed = canSettle ? passedOn(spot) : null;
    spot.settled = passed ?? (canSettle ? settle(spot) : null);
    spot.cells = spot.settled ? 0 : cells;
    if (spot.settled && !passed) payoffs += spot.hands[0].length * spot.hands[1].length;
    return true;
  }

  return fits(survey.start) ? survey.start : null;
}
