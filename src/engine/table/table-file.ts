import * as z from "zod";
import type { Rolled } from "../../chance/chance.ts";
import { quoted } from "../../text/words.ts";
import { RuleSetFault } from "../contract/guard.ts";
import { type Position, readPosition, readState } from "../contract/position.ts";
import type { Game, RuleSet } from "../contract/rule-set.ts";
import { correctionSchema } from "../corrections/correction.ts";
import { checkNesting, parse } from "../data/parse.ts";
import { badInput, isRefusal, type Path, type Refusal, refuse, within } from "../data/refusal.ts";
import { anyNumber, anyText, whole } from "../data/schemas.ts";
import type { Ledger } from "./ledger.ts";
import { append, type Begun, type Entry, emptyLog, type Link, type Log, linksOf } from "./log.ts";
import { tell } from "./story.ts";

const FORMAT = "spellwright-table";
/** Version 2 adds `settings`. A table that has none is written as version 1, which older releases can open. */
const VERSION = 2;
export const MOST_TABLE_MEGABYTES = 200;
export const TABLE_SUFFIX = ".table.json";

/** What the web app knows of a table beside its game. No rule reads it. */
export interface TableSettings {
  readonly name: string;
  readonly realDice: boolean;
  readonly realCards: boolean;
}

/** A table as it is saved: plain JSON, secrets included. */
export interface TableFile<G extends Game = Game> {
  readonly format: typeof FORMAT;
  readonly version: 1 | typeof VERSION;
  readonly rules: string;
  readonly settings?: TableSettings;
  readonly start: Position<G>;
  readonly entries: readonly Entry<G>[];
  readonly state: G["state"];
  readonly unfinished: Begun<G> | null;
}

export function withSettings<G extends Game>(
  file: TableFile<G>,
  { name, realDice, realCards }: TableSettings,
): TableFile<G> {
  return { ...file, version: file.version === 1 ? VERSION : file.version, settings: { name, realDice, realCards } };
}

export function toFile<G extends Game>(ledger: Ledger<G>, after = 0): TableFile<G> {
  const { rules, start, log, state, unfinished, settings } = ledger;
  const entries = linksOf(log, after).map(({ entry }) => entry);
  const file: TableFile<G> = { format: FORMAT, version: 1, rules: rules.id, start, entries, state, unfinished };
  return settings ? withSettings(file, settings) : file;
}

const made = { label: anyText, source: z.enum(["digital", "seeded", "entered"]), seenBy: anyText.optional() };
const dice = z
  .strictObject({
    ...made,
    sides: whole(1),
    faces: z.array(whole(1)),
    extra: whole(1).optional(),
    special: z.literal(true).optional(),
    byResult: z.literal(true).optional(),
  })
  .refine(({ sides, faces }) => faces.every((face) => face <= sides), "Shows a face that its die does not have.");
export const rolledSchema: z.ZodType<Rolled> = z.union(
  [dice, z.strictObject({ ...made, cards: z.array(anyText) })],
  "Must be dice or cards.",
);

const revert = z.array(
  z.discriminatedUnion("op", [
    z.strictObject({ op: z.enum(["add", "replace"]), path: anyText, value: z.unknown() }),
    z.strictObject({ op: z.literal("remove"), path: anyText }),
  ]),
);

function begunSchema<G extends Game>({ schemas }: RuleSet<G>) {
  return z.strictObject({ command: schemas.command, by: anyText.nullable(), rolls: z.array(rolledSchema) });
}

export function entrySchema<G extends Game>(rules: RuleSet<G>) {
  const begun = begunSchema(rules).shape;
  const events = z.array(z.looseObject({ type: anyText }));
  return z.discriminatedUnion("kind", [
    z.strictObject({ kind: z.literal("command"), ...begun, events, revert }),
    z.strictObject({
      kind: z.literal("correction"),
      corrections: z.array(correctionSchema),
      by: anyText.optional(),
      revert,
    }),
    z.strictObject({ kind: z.literal("house-rules"), options: rules.schemas.options }),
    z.strictObject({ kind: z.literal("undo"), undoes: whole(1), keepsRolls: z.literal(true).optional() }),
    z.strictObject({ kind: z.literal("abandon"), ...begun }),
  ]);
}

