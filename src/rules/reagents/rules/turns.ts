import { after, combatActions, forEachCaster, possessive, type Refusal, refuse } from "../../../kit/index.ts";
import type { Event } from "../events.ts";
import { action, type Basis, type Outcome, tableAction } from "../game.ts";
import type { Mage, Turn } from "../mage.ts";
import type { State } from "../state.ts";

export function outOfCombat(combat: boolean): Refusal | null {
  return combat ? null : refuse("RG4", "not-in-combat", "There is no combat going on.");
}

/** Why a mage can take no action this turn. */
export function turnUsed({ name, turn, begun }: Mage): Refusal | null {
  if (turn === "ready") return null;
  if (turn === "lost" || turn === "reeling") {
    return refuse("RG14", "turn-lost", `${name} loses ${turn === "lost" ? "this" : "the next"} turn to the Warp.`);
  }
  if (turn === "picked-up")
    return refuse("RG9", "picked-up", `${name} picked up a weapon, and may only move this turn.`);
  if (begun) return refuse("RG8", "first-turn", `${name} has spent this turn beginning ${begun}.`);
  return refuse("RG4", "turn-over", `${possessive(name)} turn is over.`);
}

/** RG8 */
function abandoning(mage: Mage): Outcome {
  if (!mage.begun) return { caster: mage, events: [] };
  return { caster: { ...mage, begun: null }, events: [{ type: "abandoned", caster: mage.name, spell: mage.begun }] };
}

/** RG4: a turn holds one action. Outside combat each action is a turn of its own, so none is marked as used. */
export function takeAction(mage: Mage, combat: boolean, turn: Turn = "over"): Outcome {
  return abandoning(combat ? { ...mage, turn } : mage);
}

export const act = action("act", {
  label: "Do something else",
  apply(mage, _, { state: { combat } }) {
    const { caster, events } = takeAction(mage, combat);
    return (
      outOfCombat(combat) ?? turnUsed(mage) ?? { caster, events: [...events, { type: "acted", caster: mage.name }] }
    );
  },
});

/** The mage with nothing left over from a fight. */
export function atRest(mage: Mage): Mage {
  return { ...mage, inControlZone: false, turn: "ready", begun: null, failedCheck: null };
}

/** TB5: a rest outlasts a turn that the Warp has taken. It restores neither Wounds nor Fate, any more than camp does. */
export function recover(mage: Mage): Outcome {
  return { caster: { ...mage, turn: "ready" }, events: [] };
}

function freshTurn(mage: Mage): Outcome {
  if (mage.turn === "ready") return abandoning(mage); // RG8: the second turn has gone by
  if (mage.turn !== "reeling") return { caster: { ...mage, turn: "ready" }, events: [] };
  return { caster: { ...mage, turn: "lost" }, events: [{ type: "sitting-out", caster: mage.name }] }; // RG14
}

export const nextTurn = tableAction("next-turn", {
  label: "Next turn",
  offers: ({ state: { combat, casters } }) => (combat || casters.some(({ turn }) => turn !== "ready") ? [{}] : []),
  apply: (state) => after([{ type: "new-turn" }], forEachCaster<State, Event>(state, freshTurn)),
});

function standDown(mage: Mage): Outcome {
  const { caster, events } = abandoning({ ...mage, inControlZone: false });
  return after(events, freshTurn(caster));
}

export const { startCombat, endCombat } = combatActions<Basis>({
  clause: "RG4",
  outOfCombat,
  onStart: (state) =>
    state.place === "camp"
      ? refuse("RG11", "in-camp", "There is no fighting in camp. Set out first.")
      : { state, events: [] },
  onEnd: (state) => forEachCaster(state, standDown),
});
