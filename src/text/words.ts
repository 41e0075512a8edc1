/** "1 card", "3 cards". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function diceCount(count: number): string {
  return counted(count, "die", "dice");
}

/** "a", "a and b", "a, b and c". */
export function listed(items: readonly (string | number)[], joiner: "and" | "or" = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${joiner} ${items.at(-1)}`;
}

/** The parts that apply, so that each can be written `condition && text`. */
export function joined(parts: readonly (string | false | null | undefined)[], separator = ", "): string {
  return parts.filter(Boolean).join(separator);
}

/** "+2", "-1". */
export function signed(amount: number): string {
  return amount < 0 ? `${amount}` : `+${amount}`;
}

/** "Heinz's", "the Goblins'". */
export function possessive(name: string): string {
  return /s$/i.test(name) ? `${name}'` : `${name}'s`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "An iron key" becomes "iron key", to follow a count or another article. */
export function withoutArticle(name: string): string {
  return name.replace(/^(an?|the) /i, "");
}

/** A labelled line, such as "R: 50' D: 0", which would otherwise run into the sentence below it. */
const UNSTOPPED_LINE = /^(\p{L}+: .*[^\s.,;:!?])\r?\n(?=\p{Lu})/gmu;

/** A user's text on one line, with a full stop if it has none. */
export function sentence(text: string): string {
  const line = text.replace(UNSTOPPED_LINE, "$1. ").replace(/\s+/g, " ");
  return /[.!?…]["'”’)]?$/.test(line) ? line : `${line}.`;
}

/** "willPower" and "will-power" become "will power". */
export function spaced(key: string): string {
  return key
    .replace(/(?<=[a-z])[A-Z]|(?<=[a-z][A-Z])[A-Z](?=[a-z])/g, (capital) => ` ${capital.toLowerCase()}`)
    .replaceAll("-", " ");
}

/** A value as an error message quotes it, cut short if it is long. */
export function quoted(value: unknown): string {
  if (Array.isArray(value)) return "a list";
  if (typeof value === "object" && value !== null) return "a set of keys and values";
  if (typeof value !== "string") return String(value);
  return JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}…` : value);
}

export interface Modifier {
  readonly amount: number;
  readonly source: string;
}

export function totalOf(modifiers: readonly Modifier[]): number {
  return modifiers.reduce((sum, { amount }) => sum + amount, 0);
}

/** "5 + 7 + 2 (iron key) = 14", or a lone face as it is. */
export function worked(faces: readonly number[], modifiers: readonly Modifier[] = []): string {
  const terms = modifiers
    .filter(({ amount }) => amount !== 0)
    .map(({ amount, source }) => ` ${amount < 0 ? "-" : "+"} ${Math.abs(amount)} (${source})`);
  const sum = (faces.join(" + ") + terms.join("")).replace(/^ \+ /, "");
  const total = faces.reduce((sofar, face) => sofar + face, totalOf(modifiers));
  return faces.length + terms.length > 1 ? `${sum} = ${total}` : sum;
}
