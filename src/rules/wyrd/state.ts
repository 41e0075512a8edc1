import {
  belongings,
  type Checked,
  castersOf,
  conditionSchema,
  isHolder,
  itemSchema,
  MOST_SPELLS,
  name,
  namedList,
  oneOf,
  setByPlay,
  stocksSchema,
  type Written,
  whole,
  z,
} from "../../kit/index.ts";
import { byName } from "./rules/active-spell.ts";
import { conditionOf, filledSlots, isIncapacitated, sustainedBy, TOP_LEVEL, trackLevel } from "./rules/track.ts";
import { formsSchema, spellSchema } from "./spell.ts";

export const MOST_WYRD = 100;
export const MOST_RESILIENCE = 10;
export const SCENES = ["no-pressure", "pressure", "combat"] as const;
export const RESTRAINTS = ["gagged", "bound"] as const;

/** Only a file can get the keys wrong, so only then are they shown. */
function faultInTalent(input: unknown): string {
  return isHolder(input) && "bonusForms" in input
    ? "Must have a name, and a name and a rating for each of its Bonus Forms."
    : "Must be still-caster, quiet-caster, or like { name: Long Reach, bonusForms: [{ name: Range, rating: 1 }] }.";
}

const talent = z.union([oneOf(["still-caster", "quiet-caster"]), z.strictObject({ name, bonusForms: formsSchema })], {
  error: ({ input }) => faultInTalent(input),
});

// Its Forms include Bonus Forms, which can take it past the limits on what is typed for a cast.
const cast = { name, forms: namedList(z.strictObject({ name, rating: whole(1) }), Number.MAX_SAFE_INTEGER) };

/** A spell that has been cast and has not ended. */
const activeSpell = z.discriminatedUnion("hold", [
  z.strictObject({ ...cast, hold: z.literal("focused") }),
  z.strictObject({ ...cast, hold: z.literal("left"), minutesLeft: whole(1) }),
  z.strictObject({ ...cast, hold: z.literal("sustained"), slot: trackLevel }),
]);

const caster = z.strictObject({
  name,
  wyrd: whole(-MOST_WYRD, MOST_WYRD),
  resilience: whole(0, MOST_RESILIENCE).default(0),
  wizard: z.boolean().default(true),
  talents: z.array(talent).max(100).default([]),
  spells: namedList(spellSchema, MOST_SPELLS).default([]),
  props: stocksSchema.default([]),
  gagged: z.boolean().default(false),
  bound: z.boolean().default(false),
  /** In order of name. */
  active: setByPlay(namedList(activeSpell, Number.MAX_SAFE_INTEGER).default([])),
  /** The slots that wounds fill, lowest first. */
  wounds: z.array(trackLevel).default([]),
  /** The wound on level 4 is there only because spells were kept. */
  pushed: setByPlay(z.boolean().default(false)),
  /** The level of a wound that is not yet placed, while the wizard decides which spells to release. */
  newWound: setByPlay(trackLevel.nullable().default(null)),
  dead: z.boolean().default(false),
  ...belongings(itemSchema, conditionSchema),
});

/** Why the rules could never have given a caster these active spells. */
function faultIn(caster: Caster): string | null {
  const filled = filledSlots(caster);
  const condition = conditionOf(caster);
  const focused = caster.active.filter(({ hold }) => hold === "focused").length;
  const sustains = sustainedBy(caster).length > 0;
  if (new Set(filled).size < filled.length) return "Each level of the injury track holds one wound or spell at most.";
  if (caster.dead && (caster.active.length > 0 || caster.newWound !== null))
    return "The dead have no active spells, and no new wound.";
  if (sustains && !caster.wizard) return "Only a wizard can sustain a spell.";
  if (sustains && condition === "dying") return "A true level 4 wound leaves no spell sustained.";
  if (focused > 1) return "A caster can focus on one spell at most.";
  return focused > 0 && isIncapacitated(condition) ? "A caster whose level 4 is filled cannot focus on a spell." : null;
}

const soundCaster = caster
  .superRefine((checked, context) => {
    const message = faultIn(checked);
    if (message) context.addIssue({ code: "custom", message });
  })
  .overwrite((checked) => ({
    ...checked,
    active: checked.active.toSorted(byName),
    wounds: checked.wounds.toSorted((a, b) => a - b),
    pushed: checked.pushed && checked.wounds.includes(TOP_LEVEL),
  }));

export const stateSchema = z.strictObject({
  scene: oneOf(SCENES).default("no-pressure"),
  casters: castersOf(soundCaster),
});

export function fresh(one: Caster): Caster {
  return { ...one, gagged: false, bound: false, active: [], wounds: [], pushed: false, newWound: null, dead: false };
}

export type Scene = (typeof SCENES)[number];
export type Restraint = (typeof RESTRAINTS)[number];
export type Talent = Checked<typeof talent>;
export type FormTalent = Exclude<Talent, string>;
export type ActiveSpell = Checked<typeof activeSpell>;
export type CastSpell = Pick<ActiveSpell, "name" | "forms">;
export type SustainedSpell = Extract<ActiveSpell, { hold: "sustained" }>;
export type Caster = Checked<typeof caster>;
export type CasterSetup = Written<typeof caster>;
export type State = Checked<typeof stateSchema>;
export type Setup = Written<typeof stateSchema>;
