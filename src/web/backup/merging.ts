import { nanoid } from "nanoid";
import { isSame } from "../../engine/data/patch.ts";
import { type Conflict, conflictsOf, merged, type Settlement, settled } from "../../import/merge.ts";
import type { Named } from "../../text/names.ts";
import { markedName, type SpellList, type StoredSeat } from "../storage/database.ts";
import type { HeldTable, Holdings } from "../storage/holdings.ts";
import type { BackedSeat, BackedTable, Backup } from "./backup-file.ts";

/** Something in the backup that this browser lacks, or holds otherwise. */
export interface Arrival<Incoming, Held> {
  readonly incoming: Incoming;
  readonly held: Held | undefined;
}

export type TableArrival = Arrival<BackedTable, HeldTable>;
export type SeatArrival = Arrival<BackedSeat, StoredSeat>;

export const PARTS = ["spells", "casters", "schools"] as const;

export interface ListArrival extends Arrival<Backup["lists"][number], SpellList> {
  readonly conflicts: readonly Conflict<Named>[];
}

/** A backup, less all that is here already. */
export interface Merger {
  readonly tables: readonly TableArrival[];
  readonly lists: readonly ListArrival[];
  readonly seats: readonly SeatArrival[];
}

/** By what is held: a table, a seat, or a spell, caster or school of a list. */
export type Settlements = ReadonlyMap<object, Settlement>;

const COPY = " (from backup)";

/** IndexedDB keeps a key whose value is undefined, and a backup does not. */
const asJson = (value: unknown): unknown => JSON.parse(JSON.stringify(value));

function settingsOf({ name, realDice, realCards, opponent, sealedFor }: BackedTable | HeldTable["stored"]): unknown {
  return asJson({ name, realDice, realCards, opponent, sealedFor });
}

function tableArrivals(incoming: BackedTable, tables: Holdings["tables"]): TableArrival[] {
  const held = tables.find(({ stored }) => stored.id === incoming.id);
  const hasItsFile = ({ file }: HeldTable) =>
    file.entries.length === incoming.file.entries.length && isSame(asJson(file), incoming.file);
  const isHere = (table: HeldTable) =>
    (table === held ? isSame(settingsOf(table.stored), settingsOf(incoming)) : table.stored.name.endsWith(COPY)) &&
    hasItsFile(table);
  return held && tables.some(isHere) ? [] : [{ incoming, held }];
}

/** Less those that are held, under their own names or the numbered ones that keeping both gave them. */
function newsOf<Item extends Named>(held: readonly Item[], incoming: readonly Item[]): Item[] {
  const known = new Map<string, Item[]>();
  const stem = ({ name }: Named) => name.replace(/ \d+$/, "");
  for (const item of held) {
    for (const key of new Set([item.name, stem(item)])) known.set(key, [...(known.get(key) ?? []), item]);
  }
  return incoming.filter((item) => {
    const alike = known.get(item.name) ?? [];
    const hasNamesake = alike.some(({ name }) => name === item.name);
    return !(hasNamesake && alike.some((other) => isSame(asJson({ ...other, name: item.name }), item)));
  });
}

function listArrivals(list: Backup["lists"][number], lists: Holdings["lists"]): ListArrival[] {
  const held = lists.find(({ rules }) => rules === list.rules);
  const news = (part: (typeof PARTS)[number]) => newsOf<Named>(held?.[part] ?? [], list[part]);
  const incoming = { rules: list.rules, spells: news("spells"), casters: news("casters"), schools: news("schools") };
  const conflicts = PARTS.flatMap((part) => conflictsOf(held?.[part] ?? [], incoming[part]));
  return PARTS.some((part) => incoming[part].length > 0) ? [{ incoming, held, conflicts }] : [];
}

export function mergerOf(backup: Backup, here: Holdings): Merger {
  return {
    tables: backup.tables.flatMap((table) => tableArrivals(table, here.tables)),
    lists: backup.lists.flatMap((list) => listArrivals(list, here.lists)),
    seats: backup.seats
      .map((incoming) => ({ incoming, held: here.seats.find(({ id }) => id === incoming.id) }))
      .filter(({ incoming, held }) => incoming.token !== held?.token),
  };
}

/** All that is held and must be asked about. */
export function clashesOf({ tables, lists, seats }: Merger): object[] {
  return [...tables, ...seats, ...lists.flatMap(({ conflicts }) => conflicts)].flatMap(({ held }) => held ?? []);
}

/** How many steps two tables share before they part. */
export function stepsInCommon({ file: one }: HeldTable, { file: other }: BackedTable): number {
  const parting = one.entries.findIndex((entry, index) => !isSame(asJson(entry), other.entries[index]));
  return parting < 0 ? one.entries.length : parting;
}

export interface Taken {
  /** `from` is its id in the backup. */
  readonly tables: readonly (BackedTable & { readonly from: string })[];
  readonly lists: readonly SpellList[];
  readonly seats: readonly BackedSeat[];
}

/** What is to be written. Whatever has not been settled stays as it is. */
export function takenFrom({ tables, lists, seats }: Merger, settlements: Settlements): Taken {
  const way = (held?: object) => (held ? (settlements.get(held) ?? "keep") : "replace");
  return {
    tables: tables.flatMap(({ incoming, held }) => {
      const apart = way(held) === "both" && { id: nanoid(12), name: markedName(incoming.name, COPY) };
      return way(held) === "keep" ? [] : [{ ...incoming, ...apart, from: incoming.id }];
    }),
    lists: lists.flatMap(({ incoming, held }) => {
      const taken = (part: (typeof PARTS)[number]) =>
        settled<Named>(held?.[part] ?? [], incoming[part], (conflict) => way(conflict.held));
      if (PARTS.every((part) => taken(part).length === 0)) return [];
      const [spells = [], casters = [], schools = []] = PARTS.map((part) => merged(held?.[part] ?? [], taken(part)));
      return [{ rules: incoming.rules, revision: (held?.revision ?? 0) + 1, spells, casters, schools }];
    }),
    seats: seats.filter(({ held }) => way(held) === "replace").map(({ incoming }) => incoming),
  };
}
