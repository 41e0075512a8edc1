import { findNamed, type Named, nameKey, sameName } from "../text/names.ts";

// `legal` tries each of 1,000 spells in turn, so a rule that read through them all would read a million.

/** A shorter list is quicker to read through than to index. */
const LONG = 32;

/** Remembers `work` for each long list. A list that is edited in place, as no state's is, is noticed only by its length. */
export function oncePerList<Item, Value>(work: (list: readonly Item[]) => Value): typeof work {
  const known = new WeakMap<object, [length: number, value: Value]>();
  return (list) => {
    if (list.length < LONG) return work(list);
    if (known.get(list)?.[0] !== list.length) known.set(list, [list.length, work(list)]);
    return known.get(list)?.[1] as Value;
  };
}

/** The same for `work` that reads only names. A step that changes one item leaves the others, by which the list is known again. */
export function oncePerNames<Value>(work: (list: readonly Named[]) => Value): typeof work {
  const byMiddle = new WeakMap<Named, [names: string[], value: Value]>();
  return oncePerList((list) => {
    if (list.length < LONG) return work(list);
    const middle = list[list.length >> 1] as Named;
    const [names, known] = byMiddle.get(middle) ?? [];
    if (names?.length === list.length && list.every(({ name }, place) => name === names[place])) return known as Value;
    const value = work(list);
    byMiddle.set(middle, [list.map(({ name }) => name), value]);
    return value;
  });
}

const placesIn = oncePerNames((items) => {
  const places = new Map<string, number>();
  for (const [place, { name }] of items.entries()) places.set(name, place).set(nameKey(name), place);
  return places;
});

/** `findNamed` for a `namedList` of a state. It takes no longer for a long one. */
export function findListed<Item extends Named>(items: readonly Item[], typed: string): Item | undefined {
  if (items.length < LONG) return findNamed(items, typed);
  const places = placesIn(items);
  const item = items[places.get(typed) ?? places.get(nameKey(typed)) ?? -1];
  return item && (sameName(item.name, typed) ? item : findNamed(items, typed));
}

/** The list with one of its items replaced. */
export function withItem<Item>(items: readonly Item[], was: Item, is: Item): Item[] {
  return items.toSpliced(items.indexOf(was), 1, is);
}
