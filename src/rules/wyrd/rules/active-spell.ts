import { lookUp, type Named, name, possessive, type Refusal } from "../../../kit/index.ts";
import type { ActiveSpell, Caster } from "../state.ts";

export function byName(a: Named, b: Named): number {
  return Number(a.name > b.name) - Number(a.name < b.name);
}

export function activeSpellOf(caster: Caster, typed: string): ActiveSpell | Refusal {
  return lookUp(caster.active, typed, `active spell of ${possessive(caster.name)}`);
}

export function withoutSpells(caster: Caster, spells: readonly ActiveSpell[]): Caster {
  return { ...caster, active: caster.active.filter((spell) => !spells.includes(spell)) };
}

/** Adds a spell, in place of its namesake if there is one. */
export function withSpell(caster: Caster, spell: ActiveSpell): Caster {
  return { ...caster, active: [...caster.active.filter((other) => other.name !== spell.name), spell].sort(byName) };
}

/** What the commands about one active spell have in common. */
export function aboutActiveSpell(deed: string) {
  return {
    fields: { spell: name },
    label: ({ spell }: { readonly spell: string }) => ["Active spells", spell, deed],
    offers: ({ active }: Caster) => active.map(({ name: spell }) => ({ spell })),
    listedBy: ["spell"],
  };
}
