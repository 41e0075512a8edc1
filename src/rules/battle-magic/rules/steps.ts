import { counted, possessive, type Refusal, refuse } from "../../../kit/index.ts";
import { CARD_NAMES } from "../cards.ts";
import { activeSide, otherSide, sideOf } from "../sides.ts";
import type { State } from "../state.ts";

export function waitingFor(state: State): string {
  const { step, justSlain } = state;
  if (justSlain !== null) return sideOf(state, justSlain).name;
  if (step.type === "keep") return state.sides[step.side].name;
  const isReply = step.type === "draw" || step.type === "counter" || step.type === "rebound";
  return (isReply ? otherSide(state) : activeSide(state)).name;
}

/** Completes "waiting for the side to …". */
export function taskOf({ step, justSlain }: Pick<State, "step" | "justSlain">): string {
  if (justSlain !== null) return `say whether ${justSlain} escapes`;
  switch (step.type) {
    case "winds":
      return "roll the winds";
    case "draw":
      return `draw ${counted(step.count, "card")}`;
    case "cast":
      return "cast a spell, or end the phase";
    case "counter":
      return `counter ${possessive(step.caster)} ${step.spell}, or let it through`;
    case "reinforce":
      return `say how much Power reinforces ${step.spell} against ${CARD_NAMES[step.card]}`;
    case "rebound":
      return `say which spell ${step.wizard} casts by Rebound`;
    case "dispel":
      return "dispel another spell in play, or end the phase";
    case "keep":
      return "choose the cards to keep";
  }
}

/** A refusal that says what must happen first. It reads nothing from either hand. */
export function notNow(state: State, clause: string, code: string): Refusal {
  return refuse(clause, code, `The table is waiting for ${waitingFor(state)} to ${taskOf(state)}.`);
}

export function escapeFirst(state: State): Refusal | null {
  return state.justSlain === null ? null : notNow(state, "BM11", "escape-first");
}

/** Nothing comes between a cast and its result. */
export function castFirst(state: State): Refusal | null {
  const { type } = state.step;
  return type === "counter" || type === "reinforce" || type === "rebound" ? notNow(state, "BM4", "cast-first") : null;
}
