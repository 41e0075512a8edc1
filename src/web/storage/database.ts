import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Role } from "../../client/protocol.ts";
import type { Strength } from "../../engine/contract/opponent.ts";
import type { Patch } from "../../engine/data/patch.ts";
import type { Checkpoint } from "../../engine/table/checkpoint.ts";
import type { Entry } from "../../engine/table/log.ts";
import type { TableFile, TableSettings } from "../../engine/table/table-file.ts";
import type { Named } from "../../text/names.ts";
import { needsUpdating } from "../updates.ts";
import { type Head, headFrom } from "./heads.ts";
import { askToPersist } from "./persistence.ts";

export const MOST_NAME_LENGTH = 120;

/** The name of a table's copy, cut so that a server will still take it. */
export function markedName(name: string, mark: string): string {
  return name.slice(0, MOST_NAME_LENGTH - mark.length) + mark;
}

/** The computer, at a table whose rule set has an opponent. */
export interface StoredComputer {
  /** Its place among the sides, which outlasts a change of name. */
  readonly side: number;
  readonly strength: Strength;
}

export interface Settings extends TableSettings {
  readonly opponent?: StoredComputer;
  /** The host's seat at the shared duel that this was left behind by, for as long as it holds a hand that is in play there. */
  readonly sealedFor?: string;
}

/** What lists a table. Its head and its entries are kept apart, so that a step reads neither, and writes only its own entry. */
export interface StoredTable extends Settings {
  readonly id: string;
  /** Rises with every write, which is how one tab finds that another has written. */
  readonly revision: number;
  readonly updated: number;
  readonly length: number;
  readonly players: readonly string[];
  readonly rules: string;
  readonly checkpoint?: Checkpoint;
  /** When it came from a backup. A tab that holds it from before then holds another log. */
  readonly restored?: number;
}

interface TableRecord extends Omit<StoredTable, "rules"> {
  readonly rules?: string;
  /** Version 1 kept it here. It is moved by the table's next write, since an upgrade could find the storage full. */
  readonly head?: Head;
  /** Brings the head that is in `heads` up to date. */
  readonly changes?: Patch;
}

export function listing({ head, changes: _, ...record }: TableRecord): StoredTable {
  return { rules: head?.rules ?? "", ...record };
}

/** `text` is what `heads` has for the table. */
export function headOf({ head, changes }: TableRecord, text: string | undefined): object {
  return head ?? headFrom(text, changes);
}

/** What has been imported for one rule set. It is one record, since 10,000 small writes take seconds. */
export interface SpellList {
  readonly rules: string;
  readonly revision: number;
  readonly spells: readonly Named[];
  readonly casters: readonly Named[];
  /** Absent from a list that was stored before schools could be imported. */
  readonly schools?: readonly Named[];
}

/** This device's seat at a shared table, with enough about the table to list it. */
export interface StoredSeat {
  /** The server's ids for the table and the seat, with a dot between. */
  readonly id: string;
  readonly table: string;
  readonly token: string;
  /** The token of the link that it joined by, if that has been replaced. */
  readonly spent: string | null;
  readonly name: string;
  readonly rules: string;
  readonly role: Role;
  readonly plays: readonly string[];
  readonly realDice: boolean;
  readonly updated: number;
}

export interface Schema extends DBSchema {
  tables: { key: string; value: TableRecord };
  /** As JSON, which is stored several times as fast as the objects of 1,000 spells. */
  heads: { key: string; value: string };
  entries: { key: [id: string, number: number]; value: Entry };
  lists: { key: string; value: SpellList };
  seats: { key: string; value: StoredSeat };
}

const VERSION = 3;

let connection: Promise<IDBPDatabase<Schema>> | undefined;

export async function connect(): Promise<IDBPDatabase<Schema>> {
  const forget = () => {
    connection = undefined;
  };
  try {
    connection ??= openDB<Schema>("spellwright", VERSION, {
      upgrade(database, from) {
        if (from < 1) {
          database.createObjectStore("tables", { keyPath: "id" });
          database.createObjectStore("entries");
          database.createObjectStore("lists", { keyPath: "rules" });
          database.createObjectStore("seats", { keyPath: "id" });
        }
        if (from < 2) database.createObjectStore("heads");
      },
      // A newer version in another tab cannot upgrade until this one lets go.
      blocking(_from, to) {
        if (to !== null) needsUpdating("storage");
        connection?.then((database) => database.close()).finally(forget);
      },
      terminated: forget,
    });
    return await connection;
  } catch (error) {
    forget();
    if (isNewerStorage(error)) needsUpdating("storage");
    throw error;
  }
}

export function isNewerStorage(error: unknown): boolean {
  return error instanceof Error && error.name === "VersionError";
}

/** Why a write threw. */
export function causeOf(error: unknown): "full" | "unavailable" {
  return error instanceof Error && error.name === "QuotaExceededError" ? "full" : "unavailable";
}

const TABLE_STORES = ["tables", "heads", "entries"] as const;

export function entriesOf(id: string, after = 0, last = Infinity): IDBKeyRange {
  return IDBKeyRange.bound([id, after], [id, last + 1], true, true);
}

