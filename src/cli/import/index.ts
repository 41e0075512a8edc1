import { existsSync } from "node:fs";
import type { RuleSet } from "../../engine/rule-set.ts";
import { summaryOf } from "../../engine/shape.ts";
import type { Report } from "../../import/imported.ts";
import { importRollTable } from "../../import/roll-tables.ts";
import { matchName } from "../../text/names.ts";
import { capitalised, counted, spaced } from "../../text/words.ts";
import { Failure } from "../failure.ts";
import { houseRulesFile, saveHouseRules } from "../house-rules/files.ts";
import { findRules } from "../rule-sets.ts";
import { Saver } from "../saver.ts";
import { headed, paint, plain, print, printJson } from "../terminal.ts";
import type { ConflictFlags } from "./conflicts.ts";
import { keepAtTable, keepInList } from "./keeping.ts";
import { placingsOf, readFileAs, readSpells, warningLine } from "./reading.ts";

export interface ImportFlags extends ConflictFlags {
  readonly rules: string;
  readonly column?: readonly string[];
  readonly rollTable?: string;
  readonly save?: string;
  readonly into?: string;
  readonly caster?: string;
}

const MOST_PREVIEWED = 200;
const WIDEST_CELL = 40;

function cellOf(value: unknown): string {
  const text = value === undefined ? "" : summaryOf(value).replace(/\s+/g, " ");
  return plain(text.length > WIDEST_CELL ? `${text.slice(0, WIDEST_CELL - 1)}…` : text);
}

function previewLines(items: readonly object[]): string[] {
  const shown = items.slice(0, MOST_PREVIEWED) as readonly Record<string, unknown>[];
  const keys = [...new Set(shown.flatMap(Object.keys))];
  const head = keys.map((key) => capitalised(spaced(key)));
  const body = shown.map((item) => keys.map((key) => cellOf(item[key])));
  const more = items.length > shown.length ? [`And ${items.length - shown.length} more. --json has them all.`] : [];
  return items.length === 0 ? [] : [...headed(head, body, () => false), ...more, ""];
}

function reportLines(file: string, read: string, { warnings }: Report): string[] {
  const skipped = warnings.filter((warning) => warning.skipped).length;
  return [
    ...warnings.map((warning) => paint("yellow", plain(warningLine(file, warning)))),
    `Read ${read}${skipped > 0 ? `, and left out ${counted(skipped, "row")}` : ""}.`,
  ];
}

async function importList(rules: RuleSet, file: string, flags: ImportFlags): Promise<void> {
  const { save, into, caster, json } = flags;
  if (caster !== undefined && into === undefined) throw new Failure("--caster: Goes with --into <table file>.");
  const found = await readSpells(rules, file, placingsOf(flags.column));
  const { spells, casters, warnings } = found;
  const read = `${counted(spells.length, "spell")}${casters.length > 0 ? ` and ${counted(casters.length, "caster")}` : ""}`;
  if (!json) print([...previewLines(casters), ...previewLines(spells), ...reportLines(file, read, found)]);

  const keepings = [
    ...(save === undefined ? [] : [await keepInList(rules, found, save, flags)]),
    ...(into === undefined ? [] : [await keepAtTable(rules, found, into, flags)]),
  ];
  const done = keepings.map((keep) => plain(keep()));
  if (json) printJson({ spells, ...(casters.length > 0 && { casters }), warnings });
  else
    print(done.length > 0 ? done : [paint("dim", "Nothing was changed. --save <file> or --into <table> keeps them.")]);
}

async function importTable(rules: RuleSet, file: string, typed: string, flags: ImportFlags): Promise<void> {
  const { save, json } = flags;
  const found = await readFileAs(file, placingsOf(flags.column), (content, importing) =>
    importRollTable(rules, typed, content, importing),
  );
  const { rows, warnings } = found;
  if (!json) print([...previewLines(rows), ...reportLines(file, counted(rows.length, "row"), found)]);
  if (save !== undefined) {
    const saver = Saver.over(save);
    const { name, options } = houseRulesFile(rules, existsSync(save) ? save : undefined);
    saveHouseRules(
      rules,
      { name, options: { ...options, [matchName(Object.keys(options), typed) ?? typed]: rows } },
      saver,
    );
  }
  if (json) printJson({ rows, warnings });
  else if (save === undefined) print([paint("dim", "Nothing was changed. --save <file> keeps it as a house rule.")]);
  else print([plain(`Saved to ${save}. Play with it by adding: --house-rules ${save}`)]);
}

export async function importFile(file: string, flags: ImportFlags): Promise<void> {
  const rules = await findRules(flags.rules);
  await (flags.rollTable === undefined
    ? importList(rules, file, flags)
    : importTable(rules, file, flags.rollTable, flags));
}
