import type { HiddenGame, Pair, Player, Turn } from "./game.ts";
import type { Settled } from "./settling.ts";

/** A spot, and the ways on from it that some hand can take. */
export interface Surveyed<Spot, Move> {
  readonly spot: Spot;
  readonly hands: Pair<readonly number[]>;
  kind: Turn<Spot, Move>["kind"];
  player: Player;
  payoff: ((first: number, second: number) => number) | undefined;
  ways: readonly Way<Spot, Move>[];
  /** These are found later, by `settlesWithin`. Until then there are -1 cells. */
  settled: Settled | null;
  cells: number;
}

export interface Way<Spot, Move> {
  readonly move: Move | undefined;
  readonly odds: number;
  readonly gain: number;
  readonly to: Surveyed<Spot, Move>;
}

const NO_WAYS: readonly never[] = [];

/**
 * Finds every spot, with none of the work on its deals. It goes breadth first, where most moves lead somewhere new, so
 * it soon gives null for a game with too many spots.
 */
export function survey<Spot, Move>(
  game: HiddenGame<Spot, Move>,
  root: Spot,
  mostSpots: number,
): Surveyed<Spot, Move> | null {
  const byKey = new Map<string | number, Surveyed<Spot, Move>>();
  const all: Surveyed<Spot, Move>[] = [];

  function add(spot: Spot, hands: Pair<readonly number[]>): Surveyed<Spot, Move> {
    const found: Surveyed<Spot, Move> = {
      spot,
      hands,
      kind: "end",
      player: 0,
      payoff: undefined,
      ways: NO_WAYS,
      settled: null,
      cells: -1,
    };
    all.push(found);
    return found;
  }

  const handsAt = (spot: Spot) => [game.handsAt(spot, 0), game.handsAt(spot, 1)] as const;

  function reach(spot: Spot): Surveyed<Spot, Move> {
    const key = game.key(spot);
    let found = byKey.get(key);
    if (!found) {
      found = add(spot, handsAt(spot));
      byKey.set(key, found);
    }
    return found;
  }

  const start = add(root, handsAt(root));
  for (const from of all) {
    if (byKey.size > mostSpots) return null;
    const turn = game.turnAt(from.spot);
    from.kind = turn.kind;
    if (turn.kind === "end") from.payoff = turn.payoff;
    else if (turn.kind === "chance")
      from.ways = turn.branches.map(({ next, odds, gain = 0 }) => ({ move: undefined, odds, gain, to: reach(next) }));
    else {
      from.player = turn.player;
      from.ways = turn.branches
        .filter(({ next }) => game.handsAt(next, turn.player).length > 0)
        .map(({ next, move, gain = 0 }) => ({ move, odds: 1, gain, to: reach(next) }));
    }
  }
  return start;
}
