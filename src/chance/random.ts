import { uniformInt } from "pure-rand/distribution/uniformInt";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";
import { spreadCards } from "./cards.ts";
import type { Dice, Draw, DrawnCards, RolledDice } from "./chance.ts";
import { drawnCards, rolledDice } from "./recorder.ts";

/** Where digital dice come from. */
export interface Random {
  readonly source: "digital" | "seeded";
  /** A fair whole number from 1 to `sides`. */
  face(sides: number): number;
}

declare const crypto: { getRandomValues(array: Int32Array): Int32Array };

let unused: number[] = [];

const webCrypto: RandomGenerator = {
  next() {
    // One call for many words: the call costs far more than the words do.
    if (unused.length === 0) unused = Array.from(crypto.getRandomValues(new Int32Array(256)));
    return unused.pop() as number;
  },
  clone: () => webCrypto,
  getState: () => [],
};

export const secureRandom: Random = { source: "digital", face: (sides) => uniformInt(webCrypto, 1, sides) };

export function rollAtRandom(dice: Dice, random: Random): RolledDice {
  const faces: number[] = [];
  while (faces.length < dice.count) faces.push(random.face(dice.sides));
  return rolledDice(dice, faces, random.source);
}

export function drawAtRandom(draw: Draw, random: Random): DrawnCards {
  const deck = spreadCards(draw.from);
  const cards = Array.from({ length: draw.count }).flatMap(() => deck.splice(random.face(deck.length) - 1, 1));
  return drawnCards(draw, cards, random.source);
}
