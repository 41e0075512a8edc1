import type { DealList } from "./deal-lists.ts";
import type { Pair, Player } from "./game.ts";
import type { Settled } from "./settling.ts";
import type { Surveyed, Way } from "./survey.ts";

type AnyWay = Way<unknown, unknown>;

/** Finds each hand's best move, at one choice after another. Each index here is in range, which is what `as number` says. */
export class BestMoves {
  readonly #width: number;
  /** The best payoff so far of each deal, by the numbers of its hands. */
  readonly #best: Float64Array;
  /** By the number of the hand, or -1 while it has none. */
  readonly #moves: Int32Array;
  /** By the place of the hand: whether the move in hand may yet be its best. */
  readonly #isOpen: Uint8Array;

  constructor(hands: Pair<number>) {
    this.#width = hands[1];
    this.#best = new Float64Array(hands[0] * hands[1]);
    this.#moves = new Int32Array(Math.max(...hands));
    this.#isOpen = new Uint8Array(this.#moves.length);
  }

  /** Null unless each hand has a move that is best in every deal. Of moves that are as good, the earliest is made. */
  at({ hands, player, ways }: Surveyed<unknown, unknown>, deals: DealList): number[] | null {
    const sign = player === 0 ? 1 : -1;
    this.#reset(hands, deals, -sign * Infinity);
    for (const way of ways) this.#improve(way, sign);
    for (const hand of hands[player]) this.#moves[hand] = -1;
    let undecided = hands[player].length;
    for (let move = 0; move < ways.length && undecided > 0; move++)
      undecided -= this.#takeIfBest(ways[move] as AnyWay, move, player);
    return undecided > 0 ? null : hands[player].map((hand) => this.#moves[hand] as number);
  }

  /** Writes what the last moves that were found come to. */
  writePayoffs(payoffs: Float64Array, [firsts, seconds]: Pair<readonly number[]>, { starts, columns }: DealList): void {
    const best = this.#best;
    for (let row = 0, deal = 0; row < firsts.length; row++)
      for (const at = (firsts[row] as number) * this.#width, end = starts[row + 1] as number; deal < end; deal++)
        payoffs[deal] = best[at + (seconds[columns[deal] as number] as number)] as number;
  }

  #reset([firsts, seconds]: Pair<readonly number[]>, { starts, columns }: DealList, worst: number): void {
    const best = this.#best;
    for (let row = 0, deal = 0; row < firsts.length; row++)
      for (const at = (firsts[row] as number) * this.#width, end = starts[row + 1] as number; deal < end; deal++)
        best[at + (seconds[columns[deal] as number] as number)] = worst;
  }

  #improve({ to, gain }: AnyWay, sign: number): void {
    const { deals, payoffs } = to.settled as Settled;
    const { starts, columns, weights } = deals;
    const [firsts, seconds] = to.hands;
    const best = this.#best;
    for (let row = 0, deal = 0; row < firsts.length; row++)
      for (const at = (firsts[row] as number) * this.#width, end = starts[row + 1] as number; deal < end; deal++) {
        const cell = at + (seconds[columns[deal] as number] as number);
        const payoff = (payoffs[deal] as number) + gain * (weights[deal] as number);
        if (sign * payoff > sign * (best[cell] as number)) best[cell] = payoff;
      }
  }

  /** Gives a move to each hand that has none and for which it is best, and counts them. */
  #takeIfBest(way: AnyWay, move: number, player: Player): number {
    const hands = way.to.hands[player];
    for (let place = 0; place < hands.length; place++)
      this.#isOpen[place] = this.#moves[hands[place] as number] === -1 ? 1 : 0;
    this.#closeWorse(way, player === 0);
    let taken = 0;
    for (let place = 0; place < hands.length; place++) {
      if (!this.#isOpen[place]) continue;
      this.#moves[hands[place] as number] = move;
      taken++;
    }
    return taken;
  }

  #closeWorse({ to, gain }: AnyWay, isFirst: boolean): void {
    const { deals, payoffs } = to.settled as Settled;
    const { starts, columns, weights } = deals;
    const [firsts, seconds] = to.hands;
    const best = this.#best;
    const isOpen = this.#isOpen;
    for (let row = 0; row < firsts.length; row++) {
      const at = (firsts[row] as number) * this.#width;
      for (let deal = starts[row] as number, end = starts[row + 1] as number; deal < end; deal++) {
        const place = isFirst ? row : (columns[deal] as number);
        if (isOpen[place] === 0 && isFirst) break;
        const most = best[at + (seconds[columns[deal] as number] as number)] as number;
        const payoff = (payoffs[deal] as number) + gain * (weights[deal] as number);
        if (Math.abs(payoff - most) > 1e-12 * Math.abs(most)) isOpen[place] = 0;
      }
    }
  }
}
