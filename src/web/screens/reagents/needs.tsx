import type { ReactElement, ReactNode } from "react";
import { isSame } from "../../../engine/data/patch.ts";
import { hemmedIn, missingFor, reagentNames } from "../../../rules/reagents/helpers.ts";
import type { Mage, Spell } from "../../../rules/reagents/index.ts";
import { Token } from "./drawings.tsx";

/** A spell's reagents by name. */
export function Recipe({ spell }: { readonly spell: Spell }): ReactNode {
  return reagentNames(spell.reagents).map((name, place) => (
    <span key={name}>
      {place > 0 && " + "}
      <Token reagent={spell.reagents[place] ?? name} /> {name}
    </span>
  ));
}

interface NeedsProps {
  readonly spell: Spell;
  readonly missing: readonly string[];
  readonly isHemmedIn: boolean;
  readonly isBegun: boolean;
}

function SpellNeeds({ spell, missing, isHemmedIn, isBegun }: NeedsProps): ReactNode {
  const tokens = spell.reagents.map((reagent, place) => ({
    reagent,
    place,
    isLacking: missing.length === spell.reagents.length || spell.reagents.lastIndexOf(missing[0] ?? "") === place,
  }));
  const bar = isHemmedIn ? "Barred by the zone" : missing.length > 0 && "On the Warp";
  return (
    <>
      {tokens.map(({ place, ...token }) => (
        <Token key={place} {...token} />
      ))}{" "}
      {isBegun && <b>Begun · </b>}
      {bar ? <span className="bad">{bar}</span> : reagentNames(spell.reagents).join(", ")}
    </>
  );
}

const drawn = new WeakMap<Spell, ReactElement<NeedsProps>>();

/**
 * One line for the picker: the reagents, and whatever stands in the spell's way. While it says the same it is the same
 * element, so a step does not draw 40 spells again.
 */
export function needsOf(mage: Mage, spell: Spell): ReactNode {
  const missing = missingFor(mage.reagents, spell);
  const props = { spell, missing, isHemmedIn: Boolean(hemmedIn(mage, spell)), isBegun: mage.begun === spell.name };
  if (!isSame(drawn.get(spell)?.props, props)) drawn.set(spell, <SpellNeeds {...props} />);
  return drawn.get(spell);
}
