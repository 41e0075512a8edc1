import { type Cards, gatherCards, kindsOf, listed, mapCards, z } from "../../kit/index.ts";

/** The counters that are rolled for. */
export const ROLLED_COUNTERS = ["dispel", "rebound", "destroy-spell", "mental-duel"] as const;
export const COUNTERS = [...ROLLED_COUNTERS, "drain-magic"] as const;

export type RolledCounter = (typeof ROLLED_COUNTERS)[number];
export type CounterCard = (typeof COUNTERS)[number];
export type Card = "power" | "total-power" | CounterCard | "escape";
export type Hand = Cards<Card>;

export const CARD_NAMES: Readonly<Record<Card, string>> = {
  power: "Power",
  dispel: "Dispel",
  "total-power": "Total Power",
  "drain-magic": "Drain Magic",
  rebound: "Rebound",
  "destroy-spell": "Destroy Spell",
  "mental-duel": "Mental Duel",
  escape: "Escape",
};

// BM2
export const USUAL_DECK: Hand = {
  power: 22,
  dispel: 8,
  "total-power": 1,
  "drain-magic": 1,
  rebound: 1,
  "destroy-spell": 1,
  "mental-duel": 1,
  escape: 1,
};

export const MOST_OF_A_KIND = 100;
export const CARDS: readonly Card[] = kindsOf(USUAL_DECK);
export const NO_CARDS: Hand = mapCards(USUAL_DECK, () => 0);

/** BM11: Drain Magic needs no roll, and so takes no boost. */
export function isRolled(card: CounterCard): card is RolledCounter {
  return card !== "drain-magic";
}

export function handOf(counts: Partial<Hand>): Hand {
  return { ...NO_CARDS, ...counts };
}

export function gathered(loose: readonly Card[]): Hand {
  return gatherCards(NO_CARDS, loose);
}

export function plus(hand: Hand, more: Hand): Hand {
  return mapCards(hand, (card) => hand[card] + more[card]);
}

export function less(hand: Hand, taken: Hand): Hand {
  return mapCards(hand, (card) => hand[card] - taken[card]);
}

/** A kind of which the hand holds fewer than are wanted. */
export function shortOf(hand: Hand, wanted: Hand): Card | undefined {
  return CARDS.find((card) => hand[card] < wanted[card]);
}

/** "3 Power, 1 Dispel and 1 Escape". */
export function cardList(hand: Hand): string {
  return listed(CARDS.filter((card) => hand[card] > 0).map((card) => `${hand[card]} ${CARD_NAMES[card]}`));
}

/** Counts by kind. A kind that is left out has its count in `usual`. */
export function cardsSchema<Input = Partial<Hand>>(
  count: z.ZodType<number, number>,
  usual: Hand,
): z.ZodType<Hand, Input> {
  const shape = Object.fromEntries(CARDS.map((card) => [card, count.default(usual[card]).describe(CARD_NAMES[card])]));
  return z.strictObject(shape) as z.ZodType as z.ZodType<Hand, Input>;
}
