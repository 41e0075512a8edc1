import { isRefusal } from "../engine/refusal.ts";
import type { Columns } from "./columns.ts";
import { type Data, readData } from "./data.ts";
import { readDelimited } from "./delimited.ts";
import type { Content, ImportRefusal } from "./imported.ts";
import { MEGABYTE, MOST_COLUMNS, MOST_IMPORT_MEGABYTES, MOST_ROWS, refuseFile, tooLarge } from "./limits.ts";
import type { Notes } from "./markdown.ts";
import { statIn } from "./passages.ts";
import { decode, lineBreaksIn, withPlainLineEnds } from "./text.ts";

/** What a file holds: tables with any prose around them, or data. */
export type Source = Notes | Data;

type Format = "delimited" | "markdown" | "data";

const EXTENSIONS: readonly (readonly [RegExp, Format])[] = [
  [/\.(csv|tsv|tab)$/i, "delimited"],
  [/\.(md|markdown)$/i, "markdown"],
  [/\.(json|jsonl|ndjson|db|ya?ml)$/i, "data"],
];

const DATA =
  /^(?:(?:#.*|---| *)\n){0,50} *(?:\{|\[\s*[{\]]|-\s+(?:\{|(?:name|from):))|^(?:spells|houseRules|system|results):\s*?(?:$|[[{])/;
const DATA_KEY = /^(?:spells|houseRules|system|results): *(?:\n\s*(?:-\s+)?(?:\w+:|\{)|[[{])/m;
const MARKDOWN = /^[ |:-]*(?:- *:? *\||\| *:?-)[ |:-]*$|^[ >]*(?:(?:[-*+]|\d+[.)]) +)?(?:\*\*|__)\S|^#{2,6} [^,;\t]+$/m;
const NUMBERED = /^(?:[-*] )?\d+(?: ?[-–—] ?\d+)?[.):]? +\p{L}/mu;
const MOST_OPENING_LINES = 20;
const MOST_LINES = 10 * MOST_ROWS;

function formatOf(text: string, fileName: string, columns: Columns): Format {
  const named = EXTENSIONS.find(([extension]) => extension.test(fileName))?.[1];
  if (named) return named;
  const [firstLine = ""] = text.split("\n", 1);
  const headings = firstLine
    .split(/[,;\t]/, MOST_COLUMNS)
    .filter((cell) => /^[\w ."]+$/.test(cell) && columns.headed(cell));
  if (headings.length > 1) return "delimited";
  const unquoted = text.replace(/"[^"]*"/g, '""');
  if (DATA.test(text) || DATA_KEY.test(unquoted)) return "data";
  if (
    !/\t/.test(unquoted) &&
    unquoted
      .split("\n", MOST_OPENING_LINES)
      .slice(1)
      .some((line) => statIn(line, columns))
  )
    return "markdown";
  return MARKDOWN.test(unquoted) || (NUMBERED.test(unquoted) && !/^\S[^ \n]*[,;\t]/m.test(unquoted))
    ? "markdown"
    : "delimited";
}

export async function readSource(
  content: Content,
  fileName: string,
  columns: Columns,
): Promise<Source | ImportRefusal> {
  if (content.length > MOST_IMPORT_MEGABYTES * MEGABYTE)
    return tooLarge(`it is larger than the limit of ${MOST_IMPORT_MEGABYTES} MB`);
  if (typeof content !== "string" && String.fromCharCode(...content.subarray(0, 4)) === "PK\x03\x04") {
    const tables = await (await import("./workbook.ts")).readWorkbook(content);
    return isRefusal(tables) ? tables : { tables, lines: [] };
  }
  const text = withPlainLineEnds(typeof content === "string" ? content : decode(content)).replace(/^\uFEFF+/, "");
  if (text.trim() === "") return refuseFile("empty", "Cannot be read: it is empty.");
  if (text.includes("\0")) {
    return refuseFile(
      "bad-format",
      "Cannot be read: it is neither text nor an .xlsx workbook. Save it as .xlsx, or as CSV in UTF-8.",
    );
  }
  const format = formatOf(text, fileName, columns);
  if (format === "data") return readData(text);
  if (format === "markdown") {
    if (lineBreaksIn(text) > MOST_LINES) return tooLarge(`it has more than the limit of ${MOST_LINES} lines`);
    return (await import("./markdown.ts")).readMarkdown(text);
  }
  const grid = readDelimited(text, columns);
  return isRefusal(grid) ? grid : { tables: [grid], lines: [] };
}
