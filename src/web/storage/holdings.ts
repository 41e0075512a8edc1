import type { IDBPTransaction } from "idb";
import type { Entry } from "../../engine/table/log.ts";
import {
  connect,
  entriesOf,
  headOf,
  listing,
  type Schema,
  type Send,
  type SpellList,
  type StoredSeat,
  type StoredTable,
  sendAll,
} from "./database.ts";
import { askToPersist } from "./persistence.ts";

// The whole database at once, for a backup and a restore.

/** A table's file as it is stored, whether or not it will open. */
export interface StoredFile {
  readonly entries: readonly unknown[];
  readonly [key: string]: unknown;
}

export interface HeldTable {
  readonly stored: StoredTable;
  readonly file: StoredFile;
}

export interface Holdings {
  readonly tables: readonly HeldTable[];
  readonly lists: readonly SpellList[];
  readonly seats: readonly StoredSeat[];
}

const STORES = ["tables", "heads", "entries", "lists", "seats"] as const;

export async function readHoldings(): Promise<Holdings> {
  const transaction = (await connect()).transaction(STORES);
  const tables = (await transaction.objectStore("tables").getAll()).map(async (record) => {
    const [text, entries] = await Promise.all([
      transaction.objectStore("heads").get(record.id),
      transaction.objectStore("entries").getAll(entriesOf(record.id, 0, record.length)),
    ]);
    return { stored: listing(record), file: { ...headOf(record, text), entries } };
  });
  return {
    tables: await Promise.all(tables),
    lists: await transaction.objectStore("lists").getAll(),
    seats: await transaction.objectStore("seats").getAll(),
  };
}

type Writing = IDBPTransaction<Schema, typeof STORES, "readwrite">;

/** Whether anything that is to be written over has changed since it was `seen`. What has been deleted is no loss. */
async function isOvertaken(transaction: Writing, next: Holdings, seen: Holdings): Promise<boolean> {
  const changes = await Promise.all([
    ...next.tables.map(async ({ stored: { id } }) => {
      const now = await transaction.objectStore("tables").get(id);
      return now && now.revision !== seen.tables.find(({ stored }) => stored.id === id)?.stored.revision;
    }),
    ...next.lists.map(async ({ rules }) => {
      const now = await transaction.objectStore("lists").get(rules);
      return now && now.revision !== seen.lists.find((list) => list.rules === rules)?.revision;
    }),
    ...next.seats.map(async ({ id }) => {
      const now = await transaction.objectStore("seats").get(id);
      return now && now.token !== seen.seats.find((seat) => seat.id === id)?.token;
    }),
  ]);
  return changes.some(Boolean);
}

function putAll(transaction: Writing, { tables, lists, seats }: Holdings, send: Send): void {
  const log = transaction.objectStore("entries");
  for (const { stored, file } of tables) {
    const { entries, ...head } = file;
    send(log.delete(entriesOf(stored.id)));
    for (const [index, entry] of entries.entries()) send(log.put(entry as Entry, [stored.id, index + 1]));
    send(transaction.objectStore("heads").put(JSON.stringify(head), stored.id));
    send(transaction.objectStore("tables").put(stored));
  }
  for (const list of lists) send(transaction.objectStore("lists").put(list));
  for (const seat of seats) send(transaction.objectStore("seats").put(seat));
}

/** Writes all of `next`, each in place of whatever has its key, or none of it. */
export async function writeHoldings(next: Holdings, seen: Holdings): Promise<"written" | "overtaken"> {
  const transaction = (await connect()).transaction(STORES, "readwrite", { durability: "strict" });
  const write = async () => {
    if (await isOvertaken(transaction, next, seen)) return "overtaken";
    sendAll(transaction, (send) => putAll(transaction, next, send));
    askToPersist();
    return "written";
  };
  return (await Promise.all([write(), transaction.done]))[0];
}
