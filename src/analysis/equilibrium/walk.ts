import { otherThan, type Player } from "./game.ts";
import type { Settled } from "./settling.ts";
import type { Edge, Node as TreeNode } from "./tree.ts";

type Node = TreeNode<unknown, unknown>;

/** How the walker's own choices are made: by regret and learning from it, at their best, or by the average strategy. */
export type Manner = "learn" | "best" | "average";

/** Discounted CFR, with the exponents that Brown and Sandholm recommend for regrets, and a steeper one for the average. */
const [GAINS_EXPONENT, LOSSES_KEPT, AVERAGE_EXPONENT] = [1.5, 0.5, 3];

/**
 * Walks the histories for one player, with a vector of hands in place of each deal. It allocates nothing: every vector
 * is a stretch of `stack`, named by where it starts. Each index here is in range, which is what `as number` says.
 */
export class Walker {
  readonly regrets: Float32Array;
  /** For each hand and move, the sum over rounds of how often that hand came there and made it. */
  readonly sums: Float32Array;
  readonly #stack: Float64Array;
  #player: Player = 0;
  #manner: Manner = "learn";
  /** On the way down to where the walk is. */
  #gained = 0;
  #gainsKept = 1;
  #roundWeight = 0;

  constructor(root: Node) {
    this.regrets = new Float32Array(root.cells);
    this.sums = new Float32Array(root.cells);
    this.#stack = new Float64Array(stackFor(root, new Map()));
  }

  setRound(round: number): void {
    this.#gainsKept = 1 - 1 / ((round - 1) ** GAINS_EXPONENT + 1);
    this.#roundWeight = (round - 1) ** AVERAGE_EXPONENT;
  }

  /** What each of a player's hands at a node is worth to them, times how likely the other's `reach` makes it. */
  values(node: Node, at: number, player: Player, manner: Manner, reach: ArrayLike<number>): Float64Array {
    [this.#player, this.#manner] = [player, manner];
    const top = reach.length + node.hands[player].length;
    this.#stack.set(reach);
    this.#walk(node, at, 0, reach.length, top);
    return this.#stack.slice(reach.length, top);
  }

  #walk(node: Node, at: number, reach: number, out: number, top: number): void {
    if (node.settled) this.#settled(node, node.settled, reach, out);
    else if (node.kind === "chance") this.#chance(node, at, reach, out, top);
    else if (node.player === this.#player) this.#own(node, at, reach, out, top);
    else this.#other(node, at, reach, out, top);
  }

  #follow({ node, below, gain }: Edge<unknown, unknown>, at: number, reach: number, out: number, top: number): void {
    const gained = this.#gained;
    this.#gained = gained + gain;
    this.#walk(node, at + below, reach, out, top);
    this.#gained = gained;
  }

  #settled({ hands }: Node, { deals, payoffs }: Settled, reach: number, out: number): void {
    const stack = this.#stack;
    const gained = this.#gained;
    const { starts, columns, weights } = deals;
    const isFirst = this.#player === 0;
    for (let hand = hands[this.#player].length - 1; hand >= 0; hand--) stack[out + hand] = 0;
    for (let row = 0; row < hands[0].length; row++) {
      const end = starts[row + 1] as number;
      if (isFirst) {
        let sum = 0;
        for (let deal = starts[row] as number; deal < end; deal++) {
          const share = stack[reach + (columns[deal] as number)] as number;
          sum += share * ((payoffs[deal] as number) + gained * (weights[deal] as number));
        }
        stack[out + row] = sum;
        continue;
      }
      const share = stack[reach + row] as number;
      if (share === 0) continue;
      for (let deal = starts[row] as number; deal < end; deal++) {
        const place = out + (columns[deal] as number);
        stack[place] =
          (stack[place] as number) - share * ((payoffs[deal] as number) + gained * (weights[deal] as number));
      }
    }
  }

  #chance({ hands, edges }: Node, at: number, reach: number, out: number, top: number): void {
    const stack = this.#stack;
    const count = hands[this.#player].length;
    for (let hand = 0; hand < count; hand++) stack[out + hand] = 0;
    for (const edge of edges) {
      this.#follow(edge, at, reach, top, top + count);
      for (let hand = 0; hand < count; hand++)
        stack[out + hand] = (stack[out + hand] as number) + edge.odds * (stack[top + hand] as number);
    }
  }

  /** Writes each hand's total of what is positive in `source`, over its moves. */
  #total({ hands, edges, player }: Node, at: number, source: Float32Array, totals: number): void {
    const stack = this.#stack;
    for (let hand = hands[player].length - 1; hand >= 0; hand--) stack[totals + hand] = 0;
    for (const edge of edges) {
      const places = edge.places[player];
      for (let hand = 0, cell = at + edge.cells; hand < places.length; hand++, cell++) {
        const [part, place] = [source[cell] as number, totals + (places[hand] as number)];
        if (part > 0) stack[place] = (stack[place] as number) + part;
      }
    }
  }

