import type * as z from "zod";
import { itemName } from "../engine/data/json.ts";
import { badInput, type Refusal } from "../engine/data/refusal.ts";
import { findNamed, type Named, nameKey } from "../text/names.ts";

/** Marks a field that the rules keep as play goes on. A form folds it away, and leaves it out for something new. */
export function setByPlay<Schema extends z.ZodType>(field: Schema): Schema {
  return field.meta({ setByPlay: true });
}

interface Talented extends Named {
  readonly talents: readonly (string | Named)[];
}

/** The places of the talents that are also earlier in the list. */
function repeatsOf(caster: Talented | undefined): number[] {
  const keys = caster?.talents.map((talent) => nameKey(itemName(talent) ?? "")) ?? [];
  return keys.flatMap((key, place) => (keys.indexOf(key) < place ? place : []));
}

/** Refuses an edit that gives a caster a talent twice. The schema cannot, since a stored table may hold one already. */
export function talentTwice(before: readonly Talented[], after: readonly Talented[]): Refusal | null {
  const problems = after.flatMap((caster, index) => {
    const repeats = repeatsOf(caster);
    const isWorse = repeats.length > repeatsOf(findNamed(before, caster.name) ?? before[index]).length;
    const message = "Is in this list already. A talent is held once.";
    return isWorse ? repeats.map((place) => ({ path: ["casters", index, "talents", place], message })) : [];
  });
  return problems.length > 0 ? badInput(problems) : null;
}
