import { editsBetween } from "./edits.ts";
import { listed } from "./words.ts";

export interface Named {
  readonly name: string;
}

/** What is left of a name once case, spaces, hyphens and the style of apostrophe are set aside. */
export function nameKey(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_-]+/g, "")
    .replace(/[‘’]/g, "'");
}

export function sameName(a: string, b: string): boolean {
  return a === b || nameKey(a) === nameKey(b);
}

export function matchName<Name extends string>(names: readonly Name[], typed: string): Name | undefined {
  return names.find((name) => name === typed) ?? names.find((name) => sameName(name, typed));
}

export function findNamed<Item extends Named>(items: readonly Item[], typed: string): Item | undefined {
  return items.find(({ name }) => name === typed) ?? items.find(({ name }) => sameName(name, typed));
}

/** The key less its accents. It serves to find a name, and never to tell two apart. */
export function searchKey(name: string): string {
  return nameKey(name)
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "");
}

/** As `findNamed`, but "Elodie" also finds "Élodie", if it could mean no other. */
export function findTyped<Item extends Named>(items: readonly Item[], typed: string): Item | undefined {
  const found = findNamed(items, typed);
  const [only, other] = found ? [found] : items.filter(({ name }) => searchKey(name) === searchKey(typed));
  return other ? undefined : only;
}

/** The list with `item` in place of its namesake. */
export function replaceNamed<Item extends Named>(items: readonly Item[], item: Item): readonly Item[] {
  return items.map((other) => (other.name === item.name ? item : other));
}

const MOST_CHOICES_SHOWN = 12;

/** A sentence that points from a name that was not found to those that would be. */
export function suggestion(typed: string, names: readonly string[]): string {
  const key = nameKey(typed);
  const editsTo = (other: string) =>
    key.length > 2 && other.includes(key) ? 1 : editsBetween(key, other, Math.max(2, key.length / 3));
  const [nearest] = names
    .map((name) => ({ name, edits: editsTo(nameKey(name)) }))
    .filter(({ edits }) => edits < key.length)
    .sort((a, b) => a.edits - b.edits);
  if (nearest) return `Did you mean "${nearest.name}"?`;
  if (names.length === 0) return "There is none to choose from.";
  const others = names.length > MOST_CHOICES_SHOWN ? [`${names.length - MOST_CHOICES_SHOWN} more`] : [];
  return `Choose from ${listed([...names.slice(0, MOST_CHOICES_SHOWN), ...others], "or")}.`;
}

/** The first item of each name. */
export function eachNameOnce<Item extends Named>(items: readonly Item[]): Item[] {
  const firsts = new Map<string, Item>();
  for (const item of items) {
    const key = nameKey(item.name);
    if (!firsts.has(key)) firsts.set(key, item);
  }
  return [...firsts.values()];
}

/** What has become of an item in an edited list. One that was renamed is known by a new name in its place. */
export function asEdited<Item extends Named>(
  name: string,
  before: readonly Item[],
  after: readonly Item[],
): Item | undefined {
  const inItsPlace = after[before.findIndex((item) => item.name === name)];
  const isNew = inItsPlace && after.length === before.length && !findNamed(before, inItsPlace.name);
  return findNamed(after, name) ?? (isNew ? inItsPlace : undefined);
}
