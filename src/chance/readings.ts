import type { RolledDice } from "./chance.ts";

/** The dice of one roll that show the same face. */
export interface Alike {
  readonly face: number;
  readonly count: number;
  /** How many of these are extra dice. */
  readonly extra: number;
  /** How many dice of the roll show a lower face. */
  readonly lower: number;
}

/**
 * A whole number read from a roll: a fold from 0 over the faces that came up, lowest first.
 * Exact odds are cached by the function itself, so keep each reading in a constant.
 */
export type Reading = (sofar: number, alike: Alike) => number;

export const total: Reading = (sofar, { face, count }) => sofar + face * count;

export function read(reading: Reading, { faces, extra = 0 }: Pick<RolledDice, "faces" | "extra">): number {
  let value = 0;
  for (let lower = 0, below = 0; lower < faces.length; ) {
    let face = 0;
    for (const other of faces) if (other > below && (face === 0 || other < face)) face = other;
    const alike = { face, count: 0, extra: 0, lower };
    for (let place = faces.indexOf(face); place >= 0; place = faces.indexOf(face, place + 1)) {
      alike.count += 1;
      if (place >= faces.length - extra) alike.extra += 1;
    }
    value = reading(value, alike);
    lower += alike.count;
    below = face;
  }
  return value;
}

/** For a reading that totals every die but one: that die's place among the faces, the last of any that are alike. */
export function placeLeftOut(reading: Reading, dice: Pick<RolledDice, "faces" | "extra">): number {
  return dice.faces.lastIndexOf(read(total, dice) - read(reading, dice));
}
