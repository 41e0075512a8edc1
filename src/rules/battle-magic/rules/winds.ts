import { after, type Chance, countCards, possessive, total, z } from "../../../kit/index.ts";
import { plus } from "../cards.ts";
import type { Event } from "../events.ts";
import type { Outcome } from "../game.ts";
import type { Options } from "../options.ts";
import { activeSide, otherSide, withHand } from "../sides.ts";
import type { Side, State } from "../state.ts";
import { deckOf } from "./deck.ts";
import { expireSpells } from "./in-play.ts";
import { stepAction } from "./side-actions.ts";

function deal(
  state: State,
  { name: side, hand: kept }: Side,
  share: number,
  chance: Chance,
  options: Options,
): Outcome {
  const from = deckOf(state, options);
  const count = Math.min(share, countCards(from));
  const dealt: Event = { type: "dealt", side, count, holds: countCards(kept) + count };
  if (count === 0) return { state, events: [dealt] };
  const { cards } = chance.draw({ label: `${possessive(side)} hand`, count, from, seenBy: side }); // BM15
  return {
    state: withHand(state, { name: side }, plus(kept, cards)),
    events: [dealt, { type: "dealt-cards", side, seenBy: side, cards }],
  };
}

/** BM1: dealing in turn, the active side first, gives it the odd card. */
export function sharesOf(winds: number): [active: number, other: number] {
  return [Math.ceil(winds / 2), Math.floor(winds / 2)];
}

/** Deals to the side whose turn it is not, and so opens the casting. */
function drawShare(state: State, share: number, chance: Chance, options: Options): Outcome {
  return deal({ ...state, step: { type: "cast" } }, otherSide(state), share, chance, options);
}

function rollWinds(state: State, apart: boolean, chance: Chance, options: Options): Outcome {
  const side = activeSide(state);
  const begun = expireSpells(state);
  const roll = chance.roll({ label: "Winds of magic", count: options.windsDice, sides: options.windsSides });
  const inDeck = countCards(deckOf(state, options));
  const isShort = roll.atLeast(total, inDeck + 1);
  const count = isShort ? inDeck : roll.value(total);
  const events: Event[] = [...begun.events, { type: "winds", side: side.name, roll: roll.id }];
  if (isShort) events.push({ type: "deck-short", count });

  const [own, rest] = sharesOf(count);
  const first = after(events, deal(begun.state, side, own, chance, options));
  if (apart && rest > 0) return { ...first, state: { ...first.state, step: { type: "draw", count: rest } } };
  return after(first.events, drawShare(first.state, rest, chance, options));
}

/** BM1 */
export const winds = stepAction("winds", {
  clause: "BM1",
  during: ["winds"],
  fields: { apart: z.boolean().optional().describe("Each side takes its own cards, in secret") },
  label: "Roll the winds",
  apply: (_side, { apart = false }, { state, chance, options }) => rollWinds(state, apart, chance, options),
});

export const draw = stepAction("draw", {
  clause: "BM1",
  during: ["draw"],
  label: "Draw your cards",
  apply: (_side, _command, { state, step, chance, options }) => drawShare(state, step.count, chance, options),
});
