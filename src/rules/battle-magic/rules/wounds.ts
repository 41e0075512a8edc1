import {
  type At,
  after,
  isRefusal,
  lookUp,
  name,
  possessive,
  type Refusal,
  refuse,
  whole,
} from "../../../kit/index.ts";
import { handOf } from "../cards.ts";
import type { Event } from "../events.ts";
import { type Basis, type Outcome, tableAction } from "../game.ts";
import { everyWizard, sideOf, withWizard, wizardCalled } from "../sides.ts";
import type { Side, State } from "../state.ts";
import { isSlain, isWizard, MOST_WOUNDS, type Wizard, withWoundsLeft, woundsLeft } from "../wizard.ts";
import { playCards } from "./deck.ts";
import { endSpells } from "./in-play.ts";
import { sideAction } from "./side-actions.ts";
import { castFirst, escapeFirst, waitingFor } from "./steps.ts";

export function die(state: State, { name }: Wizard): Outcome {
  const ended = endSpells({ ...state, justSlain: null }, "slain", ({ caster }) => caster.name === name); // BM8
  return after([{ type: "slain", wizard: name }], ended);
}

export function takeWounds(state: State, wizard: Wizard, wounds: number): Outcome {
  const { name } = wizard;
  const left = Math.max(0, woundsLeft(wizard) - wounds);
  const hurt = withWizard(state, withWoundsLeft(wizard, left));
  const wounded: Event = { type: "wounded", wizard: name, wounds, left };
  if (left > 0) return { state: hurt, events: [wounded] };
  if (!isWizard(wizard)) return after([wounded], die(hurt, wizard));
  // BM11: the side is asked, whatever it holds.
  const asked: Event = { type: "may-escape", wizard: name, side: sideOf(state, name).name };
  return { state: { ...hurt, justSlain: name }, events: [wounded, asked] };
}

function justSlainOf(side: Side, state: State): Wizard | Refusal {
  if (state.justSlain !== null && side.name === waitingFor(state)) return wizardCalled(state, state.justSlain);
  return refuse("BM11", "nobody-to-save", `No wizard of ${possessive(side.name)} has just been slain.`);
}

const ifJustSlain = (side: Side, { state }: At<Basis>) => (isRefusal(justSlainOf(side, state)) ? [] : [{}]);

/** BM11: Escape */
export const playEscape = sideAction("escape", {
  label: "Play Escape",
  listedFirst: true,
  offers: ifJustSlain,
  apply(side, _command, { state }) {
    const wizard = justSlainOf(side, state);
    if (isRefusal(wizard)) return wizard;
    const played = playCards(state, side, handOf({ escape: 1 }), "BM11");
    if (isRefusal(played)) return played;
    return {
      state: withWizard({ ...played, justSlain: null }, withWoundsLeft(wizard, 1)),
      events: [{ type: "escaped", wizard: wizard.name }],
    };
  },
});

export const accept = sideAction("accept", {
  label: "Let the wizard die",
  listedFirst: true,
  offers: ifJustSlain,
  apply(side, _command, { state }) {
    const wizard = justSlainOf(side, state);
    return isRefusal(wizard) ? wizard : die(state, wizard);
  },
});

/** What happens on the battlefield, which the GM reports. */
const battlefield = {
  fields: { wizard: name, wounds: whole(1, MOST_WOUNDS).optional().describe("How many Wounds") },
  offers: ({ state }: At<Basis>) => everyWizard(state).map(({ name }) => ({ wizard: name })),
};

function livingWizard(state: State, typed: string): Wizard | Refusal {
  const wizard = escapeFirst(state) ?? castFirst(state) ?? lookUp(everyWizard(state), typed, "wizard");
  return isRefusal(wizard) || !isSlain(wizard) ? wizard : refuse("BM11", "slain", `${wizard.name} has been slain.`);
}

export const wound = tableAction("wound", {
  ...battlefield,
  label: ({ wizard }) => ["Wound a wizard", wizard],
  apply(state, { wizard: typed, wounds = 1 }) {
    const wizard = livingWizard(state, typed);
    return isRefusal(wizard) ? wizard : takeWounds(state, wizard, wounds);
  },
});

export const heal = tableAction("heal", {
  ...battlefield,
  label: ({ wizard }) => ["Heal a wizard", wizard],
  apply(state, { wizard: typed, wounds = 1 }) {
    const wizard = livingWizard(state, typed);
    if (isRefusal(wizard)) return wizard;
    if (wizard.woundsLost === 0) return refuse("BM11", "unhurt", `${wizard.name} has no Wounds to heal.`);
    const regained = Math.min(wounds, wizard.woundsLost);
    const left = woundsLeft(wizard) + regained;
    return {
      state: withWizard(state, withWoundsLeft(wizard, left)),
      events: [{ type: "healed", wizard: wizard.name, wounds: regained, left }],
    };
  },
});
