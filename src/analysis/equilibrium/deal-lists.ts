import { cached } from "../cached.ts";
import type { HiddenGame, Pair } from "./game.ts";

/**
 * The deals that are possible at a spot, in a row for each hand of the first player. When most of a deck is dealt, few
 * pairs of hands are possible.
 */
export interface DealList {
  /** Where each row starts, and then where the last one ends. */
  readonly starts: Int32Array;
  /** For each deal, the place of the second player's hand among theirs at the spot. */
  readonly columns: Uint16Array;
  readonly weights: Float64Array;
}

export type Dealing = Pick<HiddenGame<unknown, unknown>, "hands" | "weight">;
type Hands = readonly number[];

/** Gives one list for every spot with the same hands. */
export function dealLists(game: Dealing): (hands: Pair<Hands>) => DealList {
  const lists = new Map<Hands, Map<Hands, DealList>>();
  const partners = new Map<number, Hands>();
  const everySecond = Array.from({ length: game.hands[1] }, (_, second) => second);
  const columns = new Uint16Array(game.hands[0] * game.hands[1]);
  const weights = new Float64Array(columns.length);
  const placeOf = new Int32Array(game.hands[1]);

  function listOf([firsts, seconds]: Pair<Hands>): DealList {
    placeOf.fill(-1);
    for (let place = 0; place < seconds.length; place++) placeOf[seconds[place] as number] = place;
    const starts = new Int32Array(firsts.length + 1);
    let count = 0;
    for (let row = 0; row < firsts.length; row++) {
      const first = firsts[row] as number;
      for (const second of cached(partners, first, () => everySecond.filter((one) => game.weight(first, one) > 0))) {
        if (placeOf[second] === -1) continue;
        columns[count] = placeOf[second] as number;
        weights[count++] = game.weight(first, second);
      }
      starts[row + 1] = count;
    }
    return { starts, columns: columns.slice(0, count), weights: weights.slice(0, count) };
  }

  return (hands) =>
    cached(
      cached(lists, hands[0], () => new Map()),
      hands[1],
      () => listOf(hands),
    );
}
