import { cached } from "../cached.ts";
import type { HiddenGame, Pair, Player, Turn } from "./game.ts";
import { type Room, settledWithin } from "./room.ts";
import type { Settled } from "./settling.ts";
import type { Surveyed } from "./survey.ts";

export interface Edge<Spot, Move> {
  readonly move: Move | undefined;
  readonly odds: number;
  readonly gain: number;
  readonly node: Node<Spot, Move>;
  /** For each hand of the child, its place among the parent's. */
  readonly places: Pair<Int32Array>;
  /** Where this move's cells start, and where those of all that follows it do, from the parent's start. */
  readonly cells: number;
  readonly below: number;
}

/**
 * A spot, shared by every history that leads to it. Each history has cells of its own, one for each hand at each move,
 * and they are found by adding offsets on the way down. So the tree of histories is never built.
 */
export interface Node<Spot, Move> {
  readonly spot: Spot;
  readonly kind: Turn<Spot, Move>["kind"];
  readonly player: Player;
  readonly hands: Pair<readonly number[]>;
  readonly edges: readonly Edge<Spot, Move>[];
  readonly settled: Settled | null;
  /** At a choice that is not settled: one over the number of moves, for each hand of its player. */
  readonly evenShares: Float64Array;
  /** Of the whole tree from here. */
  readonly cells: number;
  readonly histories: number;
}

const NO_SHARES = new Float64Array();

function evenSharesOf(edges: readonly Edge<unknown, unknown>[], player: Player, hands: number): Float64Array {
  const moves = new Float64Array(hands);
  for (const { places } of edges) for (const place of places[player]) moves[place] = (moves[place] ?? 0) + 1;
  return moves.map((count) => 1 / count);
}

/** Gives null as soon as the tree is found not to fit. */
export function treeOf<Spot, Move>(game: HiddenGame<Spot, Move>, root: Spot, room: Room): Node<Spot, Move> | null {
  const nodes = new Map<Surveyed<Spot, Move>, Node<Spot, Move>>();
  const placings = new Map<readonly number[], Map<readonly number[], Int32Array>>();

  function placesOf(parent: readonly number[], child: readonly number[]): Int32Array {
    const children = cached(placings, parent, () => new Map());
    return cached(children, child, () => Int32Array.from(child, (hand) => parent.indexOf(hand)));
  }

  function edgesOf({ kind, player, hands, ways }: Surveyed<Spot, Move>): Edge<Spot, Move>[] {
    let next = 0;
    return ways.map(({ move, odds, gain, to }) => {
      const node = nodes.get(to) ?? build(to);
      const places = [placesOf(hands[0], node.hands[0]), placesOf(hands[1], node.hands[1])] as const;
      const cells = next;
      const below = cells + (kind === "choice" ? places[player].length : 0);
      next = below + node.cells;
      return { move, odds, gain, node, places, cells, below };
    });
  }

  function build(surveyed: Surveyed<Spot, Move>): Node<Spot, Move> {
    const { spot, kind, player, hands, settled, cells } = surveyed;
    const edges = edgesOf(surveyed);
    const evenShares = kind === "choice" && !settled ? evenSharesOf(edges, player, hands[player].length) : NO_SHARES;
    const histories = edges.reduce((sum, { node }) => sum + node.histories, 1);
    const node = { spot, kind, player, hands, edges, settled, evenShares, cells, histories };
    nodes.set(surveyed, node);
    return node;
  }

  const start = settledWithin(room, game, root);
  return start && build(start);
}
