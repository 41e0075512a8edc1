import type { Roll, RolledDice } from "./chance.ts";

/** The dice of one roll that show the same face. */
export interface Alike {
  readonly face: number;
  readonly count: number;
  /** How many of these are extra dice. */
  readonly extra: number;
  /** How many dice of the roll show a lower face. */
  readonly lower: number;
  /** How many of those are extra dice. */
  readonly lowerExtra?: number;
}

/**
 * A whole number read from a roll: a fold from 0 over the faces that came up, lowest first.
 * Exact odds are cached by the function itself, so keep each reading in a constant.
 */
export type Reading = (sofar: number, alike: Alike) => number;

export const total: Reading = (sofar, { face, count }) => sofar + face * count;

/** The total of the dice that are not extra. */
export const totalWithoutExtra: Reading = (sofar, { face, count, extra }) => sofar + face * (count - extra);

export const highest: Reading = (_, { face }) => face;

export const lowest: Reading = (sofar, { face }) => sofar || face;

/** How many dice are in the largest set that show one face. */
export const largestSet: Reading = (sofar, { count }) => Math.max(sofar, count);

/** Gives the same function for the same argument, so that its exact odds are cached. */
function byArgument<Argument>(make: (argument: Argument) => Reading): (argument: Argument) => Reading {
  const made = new Map<string, Reading>();
  return (argument) => {
    const key = `${argument}`;
    if (!made.has(key)) made.set(key, make(argument));
    return made.get(key) as Reading;
  };
}

/** `largestSet`, for a rule that treats larger sets alike: `largestSetUpTo(3)` reads 4, 4, 4, 4 as 3. */
export const largestSetUpTo: (most: number) => Reading = byArgument(
  (most) => (sofar, alike) => Math.min(most, largestSet(sofar, alike)),
);

function amongLowest(dice: number, { count, lower }: Alike): number {
  return Math.max(0, Math.min(count, dice - lower));
}

/** The total of the lowest dice: `keepLowest(2)` reads 2, 5, 6 as 7. */
export const keepLowest: (dice: number) => Reading = byArgument(
  (dice) => (sofar, alike) => sofar + alike.face * amongLowest(dice, alike),
);

/** The total of all but the lowest dice: `dropLowest(1)` reads 2, 5, 6 as 11. */
export const dropLowest: (dice: number) => Reading = byArgument(
  (dice) => (sofar, alike) => sofar + alike.face * (alike.count - amongLowest(dice, alike)),
);

/** `dropLowest` among the dice that are not extra: `dropLowestWithoutExtra(1)` reads 2, 5, 6 and an extra 1 as 11. */
export const dropLowestWithoutExtra: (dice: number) => Reading = byArgument(
  (dice) =>
    (sofar, { face, count, extra, lower, lowerExtra = 0 }) =>
      sofar + face * Math.max(0, count - extra - Math.max(0, dice - (lower - lowerExtra))),
);

/** How many dice show one of these faces. */
export const countOf: (faces: readonly number[]) => Reading = byArgument(
  (faces) =>
    (sofar, { face, count }) =>
      faces.includes(face) ? sofar + count : sofar,
);

/** How many of the dice that are not extra show one of these faces. */
export const countWithoutExtra: (faces: readonly number[]) => Reading = byArgument(
  (faces) =>
    (sofar, { face, count, extra }) =>
      faces.includes(face) ? sofar + count - extra : sofar,
);

const LARGEST_SET_TOLD = 4;
// One reading counts the sets of every size, each in three decimal digits: a triple and two pairs are 1,002.
const placeOf = (size: number) => (size === 2 ? 1 : size === 3 ? 1000 : 1_000_000);
const sets: Reading = (sofar, { count }) => (count < 2 ? sofar : sofar + placeOf(count));

/** Whether a reading is known to treat extra dice like any others. A large roll is then far quicker to count. */
export function ignoresExtra(reading: Reading): boolean {
  return [total, highest, lowest, largestSet, sets].includes(reading);
}

/** The size of each set of dice that show one face, largest first, and 4 for any larger: 3, 3, 3, 7, 7, 9 gives [3, 2]. */
export function setsAlike(roll: Roll): number[] {
  const [counts, sizes] = [roll.value(sets), [] as number[]];
  for (let size = LARGEST_SET_TOLD; size >= 2; size--)
    for (let left = Math.floor(counts / placeOf(size)) % 1000; left > 0; left--) sizes.push(size);
  return sizes;
}

export function read(reading: Reading, { faces, extra = 0 }: Pick<RolledDice, "faces" | "extra">): number {
  let value = 0;
  for (let lower = 0, lowerExtra = 0, below = 0; lower < faces.length; ) {
    let face = 0;
    for (const other of faces) if (other > below && (face === 0 || other < face)) face = other;
    const alike = { face, count: 0, extra: 0, lower, lowerExtra };
    for (let place = faces.indexOf(face); place >= 0; place = faces.indexOf(face, place + 1)) {
      alike.count += 1;
      if (place >= faces.length - extra) alike.extra += 1;
    }
    value = reading(value, alike);
    lower += alike.count;
    lowerExtra += alike.extra;
    below = face;
  }
  return value;
}

/** For a reading that totals every die but one: that die's place among the faces, the last of any that are alike. */
export function placeLeftOut(reading: Reading, dice: Pick<RolledDice, "faces" | "extra">): number {
  return dice.faces.lastIndexOf(read(total, dice) - read(reading, dice));
}
