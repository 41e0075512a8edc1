import * as z from "zod";
import type { Chance, Roll, RolledDice } from "../chance/chance.ts";
import type { Reading } from "../chance/readings.ts";
import { type Numeric, nonEmptyProse, whole } from "../engine/data/schemas.ts";
import { sentence } from "../text/words.ts";
import { type Numbers, workedText } from "./table/numbers.ts";

export interface Row {
  readonly from: number;
  readonly to: number;
}

export interface TextRow extends Row {
  readonly text: string;
}

/** Results by the face of one die, whose size is where the last row ends. */
export type RollTable<Result extends Row = TextRow> = readonly Result[];

export const MOST_SIDES = 1000;

export const rowRange: { readonly from: Numeric; readonly to: Numeric } = {
  from: whole(1, MOST_SIDES),
  to: whole(1, MOST_SIDES),
};

export const textRow: z.ZodType<TextRow, TextRow> = z.strictObject({ ...rowRange, text: nonEmptyProse });

export function sidesOf(table: RollTable<Row>): number {
  return table.at(-1)?.to ?? 0;
}

/** Why a table cannot be rolled on, if its first row leaves out the lowest faces. */
export function lateStart([first]: RollTable<Row>): string | null {
  return first && first.from > 1 && first.from <= first.to ? `The first row must start at 1, not ${first.from}.` : null;
}

function rowFault({ from, to }: Row, before: Row | undefined): string | null {
  if (to < from) return `The row ${from} to ${to} runs backwards.`;
  if (!before || from === before.to + 1) return null;
  const fault = from <= before.to ? "overlap" : "leave a gap";
  return `The rows ${before.from} to ${before.to} and ${from} to ${to} ${fault}: the second must start at ${before.to + 1}.`;
}

/** Rows with no gap or overlap, which may start anywhere, for a table that is looked up by a total. */
export function rowsInOrder<Result extends Row>(
  row: z.ZodType<Result, Result>,
): z.ZodType<RollTable<Result>, RollTable<Result>> {
  return z
    .array(row)
    .min(1)
    .max(MOST_SIDES)
    .superRefine((rows, context) => {
      rows.forEach((one, index) => {
        const message = rowFault(one, rows[index - 1]);
        if (message) context.addIssue({ code: "custom", path: [index], message });
      });
    });
}

/** Rows that cover each face once, in order. Without `sides`, the die may be of any size. */
export function rollTable<Result extends Row>(
  row: z.ZodType<Result, Result>,
  sides?: number,
): z.ZodType<RollTable<Result>, RollTable<Result>> {
  return rowsInOrder(row).superRefine((rows, context) => {
    const message = lateStart(rows);
    if (message) context.addIssue({ code: "custom", path: [0], message });
    if (sides !== undefined && sidesOf(rows) !== sides) {
      context.addIssue({ code: "custom", message: `The last row must end at ${sides}, not ${sidesOf(rows)}.` });
    }
  });
}

export function rowFor<Result extends Row>(table: RollTable<Result>, face: number): Result {
  const row = table.find(({ from, to }) => from <= face && face <= to);
  if (!row) throw new Error(`No row covers ${face}`);
  return row;
}

/** The row of a total, which may lie off either end of the table. */
export function nearestRow<Result extends Row>(table: RollTable<Result>, total: number): Result {
  return rowFor(table, Math.max(table[0]?.from ?? 1, Math.min(sidesOf(table), total)));
}

/**
 * Rolls the die of a table. Until `rowRolled` is asked, its result costs the exact odds nothing.
 * With `resultName` it is a special die, which can be entered by the result that it shows.
 */
export function rollOn<Result extends Row>(
  table: RollTable<Result>,
  label: string,
  chance: Chance,
  resultName?: (row: Result) => string,
): Roll {
  const dice = { label, count: 1, sides: sidesOf(table) };
  if (!resultName) return chance.roll(dice);
  const results: string[] = [];
  for (const row of table) results.push(...Array<string>(row.to - row.from + 1).fill(resultName(row)));
  return chance.roll({ ...dice, results });
}

// Exact odds are cached by the reading, so each table keeps the one that it was first given.
const firstFaces = new WeakMap<RollTable<Row>, Reading>();

/** The row that a roll falls in, for a rule that depends on it. */
export function rowRolled<Result extends Row>(table: RollTable<Result>, roll: Roll): Result {
  const firstFace: Reading = firstFaces.get(table) ?? ((_, { face }) => rowFor(table, face).from);
  firstFaces.set(table, firstFace);
  return rowFor(table, roll.value(firstFace));
}

/** "the d6 shows 4. Your hair turns white." One of `starterTexts` is marked, so that nobody takes it for the book's. */
export function resultTold(
  table: RollTable,
  { faces: [face = 0] }: Pick<RolledDice, "faces">,
  starterTexts: ReadonlySet<string> = new Set(),
  numbers: Numbers = {},
): string {
  const { text } = rowFor(table, face);
  const mark = starterTexts.has(text) ? " (Spellwright's own table)" : "";
  return `the d${sidesOf(table)} shows ${face}${mark}. ${sentence(workedText(text, numbers))}`;
}

/** A table whose results are equally likely. Their number must divide `sides`. */
export function evenRows(sides: number, texts: readonly string[]): RollTable {
  const width = sides / texts.length;
  return texts.map((text, index) => ({ from: index * width + 1, to: (index + 1) * width, text }));
}
