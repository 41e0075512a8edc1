import { nanoid } from "nanoid";
import { isRefusal, type Refusal, refuse } from "../../engine/refusal.ts";
import { Table } from "../../engine/table.ts";
import { MOST_TABLE_MEGABYTES, rulesOf, TABLE_SUFFIX, tableText } from "../../engine/table-file.ts";
import { type Listing, loadRules } from "../../rules/catalogue.ts";
import { download } from "../kit/download.ts";
import { askToPersist, deleteTable, listTables, readTable, type StoredSeat, type StoredTable } from "./database.ts";
import { KeptTable, recordOf } from "./kept-table.ts";
import { readSeats } from "./seats.ts";

/** Those opened since the page loaded. One that could not be stored lives only here. */
const inMemory = new Map<string, KeptTable>();

function unsavedTables(): KeptTable[] {
  return [...inMemory.values()].filter((kept) => kept.snapshot().unsaved);
}

addEventListener("beforeunload", (event) => {
  if (unsavedTables().length > 0) event.preventDefault();
});

export interface Shelf {
  /** Latest first. */
  readonly tables: readonly StoredTable[];
  readonly seats: readonly StoredSeat[];
  readonly isStorageUsable: boolean;
}

export async function readShelf(): Promise<Shelf> {
  const stored = await listTables().catch(() => null);
  const all = [...(stored ?? []), ...unsavedTables().map((kept) => kept.snapshot().stored)];
  const tables = [...new Map(all.map((table) => [table.id, table])).values()].sort((a, b) => b.updated - a.updated);
  return { tables, seats: await readSeats(), isStorageUsable: stored !== null };
}

async function shelve(table: Table, wanted: string): Promise<string> {
  const taken = new Set((await readShelf()).tables.map(({ name }) => name));
  let name = wanted;
  for (let copy = 2; taken.has(name); copy++) name = `${wanted} ${copy}`;
  const stored = recordOf(table, { id: nanoid(12), name, realDice: false, realCards: false, revision: 0 });
  const kept = new KeptTable({ table, stored, unsaved: null });
  await kept.configure();
  inMemory.set(stored.id, kept);
  askToPersist();
  return stored.id;
}

export async function startTable(listing: Listing): Promise<string> {
  return shelve(Table.start(await listing.load()), listing.title);
}

async function load(file: unknown): Promise<Table | Refusal> {
  const id = rulesOf(file);
  const rules = isRefusal(id) ? id : await loadRules(id);
  return isRefusal(rules) ? rules : Table.load(rules, file);
}

export async function openTable(id: string): Promise<KeptTable | Refusal> {
  const known = inMemory.get(id);
  if (known) return known;
  const found = await readTable(id).catch(() => undefined);
  if (!found) return refuse(null, "no-such-table", "This browser does not hold that table.");
  const table = await load(found.file);
  if (isRefusal(table)) return table;
  const kept = inMemory.get(id) ?? new KeptTable({ table, stored: found.stored, unsaved: null });
  inMemory.set(id, kept);
  return kept;
}

export async function shelveFile(file: unknown, name: string): Promise<{ readonly id: string } | Refusal> {
  const table = await load(file);
  return isRefusal(table) ? table : { id: await shelve(table, name) };
}

export async function importTable(file: File): Promise<{ readonly id: string } | Refusal> {
  if (file.size > MOST_TABLE_MEGABYTES * 2 ** 20) {
    return refuse(null, "too-large", `It is larger than the limit of ${MOST_TABLE_MEGABYTES} MB.`);
  }
  let json: unknown;
  try {
    json = JSON.parse(await file.text());
  } catch (error) {
    return refuse(
      null,
      "not-a-table",
      `This is not valid JSON, as a saved table must be. ${(error as Error).message}.`,
    );
  }
  return shelveFile(json, file.name.replace(/(\.table)?\.json$/i, "") || "Table");
}

/** A table that will not open is exported as it is stored. */
export async function exportTable({ id, name }: StoredTable): Promise<void> {
  const file = inMemory.get(id)?.snapshot().table.toJSON() ?? (await readTable(id))?.file;
  if (file) download(`${name}${TABLE_SUFFIX}`, "application/json", tableText(file));
}

export async function discardTable(id: string): Promise<void> {
  const wasInMemoryAlone = inMemory.get(id)?.snapshot().stored.revision === 0;
  if (!wasInMemoryAlone) await deleteTable(id);
  inMemory.delete(id);
}
