import {
  type Adjustment,
  type Dice,
  diceLent,
  dropLowestWithoutExtra,
  type LentDice,
  lentBy,
  type Reading,
  type RolledDice,
  totalWithoutExtra,
} from "../../../kit/index.ts";
import type { CastingRoll, ExtraDie } from "../events.ts";
import type { Caster } from "../state.ts";

// WF11, TB1: one roll holds the caster's own dice, then the extra dice, then those that are never added.

export type Handful = Pick<CastingRoll, "extraDie" | "extraDice" | "curseDice">;

export function extraDieOf({ talents }: Caster): ExtraDie | null {
  return talents.find((talent) => talent === "dark-magic" || talent === "hedge-magic") ?? null;
}

export function handfulOf(caster: Caster, adjustments: readonly Adjustment[]): Handful {
  return {
    extraDie: extraDieOf(caster),
    ...(diceLent(adjustments, "extraDice") > 0 && { extraDice: lentBy(adjustments, "extraDice") }),
    ...(diceLent(adjustments, "curseDice") > 0 && { curseDice: lentBy(adjustments, "curseDice") }),
  };
}

export function countIn(lent: readonly LentDice[] = []): number {
  return lent.reduce((sum, { count }) => sum + count, 0);
}

function neverAdded({ extraDie, curseDice = [] }: Handful): readonly LentDice[] {
  return extraDie === "hedge-magic" ? [...curseDice, { count: 1, source: "Hedge Magic" }] : curseDice;
}

export function castingDice(dice: number, handful: Handful): Dice {
  const { extraDie, extraDice = [], curseDice } = handful;
  const unadded = neverAdded(handful);
  const extra = countIn(unadded);
  const count = dice + Number(extraDie === "dark-magic") + countIn(extraDice) + extra;
  const all = { label: "Casting Roll", count, sides: 10, extra };
  if (extraDice.length === 0 && !curseDice) return all;
  const told = unadded.map(({ count, source }) => ({ count, source: `${source}, never added` }));
  return Object.assign(all, { lent: extraDice.concat(told) });
}

const DARK_TOTAL = dropLowestWithoutExtra(1);

export function totalWith(extraDie: ExtraDie | null): Reading {
  return extraDie === "dark-magic" ? DARK_TOTAL : totalWithoutExtra;
}

/** What one die of a Casting Roll is. */
export interface Part {
  readonly face: number;
  readonly kind: "own" | "extra" | "never-added";
  /** What lent it, if anything did. */
  readonly source?: string;
  /** Whether it is the die that Dark Magic drops: the last of any that are alike. */
  readonly isDropped: boolean;
}

export function partsOf(handful: Handful, { faces, extra = 0 }: RolledDice): Part[] {
  const each = (kind: Part["kind"], lent: readonly LentDice[] = []) =>
    lent.flatMap(({ count, source }) => Array.from({ length: count }, () => ({ kind, source })));
  const lent = [...each("extra", handful.extraDice), ...each("never-added", neverAdded(handful))];
  const added = faces.slice(0, faces.length - extra);
  const dropped = handful.extraDie === "dark-magic" ? added.lastIndexOf(Math.min(...added)) : -1;
  return faces.map((face, place) => ({
    face,
    kind: "own",
    ...lent[place - (faces.length - lent.length)],
    isDropped: place === dropped,
  }));
}
