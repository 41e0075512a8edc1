import { quoted } from "../text/words.ts";
import { type Columns, suits } from "./columns.ts";
import { type Entry, skipping } from "./grid.ts";
import type { Warning } from "./imported.ts";
import type { Notes, ProseLine } from "./markdown.ts";

interface Passage {
  readonly line: number;
  readonly name: string;
  readonly lines: string[];
}

const USUAL_LABEL = /^([a-z]|range|target|duration|lore|school|area|damage|save|special|source)$/i;
const LEAD = /^(?:[\s:.,–—]|-\s)+/;
const LEAST_REPEATS = 3;

/** Whether a bold opening labels a part of a spell, as in "**Range:** touch", and so is not the name of one. */
function labelTest(lines: readonly ProseLine[], columns: Columns): (line: ProseLine) => boolean {
  const counts = new Map<string | undefined, number>();
  for (const { bold } of lines) counts.set(bold, (counts.get(bold) ?? 0) + 1);
  return ({ bold = "", text }) => {
    const [label = "", value] = bold.split(":");
    if (value === undefined && !text.startsWith(":")) return columns.headed(label)?.kind === "typed";
    return USUAL_LABEL.test(label) || columns.headed(label) !== undefined || (counts.get(bold) ?? 0) >= LEAST_REPEATS;
  };
}

/** The depth of the headings that are spells, in a file that has more of those than of bold names and rows. */
function namingDepth({ lines, tables }: Notes, isName: (line: ProseLine) => boolean): number | undefined {
  const depths = lines
    .filter(({ depth }, index) => depth > 0 && lines[index + 1]?.depth === 0)
    .map(({ depth }) => depth);
  const others = lines.filter(isName).length + tables.reduce((sum, { rows }) => sum + rows.length, 0);
  const counts = [6, 5, 4, 3, 2, 1].map((depth) => ({
    depth,
    count: depths.filter((other) => other === depth).length,
  }));
  return counts.sort((a, b) => b.count - a.count).find(({ count }) => count > others)?.depth;
}

/** Takes "CN: 9" out of the text, and "(level 2, maintained)" from after the name. */
function entryReader(columns: Columns): (passage: Passage) => Entry {
  const fields = columns.all.filter(({ kind }) => kind === "typed" || kind === "text");
  const labels = fields.flatMap(({ headings }) => headings).sort((a, b) => b.length - a.length);
  const label = `(?:${labels.map((heading) => heading.replace(/[^\p{L}\d ]/gu, ".")).join("|") || "(?!)"})s?\\.?`;
  const labelled = new RegExp(
    `(?<=^|[.,;|·)\\d] *)(?<!\\p{L})(${label}) ?: *(.+?)(?: *(?:[;|·]|\\.(?= |$)|$)|,? +(?=(?:${label}|description|range|duration|[rtd]):)) *`,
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
    const [, bare = name, inName] = /^(.+?) (\(.*\d.*\))$/.exec(name) ?? [];
    values.set("Name", bare);
    const text = [inName, lines.join("\n").replace(LEAD, "")]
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

function indentOf(marker: string): number {
  return marker.length - marker.trimStart().length;
}

/** The spells of a list in prose: each is a bold name or a heading, and the text up to the next. */
export function entriesOf(notes: Notes, columns: Columns): { entries: Entry[]; warnings: Warning[] } {
  const isLabel = labelTest(notes.lines, columns);
  const isBoldName = (line: ProseLine) => line.bold !== undefined && !isLabel(line);
  const naming = namingDepth(notes, isBoldName);
  const passages: Passage[] = [];
  const strays: ProseLine[] = [];
  let open: Passage | undefined;
  let openMarker = "";
  for (const one of notes.lines) {
    const { line, depth, marker, bold, text } = one;
    if (naming ? depth === naming : isBoldName(one)) {
      const name = (bold ?? text).replace(/^\d+[.)] +|[\s:.–—-]+$/g, "");
      open = { line, name, lines: bold ? [text] : [] };
      openMarker = marker;
      passages.push(open);
    } else if (depth > 0 && depth < (naming ?? Infinity)) open = undefined;
    else if (!bold && marker && (!open || (openMarker && indentOf(marker) <= indentOf(openMarker)))) strays.push(one);
    else
      open?.lines.push(
        bold
          ? `${bold}${text.startsWith(":") || bold.includes(":") || !isLabel(one) ? "" : ":"} ${text}`.replace(
              " :",
              ":",
            )
          : text,
      );
  }
  const titles = passages.filter(({ name, lines }) => !name.endsWith(")") && lines.join("") === "");
  const isTitle = new Set(titles.length < passages.length ? titles : []);
  return {
    entries: passages.filter((passage) => !isTitle.has(passage)).map(entryReader(columns)),
    warnings: [
      ...[...isTitle].map(({ line, name }) =>
        skipping({ line }, `${quoted(name)} has no text, so it was taken for a title.`),
      ),
      ...(passages.length > 0 || notes.tables.length === 0 ? strays : []).map(({ line, text }) =>
        skipping({ line }, `${quoted(text)} does not begin with a name in bold.`),
      ),
    ],
  };
}
