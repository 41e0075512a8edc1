import type { Game, RuleSet } from "../../engine/contract/rule-set.ts";
import type { SpellHolder } from "../../engine/contract/spellbook.ts";
import { castersIn } from "../../kit/casters.ts";
import { findNamed, type Named, sameName } from "../../text/names.ts";

// Not beside the other name helpers: making a collator would add about 14 ms to the start of every command.
const ALPHABET = new Intl.Collator(undefined, { numeric: true });

export function inOrder(items: readonly Named[]): Named[] {
  return items.toSorted((a, b) => ALPHABET.compare(a.name, b.name));
}

/** Tells whether a spell names a college, or the like, that is not this holder's. */
export function foreignTo(
  { roster }: RuleSet,
  state: Game["state"],
  { name, path }: SpellHolder,
): (spell: Named) => boolean {
  const caster = findNamed(castersIn(state), name) ?? {};
  const own = Object.entries(roster?.memberships ?? {}).map(([key, list]) => ({
    key,
    group: `${path[0] === list ? name : (Reflect.get(caster, key) ?? "")}`,
  }));
  return (spell) => own.some(({ key, group }) => !sameName(Reflect.get(spell, key) ?? group, group));
}
