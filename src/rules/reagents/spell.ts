import * as z from "zod";
import { MOST_SPELLS, name, namedList, prose, whole } from "../../engine/schemas.ts";
import { sameName } from "../../text/names.ts";
import { quoted } from "../../text/words.ts";

export interface Spell {
  readonly name: string;
  /** Without it, the spell is of the college of whoever lists it. */
  readonly college?: string;
  /** One or two, which may be the same. */
  readonly reagents: readonly string[];
  readonly price?: number;
  readonly ignoresControlZones?: boolean;
  readonly description?: string;
}

/** Something that a college sells, for gold crowns. */
export interface Priced {
  readonly name: string;
  readonly price: number;
}

export interface College {
  readonly name: string;
  readonly reagents: readonly Priced[];
  readonly spells: readonly (Spell & Priced)[];
}

export const MOST_CROWNS_AT_ONCE = 1_000_000;
const MOST_REAGENTS = 2 * MOST_SPELLS;

const price = whole(0, MOST_CROWNS_AT_ONCE);

const spell = z.strictObject({
  name,
  college: name.optional(),
  reagents: z.array(name).min(1).max(2), // RG8
  price: price.optional(),
  ignoresControlZones: z.boolean().optional(),
  description: prose.optional(),
});

export const spellSchema: z.ZodType<Spell, Spell> = spell;

/** RG1 */
export function keepToCollege(spells: readonly Spell[], own: string | null, context: z.RefinementCtx): void {
  spells.forEach(({ college }, index) => {
    if (college === undefined || (own !== null && sameName(college, own))) return;
    const right = own === null ? "Give the mage that college too" : `Only spells of ${quoted(own)} belong here`;
    const message = `Is ${quoted(college)}. ${right} (RG1).`;
    context.addIssue({ code: "custom", path: ["spells", index, "college"], message });
  });
}

export const collegeSchema: z.ZodType<College, College> = z
  .strictObject({
    name,
    reagents: namedList(z.strictObject({ name, price }), MOST_REAGENTS),
    spells: namedList(spell.extend({ price }), MOST_SPELLS),
  })
  .superRefine((college, context) => keepToCollege(college.spells, college.name, context));
