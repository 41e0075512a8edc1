/** A deck or a hand: how many there are of each kind, in no order. */
export type Cards<Kind extends string = string> = Readonly<Record<Kind, number>>;

export function kindsOf<Kind extends string>(cards: Cards<Kind>): Kind[] {
  return Object.keys(cards) as Kind[];
}

export function countCards(cards: Cards): number {
  return Object.values(cards).reduce((sum, count) => sum + count, 0);
}

/** Each card by itself: `{ power: 2 }` is `["power", "power"]`. */
export function spreadCards<Kind extends string>(cards: Cards<Kind>): Kind[] {
  return kindsOf(cards).flatMap((kind) => Array<Kind>(cards[kind]).fill(kind));
}

export function mapCards<Kind extends string>(
  cards: Cards<Kind>,
  count: (kind: Kind, index: number) => number,
): Cards<Kind> {
  const mapped: Record<Kind, number> = { ...cards };
  for (const [index, kind] of kindsOf(cards).entries()) mapped[kind] = count(kind, index);
  return mapped;
}

/** Counts loose cards by the kinds of `deck`. */
export function gatherCards<Kind extends string>(deck: Cards<Kind>, loose: readonly string[]): Cards<Kind> {
  return mapCards(deck, (kind) => loose.filter((card) => card === kind).length);
}
