import {
  counted,
  modifiersOf,
  ownAdjustments,
  possessive,
  type RollId,
  type Scene,
  signed,
  totalOf,
  worked,
} from "../../../kit/index.ts";
import { CARD_NAMES, cardList } from "../cards.ts";
import type { Duellist, Ending, Event, Target } from "../events.ts";
import type { BattleMagic } from "../game.ts";
import type { Adjusted } from "../rules/rulings.ts";
import { costUpTo, type Duration } from "../spell.ts";

const STAYS: Readonly<Record<Duration, string>> = {
  instant: "",
  "lasts-1-turn": ", and Lasts 1 Turn",
  "remains-in-play": ", and Remains in Play",
};

const ENDINGS: Readonly<Record<Ending, string>> = {
  expired: "has lasted its turn, and ends",
  dismissed: "is ended by its owner",
  dispelled: "is dispelled",
  drained: "drains away",
  slain: "ends with its wizard",
};

/** ", at +2 (high ground)", or nothing. */
export function adjustedName(given: Adjusted): string {
  return modifiersOf(ownAdjustments(given))
    .map(({ amount, source }) => `, at ${signed(amount)} (${source})`)
    .join("");
}

function cardCount(count: number): string {
  return count === 0 ? "no cards" : counted(count, "card");
}

function faceOf(roll: RollId, scene: Scene<BattleMagic>): number {
  return scene.dice(roll).faces[0] ?? 0;
}

function counterSum(face: number, succeeded: boolean, { base, modifiers }: Target): string {
  const isNatural = succeeded !== face >= base + totalOf(modifiers);
  const aside = isNatural ? `, but a natural ${face} always ${succeeded ? "succeeds" : "fails"}` : "";
  return `the d6 shows ${face}, needing ${worked([base], modifiers)}${aside}`;
}

function duelSum({ wizard, level, roll }: Duellist, scene: Scene<BattleMagic>): string {
  return `${possessive(wizard)} ${worked(scene.dice(roll).faces, [{ amount: level, source: "level" }])}`;
}

export function narrate(event: Event, scene: Scene<BattleMagic>): string {
  switch (event.type) {
    case "winds":
      return `${event.side} rolls the winds of magic: ${worked(scene.dice(event.roll).faces)}.`;
    case "deck-short":
      return `The deck has ${event.count > 0 ? "only " : ""}${cardCount(event.count)} to deal.`;
    case "dealt":
      return `${event.side} is dealt ${cardCount(event.count)}${event.holds > event.count ? `, and holds ${event.holds}` : ""}.`;
    case "dealt-cards":
      return `${event.side} picks up, in secret, ${cardList(event.cards)}.`;
    case "declared":
      return `${event.caster} casts ${event.spell} with ${event.paid.power > 0 ? cardList(event.paid) : "Total Power"}.`;
    case "allowed":
      return `${event.side} lets ${event.spell} through.`;
    case "countered": {
      const cards = `${CARD_NAMES[event.card]}${event.boost > 0 ? ` and ${event.boost} Power` : ""}`;
      const needs = event.needs === null ? "" : `, and needs ${event.needs}+`;
      return `${event.dispeller ?? event.side} counters ${event.spell} with ${cards}${adjustedName(event)}${needs}.`;
    }
    case "scroll-read":
      return `${event.dispeller} reads a scroll against ${event.spell}, and has ${event.left || "none"} left.`;
    case "reinforced":
      if (event.power === 0) return `${event.caster} does not reinforce ${event.spell}.`;
      return `${event.caster} reinforces ${event.spell} with ${event.power} Power.`;
    case "counter-roll": {
      const sum = counterSum(faceOf(event.roll, scene), event.succeeded, event);
      return `${possessive(event.dispeller ?? event.side)} ${CARD_NAMES[event.card]} ${event.succeeded ? "succeeds" : "fails"}: ${sum}.`;
    }
    case "cast":
      return `${possessive(event.caster)} ${event.spell} takes effect${STAYS[event.duration]}.`;
    case "stopped":
      return `${possessive(event.caster)} ${event.spell} is stopped.`;
    case "spell-ended":
      return `${possessive(event.caster)} ${event.spell} ${ENDINGS[event.ending]}.`;
    case "may-rebound":
      return `${event.wizard} may cast back a spell of ${costUpTo(event.mostCost)}.`;
    case "cannot-rebound":
      return `${event.wizard} has no spell of ${costUpTo(event.mostCost)} to cast back.`;
    case "rebounded":
      return `${event.caster} casts ${event.spell} by Rebound, free and with no counter.`;
    case "rebound-forgone":
      return `${event.wizard} casts nothing back.`;
    case "destroyed":
    case "not-destroyed": {
      const fate = event.type === "destroyed" ? "is removed from the game" : "is not destroyed";
      return `${possessive(event.caster)} ${event.spell} ${fate}: the d6 shows ${faceOf(event.roll, scene)}, needing ${event.needs}.`;
    }
    case "mental-duel": {
      const result = event.loser ? `${event[event.loser].wizard} loses the Mental Duel` : "The Mental Duel is a tie";
      return `${result}: ${duelSum(event.dispeller, scene)} against ${duelSum(event.caster, scene)}.`;
    }
    case "drained":
      return "The magic drains away: the phase ends, and both hands go back to the deck.";
    case "level-lost":
    case "level-kept": {
      const fall = event.level > 0 ? `falls to level ${event.level}` : "falls to level 0, and is no longer a wizard";
      const sum = `the d6 shows ${faceOf(event.roll, scene)}, and ${event.from} or more costs a level`;
      return `${event.wizard} ${event.type === "level-lost" ? fall : `stays at level ${event.level}`}: ${sum}.`;
    }
    case "spell-lost":
      return `${event.caster} loses the spell ${event.spell}.`;
    case "wounded":
      return `${event.wizard} takes ${counted(event.wounds, "Wound")}, and has ${event.left || "none"} left.`;
    case "healed":
      return `${event.wizard} regains ${counted(event.wounds, "Wound")}, and now has ${event.left}.`;
    case "may-escape":
      return `${event.wizard} is slain, unless ${event.side} plays Escape.`;
    case "escaped":
      return `${event.wizard} is saved by Escape, and lives on with 1 Wound.`;
    case "slain":
      return `${event.wizard} dies.`;
    case "finished":
      return `${event.side} ends its magic phase.`;
    case "kept":
      return `${event.side} keeps ${cardCount(event.count)}${event.returned > 0 ? `, and returns ${event.returned}` : ""}.`;
    case "kept-cards":
      return `${event.side} now holds, in secret, ${cardList(event.cards)}.`;
    case "turn-passed":
      return `The turn passes to ${event.side}.`;
  }
}
