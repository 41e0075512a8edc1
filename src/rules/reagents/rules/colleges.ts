import {
  eachNameOnce,
  findListed,
  findNamed,
  findTyped,
  isRefusal,
  lookUp,
  possessive,
  type Refusal,
  refuse,
} from "../../../kit/index.ts";
import type { Mage } from "../mage.ts";
import type { College, Lesson, Spell, Ware } from "../spell.ts";
import type { State } from "../state.ts";

/** RG1 */
export function collegeOf({ colleges }: State, { name, college }: Mage): College | Refusal {
  const found = college === null ? undefined : findNamed(colleges, college);
  const fault =
    college === null ? `${name} has no college` : `The table does not list ${possessive(name)} college, ${college}`;
  return found ?? refuse("RG1", "no-college", `${fault}, so there is nothing to learn or buy.`);
}

/** What a mage's college has for sale, which is nothing if the table does not list it. */
export function onSaleTo(state: State, mage: Mage): Pick<College, "spells" | "reagents"> {
  const college = collegeOf(state, mage);
  return isRefusal(college) ? { spells: [], reagents: [] } : college;
}

/** RG1 */
export function taughtBy({ colleges }: State, college: College, typed: string): Lesson | Refusal {
  const spell = findListed(college.spells, typed) ?? lookUp(college.spells, typed, `spell of ${college.name}`);
  if (!isRefusal(spell)) return spell;
  const other = colleges.find(({ spells }) => findTyped(spells, typed));
  return other ? refuse("RG1", "other-college", `${typed} is a spell of ${other.name}, not ${college.name}.`) : spell;
}

export function soldBy(college: College, typed: string): Ware | Refusal {
  return findListed(college.reagents, typed) ?? lookUp(college.reagents, typed, `reagent of ${college.name}`);
}

/** The reagents that a college's spells need, or any others that are `known`, and that it has no price for. */
export function unsoldBy({ reagents, spells }: College, known: readonly Spell[] = []): string[] {
  const needed = [...spells, ...known].flatMap((spell) => spell.reagents.map((name) => ({ name })));
  return eachNameOnce([...reagents, ...needed])
    .slice(reagents.length)
    .map(({ name }) => name);
}
