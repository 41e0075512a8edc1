import { isRefusal, possessive, type Refusal, refuse } from "../../../kit/index.ts";
import type { Ending, Event } from "../events.ts";
import type { Outcome } from "../game.ts";
import {
  activeSide,
  changeSpells,
  chosenSpell,
  everyWizard,
  type Held,
  isSameCard,
  markSpell,
  namesOf,
  type SpellChoice,
  spellCardsOf,
  spellChoice,
  spellsInPlay,
} from "../sides.ts";
import type { Side, State } from "../state.ts";
import { sideAction } from "./side-actions.ts";
import { castFirst, escapeFirst } from "./steps.ts";

// BM8
export function takeEffect(state: State, held: Held): Outcome {
  const { duration } = held.spell;
  return {
    state: markSpell({ ...state, step: { type: "cast" } }, held, {
      castThisTurn: true,
      inPlay: duration !== "instant",
    }),
    events: [{ type: "cast", ...namesOf(held), duration }],
  };
}

/** Takes from play each spell that `ends` picks. */
export function endSpells(state: State, ending: Ending, ends: (held: Held) => boolean): Outcome {
  const isEnding = (held: Held) => held.spell.inPlay && ends(held);
  const ended = spellCardsOf(everyWizard(state)).filter(isEnding);
  if (ended.length === 0) return { state, events: [] };
  return {
    state: changeSpells(state, (held) =>
      isEnding(held) ? { ...held.spell, inPlay: false, triedThisTurn: false } : held.spell,
    ),
    events: ended.map((held): Event => ({ type: "spell-ended", ...namesOf(held), ending })),
  };
}

/** BM8: as the active side's phase begins. */
export function expireSpells(state: State): Outcome {
  const { wizards } = activeSide(state);
  return endSpells(
    state,
    "expired",
    ({ caster, spell }) => spell.duration === "lasts-1-turn" && wizards.includes(caster),
  );
}

export function spellInPlay(side: Side, choice: SpellChoice, clause: string): Held | Refusal {
  const held = chosenSpell(side, choice);
  if (isRefusal(held) || held.spell.inPlay) return held;
  return refuse(clause, "not-in-play", `${possessive(held.caster.name)} ${held.spell.name} is not in play.`);
}

/** BM8: on either side's turn. */
export const endSpell = sideAction("end-spell", {
  fields: spellChoice,
  label: ({ caster, spell }) => ["End a spell", `${possessive(caster)} ${spell}`],
  offers: (side) => spellsInPlay(side).map(namesOf),
  apply(side, command, { state }) {
    const own = escapeFirst(state) ?? castFirst(state) ?? spellInPlay(side, command, "BM8");
    return isRefusal(own) ? own : endSpells(state, "dismissed", (held) => isSameCard(held, own));
  },
});
