import { orThrow, type Refusal, refuse } from "../../engine/data/refusal.ts";
import { SERVER } from "../sharing/links.ts";
import { aimsAt } from "../storage/aims.ts";
import { causeOf, markedName, type StoredSeat } from "../storage/database.ts";
import { type HeldTable, type Holdings, readHoldings } from "../storage/holdings.ts";
import { readSeats } from "../storage/seats.ts";
import { unsavedTables } from "../storage/shelf.ts";
import { storedTheme } from "../theme.ts";
import type { BackedSeat, BackedTable, Backup } from "./backup-file.ts";

/** What is stored, and what is in this tab's memory because it could not be. */
export async function gather(): Promise<Holdings> {
  const holdings = await readHoldings();
  const tables = new Map(holdings.tables.map((table) => [table.stored.id, table]));
  for (const kept of unsavedTables()) {
    const { stored } = kept.snapshot();
    const file = { ...orThrow(await kept.file()) };
    // Another tab has played on from an earlier step, so there are two tables.
    const isApart = (tables.get(stored.id)?.stored.revision ?? stored.revision) !== stored.revision;
    const own = isApart
      ? { ...stored, id: `${stored.id}-unsaved`, name: markedName(stored.name, " (not saved)") }
      : stored;
    tables.set(own.id, { stored: own, file });
  }
  return { ...holdings, tables: [...tables.values()], seats: await readSeats() };
}

export function unstored(error: unknown): Refusal {
  return refuse(null, "unstored", `This browser's storage is ${causeOf(error)}.`);
}

function backedTable({ stored, file }: HeldTable): BackedTable {
  const { id, name, realDice, realCards, opponent, sealedFor, updated, rules, players } = stored;
  return { id, name, realDice, realCards, opponent, sealedFor, updated, rules, players, aims: aimsAt(id), file };
}

function backedSeat({ id, table, token, spent, name, rules, role, plays, realDice, updated }: StoredSeat): BackedSeat {
  return { id, table, token, spent, name, rules, role, plays, realDice, updated, aims: aimsAt(id) };
}

export function backupOf({ tables, lists, seats }: Holdings): Backup {
  return {
    made: Date.now(),
    address: SERVER,
    theme: storedTheme(),
    seats: seats.map(backedSeat),
    lists: lists.map(({ rules, spells, casters, schools = [] }) => ({ rules, spells, casters, schools })),
    tables: tables.map(backedTable),
  };
}
