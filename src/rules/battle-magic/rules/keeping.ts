import { after, countCards, counted, MOST_CASTERS, oneOf, refuse, z } from "../../../kit/index.ts";
import { CARD_NAMES, CARDS, type Card, gathered, type Hand, NO_CARDS, shortOf } from "../cards.ts";
import type { Event } from "../events.ts";
import type { Outcome } from "../game.ts";
import { changeSpells, otherSide, withHand, wizardsOf } from "../sides.ts";
import { across, type Side, type SideIndex, type State } from "../state.ts";
import { notHeld } from "./deck.ts";
import { stepAction } from "./side-actions.ts";
import type { View } from "./view.ts";

/** Once this many ways to keep cards are listed, no larger set is. Any other can still be given. */
const ENOUGH_KEEPS = 1000;

// BM13
export function mostKept(side: Side): number {
  return wizardsOf(side).length;
}

export function passTurn(state: State): Outcome {
  const fresh = changeSpells(state, ({ spell }) => ({ ...spell, castThisTurn: false, triedThisTurn: false })); // BM9
  return {
    state: { ...fresh, active: across(state.active), step: { type: "winds" }, played: NO_CARDS },
    events: [{ type: "turn-passed", side: otherSide(state).name }],
  };
}

function keepOnly(state: State, index: SideIndex, cards: Hand): Outcome {
  const { name: side, hand } = state.sides[index];
  const count = countCards(cards);
  const events: Event[] = [{ type: "kept", side, count, returned: countCards(hand) - count }];
  if (count > 0) events.push({ type: "kept-cards", side, seenBy: side, cards }); // BM15
  const kept = withHand(state, { name: side }, cards);
  return after(events, index === state.active ? askToKeep(kept, across(index)) : passTurn(kept));
}

function askToKeep(state: State, index: SideIndex): Outcome {
  if (mostKept(state.sides[index]) === 0) return keepOnly(state, index, NO_CARDS); // BM14
  return { state: { ...state, step: { type: "keep", side: index } }, events: [] };
}

/** Each set of up to `most` cards from a hand, the smallest first. */
function setsOf(hand: Hand, most: number): Card[][] {
  let largest: Card[][] = [[]];
  let sets = largest;
  for (let size = 1; size <= most && sets.length < ENOUGH_KEEPS; size++) {
    largest = largest
      .flatMap((set) => CARDS.slice(CARDS.indexOf(set.at(-1) ?? "power")).map((card) => [...set, card]))
      .filter((set) => !shortOf(hand, gathered(set)));
    sets = [...sets, ...largest];
  }
  return sets;
}

/** BM10 */
export const stop = stepAction("stop", {
  clause: "BM10",
  during: ["cast", "dispel"],
  label: "End the phase",
  apply: (side, _command, { state }) => after([{ type: "finished", side: side.name }], askToKeep(state, state.active)),
});

/** BM13 */
export const keep = stepAction("keep", {
  clause: "BM13",
  during: ["keep"],
  fields: { cards: z.array(oneOf(CARDS)).max(MOST_CASTERS) },
  label: ({ cards }) => [
    `Keep ${cards.length > 0 ? counted(cards.length, "card") : "nothing"}`,
    ...cards.map((card) => CARD_NAMES[card]),
  ],
  offers: (side) => setsOf(side.hand, mostKept(side)).map((cards) => ({ cards })),
  apply(side, command, { state, step }) {
    if (command.cards.length > mostKept(side)) {
      const most = counted(mostKept(side), "card");
      return refuse("BM13", "too-many-cards", `${side.name} may keep ${most}, one for each wizard.`);
    }
    const cards = gathered(command.cards);
    return notHeld(side, cards, "BM13") ?? keepOnly(state, step.side, cards);
  },
});

/** BM10, BM15: both sides can see that a hand is empty, so its side need not be asked what it keeps. */
export function forcedMove({ step, sides, justSlain }: View): { type: "keep"; side: string; cards: Card[] } | null {
  if (step.type !== "keep" || justSlain !== null) return null;
  const { name, handSize } = sides[step.side];
  return handSize === 0 ? { type: "keep", side: name, cards: [] } : null;
}
