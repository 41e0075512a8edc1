import { difference, type Patch, patched } from "../../engine/data/patch.ts";
import type { TableFile } from "../../engine/table/table-file.ts";

// A head with 1,000 spells is half a megabyte, and a cast changes a few bytes of it. So a step stores only how the head
// differs from the last one that was stored whole.

export type Head = Omit<TableFile, "entries">;

const MOST_CHARACTERS = 8000;

/** Undefined when the head is better stored whole, or cannot be told by a patch. */
export function changesTo(base: Head, head: Head): Patch | undefined {
  const changes = difference(base, head);
  return JSON.stringify(changes).length <= MOST_CHARACTERS && patched(base, changes) ? changes : undefined;
}

/** What is damaged is given back as it is stored, so that it can still be exported. */
export function headFrom(text = "{}", changes: Patch = []): object {
  const damaged = { unreadable: text, ...(changes.length > 0 && { changes }) };
  try {
    return patched(JSON.parse(text), changes) ?? damaged;
  } catch {
    return damaged;
  }
}
