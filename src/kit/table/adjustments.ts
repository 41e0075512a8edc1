import * as z from "zod";
import type { LentDice } from "../../chance/chance.ts";
import type { RollKind } from "../../engine/contract/rulings.ts";
import { isRefusal, type Refusal, refuse } from "../../engine/data/refusal.ts";
import { type Checked, name, oneOf } from "../../engine/data/schemas.ts";
import type { Modifier } from "../../text/words.ts";
import { type Acted, andThen } from "../casters.ts";
import {
  type Amounts,
  type Bearer,
  curseDice,
  DICE_KINDS,
  type DiceKind,
  extraDice,
  MOST_EXTRA_DICE,
  MOST_ITEMS,
  modifier,
} from "./belongings.ts";
import { diceAlone, endConditions, withConditions } from "./conditions.ts";
import type { Ruled, TableEvent } from "./events.ts";
import { spendUse, usableItem } from "./items.ts";

/** TB1, TB2: what an `adjusted` action adds to its command. */
export const adjustingFields = {
  modifier: modifier.optional(),
  reason: name.optional().describe("Why the roll is adjusted"),
  using: z.array(name).max(MOST_ITEMS).optional().describe("The items that are used"),
};

export type Adjusting = Checked<z.ZodObject<typeof adjustingFields>> & Amounts;

/** What one source adds to a roll. A cast that takes several steps keeps these in its state. */
export const adjustmentSchema = z.strictObject({
  source: name,
  from: oneOf(["item", "condition"]).optional(),
  modifier: modifier.optional(),
  extraDice: extraDice.optional(),
  curseDice: curseDice.optional(),
});

export type Adjustment = Checked<typeof adjustmentSchema>;

function amountsOf(given: Amounts, dice: readonly DiceKind[]): Amounts {
  const amounts: Partial<Record<keyof Amounts, number>> = {};
  for (const key of ["modifier" as const, ...dice]) if (given[key]) amounts[key] = given[key];
  return amounts;
}

function addsSomething(amounts: Amounts): boolean {
  return Boolean(amounts.modifier) || DICE_KINDS.some((kind) => amounts[kind]);
}

/** The part of a command that adjusts its roll, to be given again with another stake. */
export function adjustingOf(command: object): Adjusting {
  return Object.fromEntries(
    Object.entries(command).filter(([key]) => key in adjustingFields || DICE_KINDS.includes(key as DiceKind)),
  );
}

/** TB3, TB4: what a caster's conditions add to a roll, unasked. */
export function conditionsOn({ conditions = [] }: Bearer, on: RollKind, dice: readonly DiceKind[] = []): Adjustment[] {
  return conditions
    .filter((condition) => (condition.on ?? "cast") === on)
    .map((condition): Adjustment => ({ source: condition.name, from: "condition", ...amountsOf(condition, dice) }))
    .filter(addsSomething);
}

export const UNADJUSTED: readonly Adjustment[] = [];

/** TB1: what a command itself adds to its roll, under its reason. */
export function ownAdjustments(given: Adjusting, dice: readonly DiceKind[] = []): Adjustment[] {
  return addsSomething(given) ? [{ source: given.reason ?? "ruling", ...amountsOf(given, dice) }] : [];
}

/** TB1: a roll's adjustments from every source: the command's own, the items that it names, and then conditions. */
export function adjustmentsOf(
  caster: Bearer,
  given: Adjusting,
  on: RollKind,
  dice: readonly DiceKind[] = [],
): readonly Adjustment[] | Refusal {
  if (!caster.conditions && !given.using && !addsSomething(given)) return UNADJUSTED;
  const all = ownAdjustments(given, dice);
  for (const typed of given.using ?? []) {
    const item = usableItem(caster, typed, on, dice);
    if (isRefusal(item)) return item;
    if (all.some(({ source, from }) => from && source === item.name))
      return refuse("TB2", "named-twice", `${item.name} can be used only once in a roll.`);
    all.push({ source: item.name, from: "item", ...amountsOf(item, dice) });
  }
  all.push(...conditionsOn(caster, on, dice));
  const most = Math.max(0, ...dice.map((kind) => diceLent(all, kind)));
  if (most <= MOST_EXTRA_DICE) return all;
  return refuse(
    "TB1",
    "too-many-extra-dice",
    `A roll takes ${MOST_EXTRA_DICE} extra dice at most, and this has ${most}.`,
  );
}

/** TB3: a condition for the next roll ends, but for any dice of its that this roll could not take. */
function spendCondition<Caster extends Bearer>(caster: Caster, adjustment: Adjustment): Ruled<Caster> {
  const { conditions = [] } = caster;
  const spent = conditions.find(({ name, nextRoll }) => nextRoll && name === adjustment.source);
  if (!DICE_KINDS.some((kind) => spent?.[kind] && !adjustment[kind]))
    return endConditions(caster, (one) => one === spent, "roll");
  const left = conditions.map((one) => (one === spent ? diceAlone(one) : one));
  return { caster: withConditions(caster, left), events: [] };
}

/** Once their dice are rolled or lost: each item spends a use (TB2), and a condition for the next roll ends. */
export function spendAdjustments<Caster extends Bearer, Event>(
  acted: Acted<Caster, Event>,
  adjustments: readonly Adjustment[],
): Acted<Caster, Event | TableEvent> {
  const spend = (caster: Caster, adjustment: Adjustment): Ruled<Caster> => {
    if (adjustment.from === "item") return spendUse(caster, adjustment.source);
    return adjustment.from ? spendCondition(caster, adjustment) : { caster, events: [] };
  };
  return adjustments.reduce<Acted<Caster, Event | TableEvent>>(
    (sofar, adjustment) => andThen(sofar, (caster) => spend(caster, adjustment)),
    acted,
  );
}

/** The terms that adjustments add to a sum. */
export function modifiersOf(adjustments: readonly Adjustment[]): Modifier[] {
  return adjustments.map(({ source, modifier: amount = 0 }) => ({ amount, source })).filter(({ amount }) => amount);
}

/** The dice of one kind, by source, in the order in which they are rolled. */
export function lentBy(adjustments: readonly Adjustment[], kind: DiceKind): LentDice[] {
  return adjustments.map(({ source, [kind]: count = 0 }) => ({ count, source })).filter(({ count }) => count);
}

export function diceLent(adjustments: readonly Adjustment[], kind: DiceKind): number {
  return adjustments.reduce((sum, { [kind]: count = 0 }) => sum + count, 0);
}

/** The faces of lent dice as terms of a sum, so that each is named in it: "4 (extra die, Scroll)". */
export function lentFaces(lent: readonly LentDice[], faces: readonly number[]): Modifier[] {
  const sources = lent.flatMap(({ count, source }) => Array<string>(count).fill(`extra die, ${source}`));
  return sources.map((source, place) => ({ amount: faces[place] ?? 0, source }));
}
