// A refusal is worded for whoever writes a file or a program, with paths, keys and escapes. These word it for a screen.
import { isHolder, itemName } from "../../engine/data/json.ts";
import { describeProblem, type Path, type Problem, type Refusal } from "../../engine/data/refusal.ts";
import { capitalised, spaced } from "../../text/words.ts";

/** "Spell 3" is one of the "spells". A table's entries are its steps. */
function oneOf(list: string): string {
  return list === "entries" ? "step" : spaced(list).replace(/ies$/, "y").replace(/s$/, "");
}

/** "Heinz, Earth Gate, casting time", or "Caster 1, spell 3, casting time" where `subject` does not name them. */
function placeName(path: Path, subject?: unknown): string {
  let part = subject;
  const words = path.flatMap((step, index) => {
    part = isHolder(part) ? part[step] : undefined;
    if (typeof step === "string") return typeof path[index + 1] === "number" ? [] : spaced(step);
    const list = path[index - 1];
    const name = isHolder(part) && itemName(part)?.trim();
    return name || `${typeof list === "string" ? oneOf(list) : "item"} ${step + 1}`;
  });
  return capitalised(words.join(", "));
}

function pathIn(text: string): Path {
  return (text.match(/\w+/g) ?? []).map((step) => (/^\d+$/.test(step) ? Number(step) : step));
}

/** Such as "forms[0].rating". One like "castingTime" must begin a sentence, since elsewhere it may be a name. */
const PATH =
  /(?:(?<=^|\s)(?=\S*\[)|(?<=^|[.:] )(?=\S*(?:\.|[a-z][A-Z])))(?:[a-z]\w*|\[\d+\])(?:\.\w+|\[\d+\])*(?=: [A-Z"])/gm;
/** As a form's menu has them, "dark-magic" is "dark magic". */
const FIXED_WORDS = /(?<=filled in\. Choose from )[a-z ,-]+/g;
const QUOTATION = /"(?:[^"\\\n]|\\["\\bfnrt]|\\u[\da-f]{4})*"/g;

function unescaped(quotation: string): string {
  if (!quotation.includes("\\")) return quotation;
  const text = quotation.slice(1, -1).replace(/\\(["\\])|\\u.{4}|\\./g, (_, sign = " ") => sign);
  return `“${text}”`;
}

type Rewording = readonly [RegExp, string | ((found: string) => string)];

const REWORDINGS: readonly Rewording[] = [
  [/Is (missing|empty): it must be text\./g, "Must not be empty."],
  [/Is (?:missing|empty): it must be /g, "Must be filled in, with "],
  [/(Is missing|Cannot be null)\. (?=Choose)/g, "Must be filled in. "],
  [/Must have at least 1 character\./g, "Must not be empty."],
  [/Must not hold control characters\./g, "Must not hold characters that cannot be shown."],
  [/Is not a known key\.( Choose from .*| There is none to choose from\.)?/g, "Is not known to this app."],
  [/a set of keys and values/g, "a group of fields"],
  [/(?<=Must be |, with )true or false/g, "yes or no"],
  // An example of how a file writes it.
  [/Must be [^"\n]*\{ \w+: .*\}\./g, "Is not of a kind that this app knows."],
  [FIXED_WORDS, spaced],
  [PATH, (path) => placeName(pathIn(path))],
];

/** What is in quotation marks is the user's own, and is passed over. */
function reworded(text: string, [{ source, flags }, words]: Rewording): string {
  return text.replace(new RegExp(`(${QUOTATION.source})|${source}`, flags), (found, quotation) => {
    return quotation ?? (typeof words === "string" ? words : words(found));
  });
}

/** For what is said under a field, or of one line of an import. */
export function plainWords(message: string): string {
  return REWORDINGS.reduce(reworded, message).replace(QUOTATION, unescaped);
}

/** Most messages are about their field, as "Must be…" is. One that begins like this has a subject of its own. */
const WHOLE_SENTENCE = /^(An?|The) /;

function placed({ path, message }: Problem, subject: unknown): string {
  const isKeyNeedless = WHOLE_SENTENCE.test(message) && typeof path.at(-1) === "string";
  const place = placeName(isKeyNeedless ? path.slice(0, -1) : path, subject);
  return place ? `${place}: ${message}` : message;
}

/** A refusal's message, with each path in words. `subject` is what was refused, and lends the names of its parts. */
export function plainMessage({ message, problems = [] }: Refusal, subject?: unknown): string {
  const reword = (text: string, problem: Problem) =>
    text.replace(describeProblem(problem), () => placed(problem, subject));
  return plainWords(problems.reduce(reword, message));
}
