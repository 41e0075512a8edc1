import { after, isRefusal, possessive, type Refusal, refuse, z } from "../../../kit/index.ts";
import { type Hand, handOf } from "../cards.ts";
import type { Event } from "../events.ts";
import type { Outcome } from "../game.ts";
import type { Options } from "../options.ts";
import {
  activeSide,
  chosenSpell,
  type Held,
  markSpell,
  namesOf,
  type SpellChoice,
  spellCardsOf,
  spellChoice,
  unable,
} from "../sides.ts";
import type { State } from "../state.ts";
import { playCards } from "./deck.ts";
import { takeEffect } from "./in-play.ts";
import { stepAction } from "./side-actions.ts";

// BM3
export function priceOf(cost: number, totalPower: boolean): Hand {
  return handOf(totalPower ? { "total-power": 1 } : { power: cost });
}

/** Why a spell card cannot be cast, whatever is paid for it. */
export function notReady({ caster, spell }: Held): Refusal | null {
  const card = `${possessive(caster.name)} ${spell.name}`;
  if (spell.inPlay) return refuse("BM8", "already-in-play", `${card} is already in play.`);
  if (spell.castThisTurn) return refuse("BM9", "already-cast", `${card} cannot be cast again this turn.`);
  return null;
}

export function declare(state: State, choice: SpellChoice, totalPower: boolean, options: Options): Outcome | Refusal {
  const side = activeSide(state);
  const held = chosenSpell(side, choice);
  if (isRefusal(held)) return held;
  const paid = priceOf(held.spell.cost, totalPower);
  const played = unable(held.caster, "BM3") ?? notReady(held) ?? playCards(state, side, paid, "BM3");
  if (isRefusal(played)) return played;

  const events: Event[] = [{ type: "declared", ...namesOf(held), paid }];
  if (totalPower && !options.drainStopsTotalPower) return after(events, takeEffect(played, held)); // BM11
  const spent = markSpell(played, held, { castThisTurn: true }); // BM9
  // BM10: the other side is asked, whatever it holds.
  return { state: { ...spent, step: { type: "counter", ...namesOf(held), totalPower } }, events };
}

export const cast = stepAction("cast", {
  clause: "BM1",
  during: ["cast", "dispel"],
  fields: { ...spellChoice, totalPower: z.boolean().optional() },
  label: ({ caster, spell, totalPower }) => [
    `Cast with ${caster}`,
    spell,
    totalPower ? "Play Total Power" : "Pay in Power",
  ],
  offers: (side) =>
    spellCardsOf(side.wizards).flatMap((held) => [namesOf(held), { ...namesOf(held), totalPower: true }]),
  apply: (_side, command, { state, step, options }) =>
    step.type === "cast"
      ? declare(state, command, command.totalPower ?? false, options)
      : refuse("BM12", "casting-over", "A side that has begun on the spells in play can cast no more this phase."),
});