export async function listTables(): Promise<StoredTable[]> {
  return (await (await connect()).getAll("tables")).map(listing);
}

export interface Found {
  readonly stored: StoredTable;
  readonly file: TableFile;
}

/** With `end`, the file has only the entries after the table's checkpoint. */
export async function readTable(id: string, part: "whole" | "end"): Promise<Found | undefined> {
  const transaction = (await connect()).transaction(TABLE_STORES);
  const record = await transaction.objectStore("tables").get(id);
  if (!record) return undefined;
  const after = part === "end" ? record.checkpoint?.length : 0;
  const [text, entries] = await Promise.all([
    transaction.objectStore("heads").get(id),
    // Before version 3, a write that threw part of the way through could leave entries beyond the table's length.
    transaction.objectStore("entries").getAll(entriesOf(id, after, record.length)),
  ]);
  return { stored: listing(record), file: { ...(headOf(record, text) as Head), entries } };
}

export async function readEntries(id: string, after: number, count: number): Promise<Entry[]> {
  return (await connect()).getAll("entries", entriesOf(id, after), count);
}

export type Send = (request: Promise<unknown>) => void;

/** Makes all of some requests, or none. They need not be awaited, since one that fails aborts the transaction. */
export function sendAll(transaction: Pick<IDBTransaction, "abort">, make: (send: Send) => void): Promise<unknown>[] {
  const requests: Promise<unknown>[] = [];
  try {
    make((request) => {
      requests.push(request);
      request.catch(() => undefined);
    });
    return requests;
  } catch (error) {
    // Or else the requests that were made before it would be committed.
    transaction.abort();
    throw error;
  }
}

/**
 * Writes a table's next revision and the entries that are new, or nothing if another tab has written or deleted it.
 * The head is written whole unless there are `changes` to the one that is stored.
 */
export async function writeTable(
  next: StoredTable,
  { head, changes }: { readonly head: Head; readonly changes: Patch | undefined },
  entriesAfter: (length: number) => readonly Entry[],
): Promise<"written" | "overtaken" | "deleted"> {
  const transaction = (await connect()).transaction(TABLE_STORES, "readwrite", { durability: "strict" });
  const write = async () => {
    const stored = await transaction.objectStore("tables").get(next.id);
    if ((stored?.revision ?? 0) !== next.revision - 1) return stored ? "overtaken" : "deleted";
    const from = stored?.length ?? 0;
    const log = transaction.objectStore("entries");
    const puts = sendAll(transaction, (send) => {
      for (const [index, entry] of entriesAfter(from).entries()) send(log.put(entry, [next.id, from + index + 1]));
      if (!changes) send(transaction.objectStore("heads").put(JSON.stringify(head), next.id));
      send(transaction.objectStore("tables").put({ ...next, ...(changes && { changes }) }));
    });
    // Or else the disk would wait until the page had heard of each.
    transaction.commit();
    askToPersist();
    // A put that fails knows that the storage is full before the transaction does.
    await Promise.all(puts);
    return "written";
  };
  return (await Promise.all([write(), transaction.done]))[0];
}

export async function deleteTable(id: string): Promise<void> {
  const transaction = (await connect()).transaction(TABLE_STORES, "readwrite");
  await Promise.all([
    transaction.objectStore("tables").delete(id),
    transaction.objectStore("heads").delete(id),
    transaction.objectStore("entries").delete(entriesOf(id)),
    transaction.done,
  ]);
}

/** Tells the other tabs whose list has changed, by the id of its rule set. */
export function channelOfLists(): BroadcastChannel {
  return new BroadcastChannel("spellwright-lists");
}

export async function readSpellList(rules: string): Promise<SpellList | undefined> {
  return (await connect()).get("lists", rules);
}

/** Writes a list's next revision, or nothing if another tab has written it first. */
export async function writeSpellList(next: SpellList): Promise<"written" | "overtaken"> {
  const transaction = (await connect()).transaction("lists", "readwrite", { durability: "strict" });
  const write = async () => {
    const stored = await transaction.store.get(next.rules);
    if (stored && stored.revision !== next.revision - 1) return "overtaken";
    await transaction.store.put(next);
    askToPersist();
    return "written";
  };
  return (await Promise.all([write(), transaction.done]))[0];
}

export async function listSeats(): Promise<StoredSeat[]> {
  return (await connect()).getAll("seats");
}

/** What a seat is to become, given what is held under its id. Undefined stands for no seat. */
export type SeatChange = (held: StoredSeat | undefined) => StoredSeat | undefined;

/** Reads and writes in one transaction, so that no other tab comes between. */
export async function writeSeat(id: string, change: SeatChange): Promise<StoredSeat | undefined> {
  const transaction = (await connect()).transaction("seats", "readwrite", { durability: "strict" });
  const write = async () => {
    const stored = await transaction.store.get(id);
    const next = change(stored);
    if (next !== stored) await (next ? transaction.store.put(next) : transaction.store.delete(id));
    if (next) askToPersist();
    return next;
  };
  return (await Promise.all([write(), transaction.done]))[0];
}

export async function deleteSeat(id: string): Promise<void> {
  await (await connect()).delete("seats", id);
}
