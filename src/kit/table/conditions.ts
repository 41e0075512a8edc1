import { isRefusal, lookUp, type Refusal, refuse } from "../../engine/data/refusal.ts";
import { MOST_IN_NAME } from "../../engine/data/schemas.ts";
import { type Named, nameKey } from "../../text/names.ts";
import { possessive } from "../../text/words.ts";
import { type Bearer, type Condition, DICE_KINDS, MOST_CONDITIONS } from "./belongings.ts";
import type { Ending, Ruled } from "./events.ts";

/** "Ward", or while that is taken "Ward (2)", and so on. */
export function unusedName(taken: readonly Named[], wanted: string): string {
  const used = new Set(taken.map((other) => nameKey(other.name)));
  let candidate = wanted;
  for (let copy = 2; used.has(nameKey(candidate)); copy++) {
    const suffix = ` (${copy})`;
    candidate = wanted.slice(0, MOST_IN_NAME - suffix.length).trimEnd() + suffix;
  }
  return candidate;
}

/** An empty list is left out, so that a caster whose conditions have ended is as they were before. */
export function withConditions<Caster extends Bearer>(caster: Caster, conditions: readonly Condition[]): Caster {
  const { conditions: _, ...without } = caster;
  return (conditions.length > 0 ? { ...caster, conditions } : without) as Caster;
}

/** TB3. One of the same name stays, and the two add up. */
export function addCondition<Caster extends Bearer>(
  caster: Caster,
  given: Condition,
  type: "condition-added" | "spell-lasts" = "condition-added",
): Ruled<Caster> | Refusal {
  const { conditions = [] } = caster;
  if (conditions.length >= MOST_CONDITIONS) {
    const message = `${caster.name} has ${MOST_CONDITIONS} conditions, which is the most. End one first.`;
    return refuse("TB3", "too-many-conditions", message);
  }
  const condition = { ...given, name: unusedName(conditions, given.name) };
  return {
    caster: withConditions(caster, [...conditions, condition]),
    events: [{ type, caster: caster.name, condition }],
  };
}

/** What a condition is called and how long it lasts, with its dice and nothing else that it does. */
export function diceAlone(condition: Condition): Condition {
  const keys: readonly string[] = ["name", "text", "rounds", "minutes", "untilRest", "nextRoll", ...DICE_KINDS];
  return Object.fromEntries(Object.entries(condition).filter(([key]) => keys.includes(key))) as Condition;
}

export function endConditions<Caster extends Bearer>(
  caster: Caster,
  isOver: (condition: Condition) => unknown,
  by: Ending,
): Ruled<Caster> {
  const { conditions = [] } = caster;
  const over = conditions.filter(isOver);
  if (over.length === 0) return { caster, events: [] };
  return {
    caster: withConditions(
      caster,
      conditions.filter((condition) => !over.includes(condition)),
    ),
    events: over.map(({ name }) => ({ type: "condition-ended", caster: caster.name, name, by })),
  };
}

/** TB3 */
export function endCondition<Caster extends Bearer>(caster: Caster, typed: string): Ruled<Caster> | Refusal {
  const meant = lookUp(caster.conditions ?? [], typed, `condition of ${possessive(caster.name)}`);
  return isRefusal(meant) ? meant : endConditions(caster, (condition) => condition === meant, "choice");
}
