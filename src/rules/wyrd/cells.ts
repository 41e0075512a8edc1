import type { CellReading } from "../../engine/spellbook.ts";
import { readList, writeList } from "../../text/lists.ts";
import type { Form, Spell } from "./spell.ts";

export function readKind(cell: string): CellReading<Spell> | undefined {
  if (/^(combat|rite)$/i.test(cell)) return { fields: { kind: "combat-rite" } };
  return /^(civilian|formula)$/i.test(cell) ? { fields: { kind: "civilian-formula" } } : undefined;
}

/** Where one form ends and the next begins, with no comma between them. */
const AFTER_RATING = /(?<=\d\)?)(?: ?\/ ?| and | & | )(?=\p{L})/u;

function formOf(item: string): Form | undefined {
  const [, name, rating] =
    /^(.+?) ?\((\d+)\)$/.exec(item) ?? /^(.*?[^\d\s:=×])(?: x| ?[:=×])? ?(\d+)$/.exec(item) ?? [];
  return name === undefined ? undefined : { name, rating: Number(rating) };
}

/** "Power 2, Area (1)". */
export function readForms(cell: string): CellReading<Spell> {
  const forms = readList(cell)
    .flatMap(({ text, isQuoted }) => (isQuoted ? [text] : text.split(AFTER_RATING)))
    .map(formOf);
  return forms.every((form) => form !== undefined)
    ? { fields: { forms } }
    : { doubt: 'Each form needs a rating, as in "Power 2, Area 1".' };
}

export function writeForms(forms: readonly Form[]): string {
  return writeList(
    forms.map(({ name, rating }) => `${name} (${rating})`),
    (form) => AFTER_RATING.test(form),
  );
}
