import { nanoid } from "nanoid";
import type { Game, RuleSet } from "../../engine/contract/rule-set.ts";
import { isHolder } from "../../engine/data/json.ts";
import { isRefusal, orThrow, type Refusal, refuse } from "../../engine/data/refusal.ts";
import { type Opening, Table } from "../../engine/table/table.ts";
import {
  MOST_TABLE_MEGABYTES,
  rulesOf,
  TABLE_SUFFIX,
  type TableSettings,
  tableText,
  withSettings,
} from "../../engine/table/table-file.ts";
import { loadRules } from "../catalogue.ts";
import { download } from "../kit/download.ts";
import { plainMessage } from "../kit/plain-words.ts";
import { needsUpdating } from "../updates.ts";
import { forgetAims } from "./aims.ts";
import {
  deleteTable,
  isNewerStorage,
  listTables,
  MOST_NAME_LENGTH,
  markedName,
  readTable,
  type StoredSeat,
  type StoredTable,
} from "./database.ts";
import { channelOf, hasUnsavedSteps, KeptTable, NO_SUCH_TABLE, recordOf, snapshotOf } from "./kept-table.ts";
import { openedWhole } from "./opened-table.ts";
import { tellOnce } from "./other-tabs.ts";
import { readSeats } from "./seats.ts";
import { forgetWebhook } from "./webhooks.ts";

/** Those opened since the page loaded. One that could not be stored lives only here. */
const inMemory = new Map<string, KeptTable>();

export function unsavedTables(): KeptTable[] {
  return [...inMemory.values()].filter((kept) => hasUnsavedSteps(kept.snapshot()));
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

async function shelve(table: Table, settings: Partial<TableSettings>): Promise<string> {
  const wanted = settings.name?.trim().slice(0, MOST_NAME_LENGTH) || "Table";
  const taken = new Set((await readShelf()).tables.map(({ name }) => name));
  let name = wanted;
  for (let copy = 2; taken.has(name); copy++) name = markedName(wanted, ` ${copy}`);
  const opened = openedWhole(table);
  const stored = recordOf(opened, {
    realDice: false,
    realCards: false,
    ...settings,
    name,
    id: nanoid(12),
    revision: 0,
  });
  const kept = new KeptTable({ ...opened, stored, unsaved: null });
  await kept.configure();
  inMemory.set(stored.id, kept);
  return stored.id;
}

export async function startTable(name: string, rules: RuleSet, opening: Opening<Game> = {}): Promise<string> {
  return shelve(orThrow(Table.start(rules, opening)), { name });
}

export async function rulesFor(file: unknown): Promise<RuleSet | Refusal> {
  const id = rulesOf(file);
  if (isRefusal(id) && id.code === "newer-format") needsUpdating("file");
  return isRefusal(id) ? id : loadRules(id);
}

async function load(file: unknown): Promise<Table | Refusal> {
  const rules = await rulesFor(file);
  return isRefusal(rules) ? rules : Table.load(rules, file);
}

/** The table as this tab holds it, unless a backup's has taken its place. */
function alreadyOpen(id: string): KeptTable | undefined {
  if (inMemory.get(id)?.snapshot().unsaved === "replaced") inMemory.delete(id);
  return inMemory.get(id);
}

const NEWER_STORAGE = refuse(null, "newer-storage", "This version cannot read the browser's storage.");

export async function openTable(id: string): Promise<KeptTable | Refusal> {
  const known = alreadyOpen(id);
  if (known) return known;
  const found = await readTable(id, "end").catch((error) => (isNewerStorage(error) ? NEWER_STORAGE : undefined));
  if (!found || isRefusal(found)) return found ?? NO_SUCH_TABLE;
  const rules = await rulesFor(found.file);
  const snapshot = isRefusal(rules) ? rules : await snapshotOf(rules, found);
  if (isRefusal(snapshot)) return snapshot;
  const kept = inMemory.get(id) ?? new KeptTable(snapshot);
  inMemory.set(id, kept);
  return kept;
}

export async function shelveFile(file: unknown, settings: TableSettings): Promise<{ readonly id: string } | Refusal> {
  const table = await load(file);
  return isRefusal(table) ? table : { id: await shelve(table, settings) };
}

/** A new option or command does not raise the version of a file. */
const MAY_BE_NEWER = "If it was saved by a newer Spellwright, this app needs updating.";

export async function importTable(file: File): Promise<{ readonly id: string } | Refusal> {
  if (file.size > MOST_TABLE_MEGABYTES * 2 ** 20) {
    return refuse(null, "too-large", `It is larger than the limit of ${MOST_TABLE_MEGABYTES} MB.`);
  }
  let json: unknown;
  try {
    json = JSON.parse(await file.text());
  } catch {
    return refuse(null, "not-a-table", "This is not a saved table, or it has been cut short.");
  }
  if (isHolder(json) && "format" in json && json.format === "spellwright-backup") {
    return refuse(null, "not-a-table", "This is a backup, and not one table. Use Back up or restore.");
  }
  const table = await load(json);
  if (isRefusal(table)) {
    if (table.code === "not-a-table")
      return { ...table, message: "This is not a saved table. Choose one that Export made." };
    return table.problems ? { ...table, message: `${plainMessage(table, json)}\n${MAY_BE_NEWER}` } : table;
  }
  return { id: await shelve(table, table.toJSON().settings ?? { name: file.name.replace(/(\.table)?\.json$/i, "") }) };
}

/** A table that will not open is exported as it is stored. */
export async function exportTable(stored: StoredTable): Promise<void> {
  const { id, name } = stored;
  const file = (await alreadyOpen(id)?.file()) ?? (await readTable(id, "whole"))?.file;
  if (isRefusal(file)) alert(file.message);
  else if (file) download(`${name}${TABLE_SUFFIX}`, "application/json", tableText(withSettings(file, stored)));
}

export async function discardTable(id: string): Promise<void> {
  const wasInMemoryAlone = inMemory.get(id)?.snapshot().stored.revision === 0;
  if (!wasInMemoryAlone) await deleteTable(id);
  forgetAims(id);
  await forgetWebhook(id);
  inMemory.delete(id);
  tellOfChange(id);
}

/** For a table that has been deleted or replaced. Steps that have gone their own way in this tab are kept. */
export function tellOfChange(id: string): void {
  if (inMemory.get(id)?.snapshot().unsaved !== "diverged") inMemory.delete(id);
  tellOnce(channelOf(id));
}
