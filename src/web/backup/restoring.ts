import * as z from "zod";
import { parse } from "../../engine/data/parse.ts";
import { isRefusal, type Refusal, refuse, within } from "../../engine/data/refusal.ts";
import type { Checkpoint } from "../../engine/table/checkpoint.ts";
import { MOST_TABLE_MEGABYTES } from "../../engine/table/table-file.ts";
import { isBundled, loadRules, refusingFaults } from "../catalogue.ts";
import { addAims, forgetAims } from "../storage/aims.ts";
import { channelOfLists } from "../storage/database.ts";
import { type Holdings, writeHoldings } from "../storage/holdings.ts";
import { openWhole } from "../storage/opened-table.ts";
import { rulesFor, tellOfChange } from "../storage/shelf.ts";
import { forgetWebhook } from "../storage/webhooks.ts";
import { chooseTheme, storedTheme } from "../theme.ts";
import { needsUpdating } from "../updates.ts";
import { countFrom } from "../upkeep/reminders.ts";
import { type BackedTable, type Backup, readBackup, unreadable } from "./backup-file.ts";
import { unstored } from "./gathering.ts";
import type { Taken } from "./merging.ts";

/** A backup that has passed every check. */
export interface CheckedBackup {
  readonly backup: Backup;
  /** By table: where it opens from, or why it will not open here. It is then restored as it was stored. */
  readonly openings: ReadonlyMap<string, Checkpoint | Refusal>;
}

/** Twice a table's, and short of the longest text that a browser can hold. */
const MOST_MEGABYTES = 2 * MOST_TABLE_MEGABYTES;

async function openingOf({ file }: BackedTable): Promise<Checkpoint | Refusal> {
  const rules = await rulesFor(file);
  const opened = isRefusal(rules) ? rules : openWhole(rules, file);
  return isRefusal(opened) ? opened : opened.checkpoint;
}

/** A module's list is taken as it is, since its author may have changed what a spell is. */
async function faultOf(list: Backup["lists"][number]): Promise<Refusal | null> {
  const rules = isBundled(list.rules) ? await loadRules(list.rules) : null;
  if (!rules || isRefusal(rules) || !rules.spellbook) return null;
  const { schema, schools } = rules.spellbook;
  const checked = parse(z.object({ spells: z.array(schema), schools: z.array(schools?.schema ?? z.unknown()) }), list);
  return isRefusal(checked) ? checked : null;
}

export async function checkBackup(file: File): Promise<CheckedBackup | Refusal> {
  if (file.size > MOST_MEGABYTES * 2 ** 20) {
    return refuse(null, "too-large", `It is larger than the limit of ${MOST_MEGABYTES} MB.`);
  }
  const backup = readBackup(await file.text());
  if (isRefusal(backup)) {
    if (backup.code === "newer-format") needsUpdating("file");
    return backup;
  }
  for (const [index, list] of backup.lists.entries()) {
    const fault = await faultOf(list);
    if (fault) return unreadable(within(["lists", index], fault), backup);
  }
  const openings = new Map<string, Checkpoint | Refusal>();
  for (const table of backup.tables) openings.set(table.id, await openingOf(table).catch(refusingFaults));
  return { backup, openings };
}

function recordsOf({ tables, lists, seats }: Taken, { openings }: CheckedBackup, here: Holdings): Holdings {
  const restored = Date.now();
  // Past any that a tab may have seen, even of a table that has since been deleted.
  const revision = Math.max(restored, ...here.tables.map(({ stored }) => stored.revision + 1));
  return {
    tables: tables.map(({ from, aims: _, file, ...listed }) => {
      const checkpoint = openings.get(from);
      const start = checkpoint && !isRefusal(checkpoint) && checkpoint.length > 0 && { checkpoint };
      return { stored: { ...listed, length: file.entries.length, revision, restored, ...start }, file };
    }),
    lists,
    seats: seats.map(({ aims: _, ...seat }) => seat),
  };
}

const OVERTAKEN = refuse(null, "overtaken", "Another tab has changed what you were choosing about. Look again.");

/** Stores all that is `taken`, or none of it. `here` is what the choices were made against. */
export async function restore(taken: Taken, checked: CheckedBackup, here: Holdings): Promise<Refusal | null> {
  const records = recordsOf(taken, checked, here);
  const outcome = await writeHoldings(records, here).catch(unstored);
  if (outcome !== "written") return outcome === "overtaken" ? OVERTAKEN : outcome;

  // A webhook counts the steps that it has posted, and those were another log's.
  await Promise.allSettled(taken.tables.map(({ id }) => forgetWebhook(id)));
  for (const { id } of taken.tables) {
    forgetAims(id);
    tellOfChange(id);
  }
  for (const { id, aims } of [...taken.tables, ...taken.seats]) addAims(id, aims);
  const otherTabs = channelOfLists();
  for (const { rules } of taken.lists) otherTabs.postMessage(rules);
  otherTabs.close();
  if (storedTheme() === "auto") chooseTheme(checked.backup.theme);
  countFrom(records.tables.map(({ stored }) => stored));
  return null;
}
