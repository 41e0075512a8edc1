import {
  after,
  type Chance,
  isRefusal,
  name,
  possessive,
  type Refusal,
  refuse,
  spellOf,
  total,
} from "../../../kit/index.ts";
import type { Event } from "../events.ts";
import type { Outcome } from "../game.ts";
import { type Held, namesOf, withoutSpell, withWizard, wizardCalled } from "../sides.ts";
import type { State } from "../state.ts";
import type { Wizard } from "../wizard.ts";
import { notReady } from "./casting.ts";
import { takeEffect } from "./in-play.ts";
import { stepAction } from "./side-actions.ts";
import { takeWounds } from "./wounds.ts";

const DESTROYS_FROM = 4;

function cannotRebound(held: Held, mostCost: number): Refusal | null {
  const { name, cost } = held.spell;
  if (cost <= mostCost) return notReady(held);
  return refuse("BM11", "costs-too-much", `${name} costs ${cost}, and the spell that was stopped cost ${mostCost}.`);
}

// BM11: Rebound
export function offerRebound(state: State, caster: Wizard, mostCost: number): Outcome {
  const offer = { wizard: caster.name, mostCost };
  // Spell cards lie face up, so passing over this step gives nothing away.
  if (caster.spells.every((spell) => cannotRebound({ caster, spell }, mostCost))) {
    return { state, events: [{ type: "cannot-rebound", ...offer }] };
  }
  return { state: { ...state, step: { type: "rebound", ...offer } }, events: [{ type: "may-rebound", ...offer }] };
}

export const rebound = stepAction("rebound", {
  clause: "BM11",
  during: ["rebound"],
  fields: { spell: name },
  label: ({ spell }) => `Cast ${spell} by Rebound`,
  offers: (_side, { state, step }) => wizardCalled(state, step.wizard).spells.map(({ name }) => ({ spell: name })),
  apply(_side, command, { state, step }) {
    const caster = wizardCalled(state, step.wizard);
    const spell = spellOf(caster, command.spell);
    if (isRefusal(spell)) return spell;
    const held = { caster, spell };
    return (
      cannotRebound(held, step.mostCost) ?? after([{ type: "rebounded", ...namesOf(held) }], takeEffect(state, held))
    );
  },
});

export const forgo = stepAction("forgo", {
  clause: "BM11",
  during: ["rebound"],
  label: "Cast nothing",
  apply: (_side, _command, { state, step }) => ({
    state: { ...state, step: { type: "cast" } },
    events: [{ type: "rebound-forgone", wizard: wizardCalled(state, step.wizard).name }],
  }),
});

// BM11: Destroy Spell
export function destroySpell(state: State, held: Held, chance: Chance): Outcome {
  const roll = chance.roll({ label: `Destroying ${held.spell.name}`, count: 1, sides: 6 });
  const destroyed = roll.atLeast(total, DESTROYS_FROM);
  return {
    state: destroyed ? withWizard(state, withoutSpell(held.caster, held.spell)) : state,
    events: [
      { type: destroyed ? "destroyed" : "not-destroyed", ...namesOf(held), roll: roll.id, needs: DESTROYS_FROM },
    ],
  };
}

// BM11: Mental Duel
export function mentalDuel(state: State, dispeller: Wizard, caster: Wizard, chance: Chance): Outcome {
  const rollFor = ({ name }: Wizard) => chance.roll({ label: `${possessive(name)} Mental Duel`, count: 1, sides: 6 });
  const [attack, defence] = [rollFor(dispeller), rollFor(caster)];
  const tying = attack.value(total) + dispeller.level - caster.level;
  const loser = defence.atMost(total, tying - 1) ? "caster" : defence.atMost(total, tying) ? null : "dispeller";
  const event: Event = {
    type: "mental-duel",
    dispeller: { wizard: dispeller.name, level: dispeller.level, roll: attack.id },
    caster: { wizard: caster.name, level: caster.level, roll: defence.id },
    loser,
  };
  return loser ? after([event], takeWounds(state, { dispeller, caster }[loser], 1)) : { state, events: [event] };
}
