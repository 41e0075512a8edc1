import type { Named } from "../../text/names.ts";

// Not beside the other name helpers: making a collator would add about 14 ms to the start of every command.
const ALPHABET = new Intl.Collator(undefined, { numeric: true });

export function inOrder(items: readonly Named[]): Named[] {
  return items.toSorted((a, b) => ALPHABET.compare(a.name, b.name));
}
