import {
  type Checked,
  findListed,
  findNamed,
  isRefusal,
  lookUp,
  type Named,
  name,
  orThrow,
  possessive,
  type Refusal,
  refuse,
  replaceNamed,
  spellOf,
  withItem,
  type z,
} from "../../kit/index.ts";
import { NO_CARDS } from "./cards.ts";
import type { SpellCard } from "./spell.ts";
import { across, type Side, type SideIndex, type State } from "./state.ts";
import { isSlain, isWizard, type Wizard } from "./wizard.ts";

/** The fields that name one wizard's copy of a spell. */
export const spellChoice = { caster: name, spell: name };

export type SpellChoice = Checked<z.ZodObject<typeof spellChoice>>;

/** A spell card and the wizard who holds it. */
export interface Held {
  readonly caster: Wizard;
  readonly spell: SpellCard;
}

/** What is face up of a side, and so is the same in a view as in the state. */
export type Army = Pick<Side, "name" | "dwarfs" | "wizards">;

export interface FaceUp {
  readonly sides: readonly [Army, Army];
  readonly active: SideIndex;
}

export function activeSide({ sides, active }: State): Side {
  return sides[active];
}

export function otherSide({ sides, active }: State): Side {
  return sides[across(active)];
}

export function opponentOf({ sides: [first, second] }: State, { name }: Named): Side {
  return first.name === name ? second : first;
}

export function sideOf({ sides: [first, second] }: State, wizard: string): Side {
  return findNamed(first.wizards, wizard) ? first : second;
}

export function wizardsOf({ wizards }: Pick<Side, "wizards">): Wizard[] {
  return wizards.filter(isWizard);
}

export function everyWizard({ sides: [first, second] }: State): Wizard[] {
  return [...first.wizards, ...second.wizards];
}

export function spellCardsOf(wizards: readonly Wizard[]): Held[] {
  return wizards.flatMap((caster) => caster.spells.map((spell) => ({ caster, spell })));
}

export function spellsInPlay({ wizards }: Pick<Side, "wizards">): Held[] {
  return spellCardsOf(wizards).filter(({ spell }) => spell.inPlay);
}

export function namesOf({ caster, spell }: Held): SpellChoice {
  return { caster: caster.name, spell: spell.name };
}

/** For a name that the state holds, which its schema has vouched for. */
export function wizardCalled(state: State, name: string): Wizard {
  return orThrow(lookUp(everyWizard(state), name, "wizard"));
}

export function chosenWizard(side: Army, typed: string): Wizard | Refusal {
  return lookUp(side.wizards, typed, `wizard of ${possessive(side.name)}`);
}

export function chosenSpell(side: Army, choice: SpellChoice): Held | Refusal {
  const caster = chosenWizard(side, choice.caster);
  if (isRefusal(caster)) return caster;
  const spell = spellOf(caster, choice.spell);
  return isRefusal(spell) ? spell : { caster, spell };
}

export function unable(wizard: Wizard, clause: string): Refusal | null {
  if (isSlain(wizard)) return refuse(clause, "slain", `${wizard.name} has been slain.`);
  if (wizard.level > 0) return null;
  return refuse("BM11", "no-longer-a-wizard", `${wizard.name} is at level 0, and no longer counts as a wizard.`);
}

function changeSides(state: State, change: (side: Side) => Side): State {
  return { ...state, sides: [change(state.sides[0]), change(state.sides[1])] };
}

export function withHand(state: State, { name }: Named, hand: Side["hand"]): State {
  return changeSides(state, (side) => (side.name === name ? { ...side, hand } : side));
}

export function withoutHands(state: State): State {
  return changeSides(state, (side) => ({ ...side, hand: NO_CARDS }));
}

export function withWizard(state: State, wizard: Wizard): State {
  return changeSides(state, (side) => ({ ...side, wizards: replaceNamed(side.wizards, wizard) }));
}

export function changeSpells(state: State, change: (held: Held) => SpellCard): State {
  return changeSides(state, (side) => ({
    ...side,
    wizards: side.wizards.map((caster) => ({
      ...caster,
      spells: caster.spells.map((spell) => change({ caster, spell })),
    })),
  }));
}

export function isSameCard(one: Held, other: Held): boolean {
  return one.caster.name === other.caster.name && one.spell.name === other.spell.name;
}

export function markSpell(state: State, card: Held, marks: Partial<SpellCard>): State {
  const wizard = wizardCalled(state, card.caster.name);
  const spell = findListed(wizard.spells, card.spell.name);
  return spell
    ? withWizard(state, { ...wizard, spells: withItem(wizard.spells, spell, { ...spell, ...marks }) })
    : state;
}

export function withoutSpell(wizard: Wizard, { name }: Named): Wizard {
  return { ...wizard, spells: wizard.spells.filter((spell) => spell.name !== name) };
}
