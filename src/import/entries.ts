import { quoted } from "../text/words.ts";
import { type Columns, suits } from "./columns.ts";
import { type Entry, skipping } from "./grid.ts";
import type { Warning } from "./imported.ts";
import type { Notes } from "./markdown.ts";
import { type Passage, passagesOf } from "./passages.ts";

const LEAD = /^(?:[\s:.,–—]|-\s)+/;
/** What a wizard's write-up lists beside the spells, and in the same style. */
const NOT_SPELLS = /^(mishaps|dooms):?$/i;

/** Takes "CN: 9" out of the text, and "(level 2, maintained)" from after the name. */
function entryReader(columns: Columns): (passage: Passage) => Entry {
  const fields = columns.all.filter(({ kind }) => kind === "typed" || kind === "text");
  const labels = fields.flatMap(({ headings }) => headings).sort((a, b) => b.length - a.length);
  const label = `(?:${labels.map((heading) => heading.replace(/[^\p{L}\d ]/gu, ".")).join("|") || "(?!)"})s?\\.?`;
  const labelled = new RegExp(
    `(?<=^|[.,;|·)\\d] *)(?<!\\p{L})(${label}) ?: *(.+?)(?: *(?:[;|·]|(?<!\\b(?:st|lb|oz|ft))\\.(?= )|\\.?$)|,? +(?=(?:${label}|description|range|duration|[rtd]):)) *`,
    "gimu",
  );
  const worded = new RegExp(`^(${label})(?!\\p{L}):? *(.*)$`, "iu");
  const proseLabel = /^(description|effect): */gim;

  return ({ line, name, lines }) => {
    const values = new Map<string, string>();
    const take = (heading: string, cell: string) => {
      const title = columns.headed(heading)?.title;
      return title !== undefined && !values.has(title) && Boolean(values.set(title, cell));
    };
    const isTaken = (part: string) => {
      const [, heading, cell] = worded.exec(part) ?? [];
      if (heading) return take(heading, cell || "yes");
      const column = fields.find((field) => !values.has(field.title) && suits(field, part));
      return column !== undefined && take(column.title, part);
    };
    const [, bare = name, inName = ""] = /^(.+?) \((.*)\)$/.exec(name) ?? [];
    const flag = columns.headed(inName);
    const isFields = /\d/.test(inName) || (flag !== undefined && suits(flag, "yes"));
    values.set("Name", isFields ? bare : name);
    const text = [isFields && `(${inName})`, lines.join("\n").replace(LEAD, "")]
      .filter(Boolean)
      .join(" ")
      .replace(/^\(((?:[^()\n]|\([^()\n]*\))+)\)/, (_, inside: string) => {
        const rest = inside
          .split(inside.includes(";") ? ";" : ",")
          .map((part) => part.trim())
          .filter((part) => !isTaken(part));
        return rest.length > 0 ? `(${rest.join(", ")})` : "";
      })
      .replace(LEAD, "")
      .replace(labelled, (all, heading: string, cell: string) => (take(heading, cell) ? "" : all));
    values.set(columns.prose?.title ?? "Text", text.replace(proseLabel, "").replace(/\n+/g, "\n").trim());
    return { line, values };
  };
}

/** The spells of a list in prose. */
export function entriesOf(notes: Notes, columns: Columns): { entries: Entry[]; warnings: Warning[] } {
  const lines = notes.lines.filter(({ title }) => !NOT_SPELLS.test(title));
  const { passages, warnings } = passagesOf({ ...notes, lines }, columns);
  const asides = notes.lines
    .filter(({ depth, title }) => depth > 0 && NOT_SPELLS.test(title))
    .map(({ line, title }) => skipping({ line }, `The list under ${quoted(title)} is not taken for spells.`));
  return { entries: passages.map(entryReader(columns)), warnings: [...warnings, ...asides] };
}
