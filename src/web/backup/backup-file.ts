import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import * as z from "zod";
import { STRENGTHS } from "../../engine/contract/opponent.ts";
import { isHolder } from "../../engine/data/json.ts";
import { parse } from "../../engine/data/parse.ts";
import { isRefusal, type Refusal, refuse } from "../../engine/data/refusal.ts";
import { anyText, type Checked, whole } from "../../engine/data/schemas.ts";
import { rulesOf } from "../../engine/table/table-file.ts";
import type { Named } from "../../text/names.ts";
import { plainMessage } from "../kit/plain-words.ts";

const FORMAT = "spellwright-backup";
const VERSION = 1;

export const WARNING =
  "This file holds the keys to your seats at shared tables, and every hidden hand of your own tables. Whoever has it can play or host as you, so keep it to yourself.";

const id = anyText.refine((text) => /^[\w-][\w.-]*$/.test(text), "Is not an id.");
/** The last that a `Date` can hold. */
const time = whole(0, 8.64e15);
const aims = z.record(z.string(), z.custom<object>(isHolder, "Is not a goal."));
const named: z.ZodType<readonly Named[]> = z.array(z.looseObject({ name: anyText }));

const table = z.strictObject({
  id,
  name: anyText,
  realDice: z.boolean(),
  realCards: z.boolean(),
  opponent: z.strictObject({ side: whole(0, 1), strength: z.enum(STRENGTHS) }).optional(),
  sealedFor: id.optional(),
  updated: time,
  rules: anyText,
  players: z.array(anyText),
  aims,
  file: z.looseObject({ entries: z.array(z.unknown()) }),
});

const seat = z.strictObject({
  id,
  table: id,
  token: id,
  spent: id.nullable(),
  name: anyText,
  rules: anyText,
  role: z.enum(["host", "player", "spectator"]),
  plays: z.array(anyText),
  realDice: z.boolean(),
  updated: time,
  aims,
});

const list = z.strictObject({ rules: anyText, spells: named, casters: named, schools: named });

function eachOnce<Item>(item: z.ZodType<Item>, key: keyof Item & string) {
  const isEachOnce = (items: Item[]) => new Set(items.map((one) => one[key])).size === items.length;
  return z.array(item).refine(isEachOnce, "Has one of them twice.");
}

const contents = z.strictObject({
  made: time,
  address: anyText,
  theme: z.enum(["auto", "light", "dark"]),
  seats: eachOnce(seat, "id"),
  lists: eachOnce(list, "rules"),
  tables: eachOnce(table, "id"),
});

const backupSchema = contents.extend({ format: anyText, version: whole(1), warning: anyText, checksum: anyText });

export type Backup = Checked<typeof contents>;
export type BackedTable = Backup["tables"][number];
export type BackedSeat = Backup["seats"][number];

function inOrder(_key: string, value: unknown): unknown {
  if (!isHolder(value) || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Of the values and not the text, so that it outlasts new line endings, indents and orders of keys. */
function checksumOf(backup: object): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(backup, inOrder))));
}

export function backupText(backup: Backup): string {
  const file = { format: FORMAT, version: VERSION, warning: WARNING, checksum: checksumOf(backup), ...backup };
  const lines = Object.entries(file).map(([key, value]) => `"${key}": ${JSON.stringify(value)}`);
  return `{\n${lines.join(",\n")}\n}\n`;
}

function damaged(cause: string): Refusal {
  return refuse(null, "damaged-backup", `This backup is damaged. ${cause}`);
}

/** For a file whose checksum matches. A new setting, or a new part of a spell, does not raise the version. */
export function unreadable(refusal: Refusal, backup: unknown): Refusal {
  const advice = "It is not damaged, so keep it. If a newer Spellwright made it, this app needs updating.";
  return refuse(
    null,
    "unreadable-backup",
    `This version cannot read all of this backup. ${advice}\n${plainMessage(refusal, backup)}`,
  );
}

function notABackup(file?: unknown): Refusal {
  const message = isRefusal(rulesOf(file))
    ? "This is not a backup. Choose a file that Back up or restore has saved."
    : "This is one table, and not a backup. Use Import a table, on the first screen.";
  return refuse(null, "not-a-backup", message);
}

export function readBackup(text: string): Backup | Refusal {
  let file: Record<string, unknown> | null;
  try {
    file = JSON.parse(text);
  } catch {
    if (!text.includes(FORMAT)) return notABackup();
    return damaged("It cannot be read to its end, and may have been cut short.");
  }
  if (file?.format !== FORMAT) return notABackup(file);
  const { format: _format, warning: _warning, version, checksum, ...backup } = file;
  if (typeof version === "number" && version > VERSION) {
    const versions = `format version ${version}, and this one reads up to ${VERSION}`;
    return refuse(null, "newer-format", `This backup is from a newer Spellwright: it has ${versions}.`);
  }
  const checked = parse(backupSchema, file);
  const isWhole = checksumOf(backup) === checksum;
  if (isRefusal(checked)) return isWhole ? unreadable(checked, file) : damaged(plainMessage(checked, file));
  return isWhole ? (backup as Backup) : damaged("It has changed since it was made: its checksum does not match.");
}
