import * as z from "zod";
import { matchName, type Named, nameKey } from "../../text/names.ts";
import { quoted } from "../../text/words.ts";
import { expected } from "./parse.ts";

/** A value as it is written in a setup: only the `Needed` keys have no default. */
export type Draft<Value, Needed extends keyof Value> = Pick<Value, Needed> & Partial<Omit<Value, Needed>>;

type Frozen<Value> = Value extends object ? { readonly [Key in keyof Value]: Frozen<Value[Key]> } : Value;

/** What a schema gives, with its defaults filled in. */
export type Checked<Schema extends z.ZodType> = Frozen<z.output<Schema>>;

/** What a schema takes, as people write it. */
export type Written<Schema extends z.ZodType> = Frozen<z.input<Schema>>;

export const MOST_CASTERS = 100;
export const MOST_SPELLS = 1000;
export const MOST_IN_NAME = 120;
export const MOST_IN_PROSE = 10_000;

type Text = z.ZodType<string, string>;
export type Numeric = z.ZodType<number, number>;

/** Stands in for `z.string()` or `z.number()`, whose methods for emails, multiples and the like would add 5 kB to every bundle. */
function primitive(type: "string" | "number", isOne: (value: unknown) => boolean): z.ZodAny {
  return z
    .any()
    .check(({ value, issues }) => {
      if (!isOne(value)) issues.push({ code: "invalid_type", expected: type, input: value });
    })
    .meta({ type });
}

export const anyText: Text = primitive("string", (value) => typeof value === "string");
export const anyNumber: Numeric = primitive("number", Number.isFinite);

export function notWhole(input: unknown, least: number, most?: number): string {
  return expected(`a whole number ${most === undefined ? `of ${least} or more` : `from ${least} to ${most}`}`, input);
}

/** A whole number. Leave out `most` for a count that play raises, so that no saved table can outgrow its schema. */
export function whole(least: number, most?: number): Numeric {
  return z
    .any()
    .check(({ value, issues }) => {
      if (!Number.isInteger(value) || value < least || value > (most ?? value))
        issues.push({ code: "custom", message: notWhole(value, least, most), input: value });
    })
    .meta(most === undefined ? { type: "number", minimum: least } : { type: "integer", minimum: least, maximum: most });
}

export const singleSpaced = z.overwrite((typed: string) => typed.replace(/\s+/g, " ").trim());

export const NO_CONTROLS = /^\P{Cc}*$/u;
export const HAS_CONTROLS = "Must not hold control characters.";

export const NAME_CHECKS = [singleSpaced, z.minLength(1, "Must not be empty."), z.maxLength(MOST_IN_NAME)];
export const PROSE_CHECKS = [z.trim(), z.maxLength(MOST_IN_PROSE)];

// Zod puts checks into JSON Schema only for its own strings, so `meta` gives the forms their limits.

export const name: Text = anyText
  .check(...NAME_CHECKS)
  .refine((typed) => NO_CONTROLS.test(typed), HAS_CONTROLS)
  .meta({ minLength: 1, maxLength: MOST_IN_NAME, pattern: NO_CONTROLS.source });

export const prose: Text = anyText.check(...PROSE_CHECKS).meta({ maxLength: MOST_IN_PROSE });

export const nonEmptyProse: Text = anyText
  .check(...PROSE_CHECKS, z.minLength(1))
  .meta({ minLength: 1, maxLength: MOST_IN_PROSE });

/** One of a few fixed words, however it is capitalised or spaced. */
export function oneOf<const Word extends string>(words: readonly Word[]): z.ZodType<Word, Word> {
  const tidy = (typed: Word) => (typeof typed === "string" ? (matchName(words, typed) ?? typed) : typed);
  // Not `z.preprocess`: JSON Schema, and so every form, would lose the default of each field that holds such a word.
  return z.any().overwrite(tidy).meta({ type: "string", enum: words }).pipe(z.enum(words));
}

/** A list in which no two items share a name. */
export function namedList<Item extends Named, Input>(
  item: z.ZodType<Item, Input>,
  most: number,
): z.ZodType<readonly Item[], readonly Input[]> {
  return z
    .array(item)
    .max(most)
    .superRefine((items, context) => {
      const seen = new Set<string>();
      items.forEach((one, index) => {
        const key = nameKey(one.name);
        const message = `${quoted(one.name)} is in this list twice. Give each its own name.`;
        if (seen.has(key)) context.addIssue({ code: "custom", path: [index, "name"], message });
        seen.add(key);
      });
    });
}

/** The schema of one command: its type and its fields, and no other key. */
export function command<const Type extends string, Fields extends z.ZodRawShape>(
  type: Type,
  fields: Fields,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Fields, z.core.$strict> {
  return z.strictObject({ type: z.literal(type), ...fields });
}