  #other(node: Node, at: number, reach: number, out: number, totals: number): void {
    const { hands, edges, player, evenShares } = node;
    const stack = this.#stack;
    const learns = this.#manner === "learn";
    const source = learns ? this.regrets : this.sums;
    const next = totals + hands[player].length;
    this.#total(node, at, source, totals);
    for (let hand = hands[this.#player].length - 1; hand >= 0; hand--) stack[out + hand] = 0;
    for (const edge of edges) {
      const theirs = edge.places[player];
      let isReached = false;
      for (let hand = 0, cell = at + edge.cells; hand < theirs.length; hand++, cell++) {
        const place = theirs[hand] as number;
        const total = stack[totals + place] as number;
        const share = total > 0 ? Math.max(0, source[cell] as number) / total : (evenShares[place] as number);
        const reached = share * (stack[reach + place] as number);
        stack[next + hand] = reached;
        if (reached === 0) continue;
        isReached = true;
        if (learns) this.sums[cell] = (this.sums[cell] as number) + this.#roundWeight * reached;
      }
      // Most of the tree is soon behind a move that no hand makes, and is worth nothing.
      if (!isReached) continue;
      const [own, values] = [edge.places[this.#player], next + theirs.length];
      this.#follow(edge, at, next, values, values + own.length);
      for (let hand = 0; hand < own.length; hand++) {
        const place = out + (own[hand] as number);
        stack[place] = (stack[place] as number) + (stack[values + hand] as number);
      }
    }
  }

  #own(node: Node, at: number, reach: number, out: number, totals: number): void {
    const { hands, edges, player, evenShares } = node;
    const [stack, manner, count] = [this.#stack, this.#manner, hands[player].length];
    const source = manner === "learn" ? this.regrets : this.sums;
    this.#total(node, at, source, totals);
    for (let hand = 0; hand < count; hand++) stack[out + hand] = manner === "best" ? -Infinity : 0;
    let values = totals + count;
    for (const edge of edges) {
      const [own, theirs] = [edge.places[player], edge.places[otherThan(player)]];
      const next = values + own.length;
      for (let hand = 0; hand < theirs.length; hand++)
        stack[next + hand] = stack[reach + (theirs[hand] as number)] as number;
      this.#follow(edge, at, next, values, next + theirs.length);
      for (let hand = 0, cell = at + edge.cells; hand < own.length; hand++, cell++) {
        const place = own[hand] as number;
        const [total, value, sofar] = [
          stack[totals + place] as number,
          stack[values + hand] as number,
          stack[out + place] as number,
        ];
        const share = total > 0 ? Math.max(0, source[cell] as number) / total : (evenShares[place] as number);
        stack[out + place] = manner === "best" ? Math.max(sofar, value) : sofar + share * value;
      }
      values = next;
    }
    if (manner === "learn") this.#learn(node, at, out, totals + count);
  }

  #learn({ edges, player }: Node, at: number, out: number, firstValues: number): void {
    const [stack, regrets] = [this.#stack, this.regrets];
    let value = firstValues;
    for (const edge of edges) {
      const own = edge.places[player];
      for (let hand = 0, cell = at + edge.cells; hand < own.length; hand++, cell++) {
        const regret = regrets[cell] as number;
        const gain = (stack[value++] as number) - (stack[out + (own[hand] as number)] as number);
        regrets[cell] = regret * (regret > 0 ? this.#gainsKept : LOSSES_KEPT) + gain;
      }
    }
  }
}

/** Room for every vector on the longest way down from a node, with two to spare for whoever starts there. */
function stackFor(node: Node, known: Map<Node, number>): number {
  let room = known.get(node);
  if (room === undefined) {
    const deepest = (node.settled ? [] : node.edges).reduce(
      (most, edge) => Math.max(most, stackFor(edge.node, known)),
      0,
    );
    room = deepest + (node.edges.length + 2) * (node.hands[0].length + node.hands[1].length);
    known.set(node, room);
  }
  return room;
}
