import type { Rolled } from "../../chance/chance.ts";
import type { Told } from "../../engine/table/story.ts";

const MOST_CHARACTERS = 2000;
/** Up to a space, if there is one. Escaping at most doubles a piece, which leaves room for a heading. */
const PIECE = /\S.{0,899}(?=\s|$)|\S.{0,899}/gu;
/** Signs that Discord reads anywhere, a colon as in a link or an emoji, and what would begin a list. */
const MARKUP = /[\\*_~`|<>[\]#@]|:(?=\S)|^[-+]|(?<=^\d+)[.)]/g;

/** Text as lines that Discord shows as they are. */
function linesOf(text: string): string[] {
  return (text.match(PIECE) ?? []).map((piece) => piece.trimEnd().replace(MARKUP, "\\$&"));
}

/** Cards, and a die that was entered by its result, have no faces to show. The sentences tell of them. */
function rollLines(rolled: Rolled | null): string[] {
  if (!rolled) return [];
  const hasFaces = "faces" in rolled && !rolled.byResult;
  const faces = hasFaces ? `, ${rolled.faces.length}d${rolled.sides}: ${rolled.faces.join(", ")}` : "";
  const mark = rolled.source === "entered" ? " (entered by hand)" : "";
  return faces || mark ? linesOf(`🎲 ${rolled.label}${faces}${mark}`) : [];
}

function headingOf({ number, kind, redoes }: Told): string {
  if (kind === "undo") return `**Step ${number}: undo**`;
  if (kind === "abandon") return `**Step ${number}: roll abandoned**`;
  return redoes ? `**Step ${number}: step ${redoes} redone**` : `**Step ${number}**`;
}

/** One message, unless the step is too long for one. */
export function messagesOf(told: Told): string[] {
  const messages = [headingOf(told)];
  for (const line of [...told.sentences.flatMap(linesOf), ...told.rolls.flatMap(rollLines)]) {
    const longer = `${messages.at(-1)}\n${line}`;
    if (longer.length <= MOST_CHARACTERS) messages[messages.length - 1] = longer;
    else messages.push(`**Step ${told.number}, continued**\n${line}`);
  }
  return messages;
}

export function greetingOf(table: string): string {
  return ["**Spellwright**", ...linesOf(`Each step of ${table} will be posted here.`)].join("\n");
}