function fileSchema<G extends Game>(rules: RuleSet<G>) {
  return z.strictObject({
    format: anyText,
    version: anyNumber,
    rules: anyText,
    settings: z.strictObject({ name: anyText, realDice: z.boolean(), realCards: z.boolean() }).optional(),
    start: z.strictObject({ state: z.unknown(), options: z.unknown() }),
    entries: z.array(z.unknown()),
    state: z.unknown(),
    unfinished: begunSchema(rules).nullable(),
  });
}

/** The id of the rule set that a saved table needs, if it is a table that this release can read. */
export function rulesOf(file: unknown): string | Refusal {
  if (isRefusal(parse(z.object({ format: z.literal(FORMAT) }), file))) {
    return refuse(null, "not-a-table", `This is not a saved table: it must have "format": "${FORMAT}".`);
  }
  const head = parse(z.object({ version: whole(1) }), file);
  if (isRefusal(head)) return head;
  if (head.version > VERSION) {
    const versions = `format version ${head.version}, and this one reads up to ${VERSION}`;
    return refuse(
      null,
      "newer-format",
      `This table is from a newer Spellwright: it has ${versions}. Upgrade to open it.`,
    );
  }
  const named = parse(z.object({ rules: anyText }), file);
  return isRefusal(named) ? named : named.rules;
}

function damaged(path: Path, message: string): Refusal {
  return badInput([{ path, message }], "damaged-log");
}

/** Events have no schema: what a table needs of them is that they can be told. */
function whyNotTold<G extends Game>(rules: RuleSet<G>, { last }: Log<G>): string | null {
  const strange = `Are not events of ${rules.id}.`;
  try {
    const { sentences } = tell(rules, { seat: "gm", hidden: [] }, last as Link<G>);
    return sentences.every((sentence) => typeof sentence === "string") ? null : strange;
  } catch (thrown) {
    return thrown instanceof RuleSetFault ? `Cannot be told by the rule set "${rules.id}". ${thrown.what}.` : strange;
  }
}

/** Adds stored entries to a log. It stops at the first bad one, as the faults of a long log could fill the memory. */
export function readLog<G extends Game>(rules: RuleSet<G>, log: Log<G>, entries: readonly unknown[]): Log<G> | Refusal {
  const schema = entrySchema(rules);
  for (const stored of entries) {
    const index = log.last?.number ?? 0;
    const entry = parse(schema, stored);
    if (isRefusal(entry)) return within(["entries", index], entry);
    if (entry.kind === "undo" && entry.undoes !== log.standing?.number) {
      return damaged(["entries", index, "undoes"], "Must be the number of the last step that still stands.");
    }
    log = append(log, entry);
    const untold = whyNotTold(rules, log);
    if (untold) return damaged(["entries", index, "events"], untold);
  }
  return log;
}

export function fromFile<G extends Game>(rules: RuleSet<G>, input: unknown, read = readLog<G>): Ledger<G> | Refusal {
  const id = rulesOf(input);
  if (isRefusal(id)) return id;
  if (id !== rules.id) return refuse(null, "other-rules", `This table is for ${quoted(id)}, not "${rules.id}".`);
  const file = checkNesting(input) ?? parse(fileSchema(rules), input);
  if (isRefusal(file)) return file;
  const start = readPosition(rules, file.start);
  if (isRefusal(start)) return within(["start"], start);
  const log = read(rules, emptyLog(start.options), file.entries);
  if (isRefusal(log)) return log;
  const state = readState(rules, file.state, log.options);
  if (isRefusal(state)) return within(["state"], state);
  return { rules, start, state, log, unfinished: file.unfinished, settings: file.settings };
}

/** The text of a file, with a line for each entry, so that an error or a diff points at one. */
export function tableText({ entries, ...rest }: TableFile): string {
  const head = Object.entries(rest).map(([key, value]) => `"${key}": ${JSON.stringify(value)},\n`);
  return `{\n${head.join("")}"entries": [\n${entries.map((entry) => JSON.stringify(entry)).join(",\n")}\n]\n}\n`;
}
