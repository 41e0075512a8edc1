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
  const sorted = faces.toSorted((a, b) => a - b);
  const extras = faces.slice(faces.length - extra);
  let value = 0;
  for (const face of new Set(sorted)) {
    const lower = sorted.indexOf(face);
    const count = sorted.lastIndexOf(face) - lower + 1;
    value = reading(value, { face, count, lower, extra: extras.filter((other) => other === face).length });
  }
  return value;
}
