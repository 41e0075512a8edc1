import { counted, listed } from "../../text/words.ts";
import type { SpellList } from "../storage/database.ts";

export const WHEN: Intl.DateTimeFormat = new Intl.DateTimeFormat(undefined, {
  dateStyle: "medium",
  timeStyle: "short",
});

interface Contents {
  readonly tables: readonly unknown[];
  readonly lists: readonly Pick<SpellList, "spells" | "casters" | "schools">[];
  readonly seats: readonly unknown[];
}

/** "2 tables, 40 spells and 1 seat", or nothing at all. */
export function tally({ tables, lists, seats }: Contents): string {
  const inLists = (part: keyof Contents["lists"][number]) =>
    lists.reduce((sum, list) => sum + (list[part]?.length ?? 0), 0);
  const counts = Object.entries({
    table: tables.length,
    spell: inLists("spells"),
    character: inLists("casters"),
    school: inLists("schools"),
    seat: seats.length,
  }).filter(([, count]) => count > 0);
  return counts.length > 0 ? listed(counts.map(([what, count]) => counted(count, what))) : "";
}
