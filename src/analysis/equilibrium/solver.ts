import { type HiddenGame, otherThan, type Pair, type Player } from "./game.ts";
import type { Edge, Node } from "./tree.ts";
import { type Manner, Walker } from "./walk.ts";

/** One history, and how likely each hand of each player is to have played its way there. */
export interface Place<Spot, Move> {
  readonly node: Node<Spot, Move>;
  readonly at: number;
  readonly reach: Pair<Float64Array>;
}

export interface Standing {
  readonly iterations: number;
  /** The sum of what the two players could gain by best responses to the average strategies. */
  readonly exploitability: number;
}

export interface Stopping {
  readonly exploitability: number;
  /** Is asked after every iteration, with the last standing that was measured. */
  isOutOfTime?(iterations: number, measured: Standing | undefined): boolean;
}

/** Finds an equilibrium by discounted counterfactual regret minimisation. */
export class Solver<Spot, Move> {
  readonly root: Place<Spot, Move>;
  readonly #game: HiddenGame<Spot, Move>;
  readonly #walker: Walker;
  #iterations = 0;

  /** `beliefs` weigh each player's hands, by number, for a game that is joined partway. */
  constructor(game: HiddenGame<Spot, Move>, node: Node<Spot, Move>, beliefs?: Pair<ArrayLike<number>>) {
    const reach = (player: Player) => Float64Array.from(node.hands[player], (hand) => beliefs?.[player][hand] ?? 1);
    this.root = { node, at: 0, reach: [reach(0), reach(1)] };
    this.#game = game;
    this.#walker = new Walker(node);
  }

  /** The first player's mean payoff when both play the average strategy. */
  get value(): number {
    return this.#mean(0, "average");
  }

  solve({ exploitability: target, isOutOfTime }: Stopping): Standing {
    let measured: Standing | undefined;
    // Measuring costs more than an iteration does, so it is done ever less often.
    for (let due = this.#iterations + 8; ; ) {
      this.#iterate();
      const isLast = isOutOfTime?.(this.#iterations, measured) ?? false;
      if (this.#iterations < due && !isLast) continue;
      const exploitability = Math.max(0, this.#mean(0, "best") + this.#mean(1, "best"));
      measured = { iterations: this.#iterations, exploitability };
      if (isLast || exploitability <= target) return measured;
      due = Math.max(due + 4, Math.round(due * 1.2));
    }
  }

  /** How often each hand of the player at a choice makes a move, by its place among the hands there. */
  shares({ node, at }: Place<Spot, Move>, edge: Edge<Spot, Move>): Float64Array {
    const { settled, edges, hands, player } = node;
    if (settled)
      return Float64Array.from(hands[player], (_, hand) => Number(edges[settled.moves?.[hand] ?? 0] === edge));
    const totals = new Float64Array(hands[player].length);
    const sumOf = ({ cells }: Edge<Spot, Move>, hand: number) => this.#walker.sums[at + cells + hand] ?? 0;
    for (const one of edges)
      for (const [hand, place] of one.places[player].entries()) totals[place] = (totals[place] ?? 0) + sumOf(one, hand);
    const shares = new Float64Array(totals.length);
    for (const [hand, place] of edge.places[player].entries()) {
      const total = totals[place] ?? 0;
      shares[place] = total > 0 ? sumOf(edge, hand) / total : (node.evenShares[place] ?? 0);
    }
    return shares;
  }

  /** The place after a move or a turn of chance. No hand that can make the move is taken to do so less than `least`. */
  after(place: Place<Spot, Move>, edge: Edge<Spot, Move>, least = 0): Place<Spot, Move> {
    const { node, at } = place;
    const shares = node.kind === "choice" ? this.shares(place, edge) : undefined;
    const reach = (player: Player) =>
      Float64Array.from(edge.places[player], (from) => {
        const share = shares && player === node.player ? Math.max(least, shares[from] ?? 0) : 1;
        return (place.reach[player][from] ?? 0) * share;
      });
    return { node: edge.node, at: at + edge.below, reach: [reach(0), reach(1)] };
  }

  /** How likely each of a player's hands is at a place, if they would always come there with it. */
  weights({ node: { hands }, reach }: Place<Spot, Move>, player: Player): Float64Array {
    const other = otherThan(player);
    const weight = (own: number, theirs: number) =>
      player === 0 ? this.#game.weight(own, theirs) : this.#game.weight(theirs, own);
    return Float64Array.from(hands[player], (own) =>
      hands[other].reduce((sum, theirs, place) => sum + weight(own, theirs) * (reach[other][place] ?? 0), 0),
    );
  }

  /** How likely a place is, in the unit of the game's weights, leaving chance aside. */
  weight(place: Place<Spot, Move>): number {
    return dot(this.weights(place, 0), place.reach[0]);
  }

  /** What each of a player's hands gains from a place on, with their best play. */
  worths(place: Place<Spot, Move>, player: Player): Float64Array {
    const weights = this.weights(place, player);
    return this.#values(place, player, "best").map((value, hand) => value / (weights[hand] || 1));
  }

  #values({ node, at, reach }: Place<Spot, Move>, player: Player, manner: Manner): Float64Array {
    return this.#walker.values(node, at, player, manner, reach[otherThan(player)]);
  }

  #mean(player: Player, manner: Manner): number {
    return dot(this.#values(this.root, player, manner), this.root.reach[player]) / this.weight(this.root);
  }

  #iterate(): void {
    this.#walker.setRound(++this.#iterations);
    this.#values(this.root, 0, "learn");
    this.#values(this.root, 1, "learn");
  }
}

function dot(a: Float64Array, b: Float64Array): number {
  return a.reduce((sum, value, index) => sum + value * (b[index] ?? 0), 0);
}
