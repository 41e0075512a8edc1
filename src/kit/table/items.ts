import type { RollKind } from "../../engine/contract/rulings.ts";
import { isRefusal, lookUp, type Refusal, refuse } from "../../engine/data/refusal.ts";
import { findNamed, replaceNamed } from "../../text/names.ts";
import { possessive } from "../../text/words.ts";
import { type Bearer, DICE_KINDS, type DiceKind, type Item } from "./belongings.ts";
import type { Ruled } from "./events.ts";

const ROLL_NAMES: Readonly<Record<RollKind, string>> = { cast: "the roll that casts a spell", test: "a test" };

/** The item of this name, if it can adjust a roll that takes these kinds of dice. */
export function usableItem(caster: Bearer, typed: string, on: RollKind, dice: readonly DiceKind[]): Item | Refusal {
  const item = lookUp(caster.items ?? [], typed, `item of ${possessive(caster.name)}`);
  if (isRefusal(item)) return item;
  const { name, uses, daily, on: meantFor = "cast" } = item;
  if (uses === 0) return refuse("TB2", "no-uses-left", `${name} has no uses left${daily ? " until a rest" : ""}.`);
  if (meantFor !== on)
    return refuse("TB4", "wrong-roll", `${name} adjusts ${ROLL_NAMES[meantFor]}, and this is ${ROLL_NAMES[on]}.`);
  if (DICE_KINDS.some((kind) => item[kind] && !dice.includes(kind)))
    return refuse("TB1", "dice-are-fixed", `${name} lends dice, and no more can be added to this roll.`);
  return item;
}

/** TB2. An item that has since been edited away, or used up, has nothing to spend. */
export function spendUse<Caster extends Bearer>(caster: Caster, name: string): Ruled<Caster> {
  const { items = [] } = caster;
  const item = findNamed(items, name);
  if (!item?.uses) return { caster, events: [] };
  const left = item.uses - 1;
  const spent = { ...item, uses: left, ...(item.daily && { usesADay: Math.max(item.usesADay ?? 0, item.uses) }) };
  return {
    caster: { ...caster, items: replaceNamed(items, spent) },
    events: [{ type: "item-used", caster: caster.name, item: item.name, left }],
  };
}

export function awaitsRest({ daily, uses, usesADay }: Item): boolean {
  return Boolean(daily && usesADay) && uses !== undefined;
}

function refreshed({ usesADay = 0, ...item }: Item): Item & { readonly uses: number } {
  return { ...item, uses: Math.max(item.uses ?? 0, usesADay) };
}

/** TB2 */
export function refreshItems<Caster extends Bearer>(caster: Caster): Ruled<Caster> {
  const { items = [] } = caster;
  const fresh = items.filter(awaitsRest).map(refreshed);
  if (fresh.length === 0) return { caster, events: [] };
  return {
    caster: { ...caster, items: fresh.reduce<readonly Item[]>(replaceNamed, items) },
    events: fresh.map(({ name, uses }) => ({ type: "item-refreshed", caster: caster.name, item: name, left: uses })),
  };
}
