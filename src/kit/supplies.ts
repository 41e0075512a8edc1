import { lookUp, type Refusal } from "../engine/data/refusal.ts";
import { asEdited, findNamed, type Named, nameKey, sameName } from "../text/names.ts";
import { withoutArticle } from "../text/words.ts";
import { oncePerNames } from "./long-lists.ts";
import { held, type Stock } from "./stock.ts";

// What spells call for by name, such as ingredients and props. "An iron key" and "iron key" are one supply. Stored
// tables may hold a stock of each, and their logs must replay, so the two are counted together but never merged.

function keyOf(name: string): string {
  return nameKey(withoutArticle(name));
}

const MOST_KEPT = 10_000;
const kept = new Map<string, readonly string[]>();

/** Each cast makes a new list of stocks, whose names are those of the last. */
function keysOf(name: string): readonly string[] {
  if (kept.size > MOST_KEPT) kept.clear();
  if (!kept.has(name)) kept.set(name, [...new Set([keyOf(name), nameKey(name)])]);
  return kept.get(name) ?? [];
}

const placesIn = oncePerNames((items) => {
  const places = new Map<string, number[]>();
  items.forEach(({ name }, place) => {
    for (const key of keysOf(name)) if (!places.get(key)?.push(place)) places.set(key, [place]);
  });
  return places;
});

function spellingsOf<Item extends Named>(items: readonly Item[], name: string): Item[] {
  const [key, places] = [keyOf(name), placesIn(items)];
  const near = new Set([key, nameKey(name)].flatMap((either) => places.get(either) ?? []));
  return [...near]
    .sort((a, b) => a - b)
    .map((place) => items[place] as Item)
    .filter((item) => keyOf(item.name) === key || sameName(item.name, name));
}

/** How many there are, under any spelling. */
export function inStock(stocks: readonly Stock[], name: string): number {
  return spellingsOf(stocks, name).reduce((sum, { count }) => sum + count, 0);
}

/** The spelling to take from or add to: this one, unless only another has any left. */
export function stockedAs(stocks: readonly Stock[], name: string): string {
  if (held(stocks, name) > 0) return name;
  return spellingsOf(stocks, name).find(({ count }) => count > 0)?.name ?? name;
}

/** Each supply that is called for, once, as it is stocked. */
export function suppliesOf<Item extends Named>(calledFor: readonly Item[], stocks: readonly Stock[]): Item[] {
  const firsts = new Map<string, Item>();
  for (const item of calledFor) {
    const key = keyOf(item.name);
    if (!firsts.has(key)) firsts.set(key, { ...item, name: stockedAs(stocks, item.name) });
  }
  return [...firsts.values()];
}

export function lookUpSupply<Item extends Named>(
  calledFor: readonly Item[],
  stocks: readonly Stock[],
  typed: string,
  what: string,
): Item | Refusal {
  const exact = findNamed(spellingsOf(calledFor, typed), typed);
  if (exact) return exact;
  const supplies = suppliesOf(calledFor, stocks);
  return spellingsOf(supplies, typed)[0] ?? lookUp(supplies, typed, what);
}

/** What is in stock, but no spell calls for. */
export function leftOver(calledFor: readonly Named[], stocks: readonly Stock[]): Stock[] {
  const keys = new Set(calledFor.map(({ name }) => keyOf(name)));
  return stocks.filter(({ name, count }) => count > 0 && !keys.has(keyOf(name)));
}

/** The stocks once spells have been edited. One follows its new name, unless that has a stock or another spell keeps the old. */
export function followingRenames<Spell extends Named>(
  stocks: readonly Stock[],
  before: readonly Spell[],
  after: readonly Spell[],
  supplyOf: (spell: Spell) => string | undefined,
): readonly Stock[] {
  const calledFor = new Set(after.flatMap((spell) => supplyOf(spell) ?? []).map(keyOf));
  return before.reduce((sofar, spell) => {
    const from = supplyOf(spell);
    if (from === undefined || calledFor.has(keyOf(from))) return sofar;
    const edited = asEdited(spell.name, before, after);
    const [to, count] = [edited && supplyOf(edited), inStock(sofar, from)];
    if (to === undefined || count === 0 || inStock(sofar, to) > 0) return sofar;
    const [moved, ...dropped] = [...spellingsOf(sofar, from), ...spellingsOf(sofar, to)];
    return sofar.filter((one) => !dropped.includes(one)).map((one) => (one === moved ? { name: to, count } : one));
  }, stocks);
}
