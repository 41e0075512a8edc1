import {
  adjustmentSchema,
  belongings,
  type Checked,
  castersOf,
  conditionSchema,
  curseDice,
  extraDice,
  findNamed,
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
import { spellSchema } from "./spell.ts";

export const MOST_MAGIC = 10;
export const USUAL_WILL_POWER = 30;
export const TALENTS = ["dark-magic", "hedge-magic", "armoured-casting"] as const;

const armour = oneOf(["none", "light", "medium", "heavy"]);
const test = oneOf(["channelling", "will-power"]);

/** TB1 */
export const lentDice = { extraDice: extraDice.optional(), curseDice: curseDice.optional() };
export const condition = conditionSchema.safeExtend(lentDice);

/** A spell that is begun, in half actions. */
const casting = z
  .strictObject({ spell: name, spent: whole(1), takes: whole(2) })
  .refine(({ spent, takes }) => spent < takes, "Must have spent fewer half actions than it takes.");

const caster = z
  .strictObject({
    name,
    magic: whole(0, MOST_MAGIC),
    willPower: whole(0, 100).default(USUAL_WILL_POWER),
    channelling: whole(0, 100).nullable().default(null).describe("The target of its test, or empty without the skill"),
    insanityPoints: whole(0).default(0),
    fortunePoints: whole(0, 100).default(0),
    tradition: oneOf(["arcane", "divine"]).default("arcane"),
    talents: z
      .array(oneOf(TALENTS))
      .max(TALENTS.length)
      .refine(
        (talents) => !(talents.includes("dark-magic") && talents.includes("hedge-magic")),
        "Can hold Dark Magic or Hedge Magic, but not both.",
      )
      .default([]),
    /** A number is a penalty that the GM has set. */
    armour: z
      .union([armour, whole(0, 100)], "Must be none, light, medium, heavy, or a penalty from 0 to 100.")
      .default("none"),
    shield: z.boolean().default(false),
    spells: namedList(spellSchema, MOST_SPELLS).default([]),
    ingredients: stocksSchema.default([]),

    /** This round. More than two means an action that runs on into the next. */
    halfActionsSpent: setByPlay(whole(0, 3).default(0)),
    rolledThisRound: setByPlay(z.boolean().default(false)),
    /** Lasts from the test until the next Casting Roll or abort. */
    channelled: setByPlay(oneOf(["passed", "failed"]).nullable().default(null)),
    casting: setByPlay(casting.nullable().default(null)),
    /** A test that was just failed, while the caster decides whether to spend Fortune on it. */
    failedTest: setByPlay(test.nullable().default(null)),
    /** What adjusted that test, and so adjusts its re-roll. */
    failedWith: setByPlay(z.array(adjustmentSchema).optional()),
    ...belongings(itemSchema.safeExtend(lentDice), condition),
  })
  .refine(({ casting, spells }) => !casting || findNamed(spells, casting.spell), {
    path: ["casting"],
    message: "A spell that is being cast must be one of the caster's. Abort the cast before removing or renaming it.",
  });

export const stateSchema = z.strictObject({ combat: z.boolean().default(false), casters: castersOf(caster) });

export function fresh({ failedWith: _, ...one }: Caster): Caster {
  return { ...one, halfActionsSpent: 0, rolledThisRound: false, channelled: null, casting: null, failedTest: null };
}

export type Talent = (typeof TALENTS)[number];
export type Armour = Checked<typeof armour>;
export type Test = Checked<typeof test>;
export type Casting = Checked<typeof casting>;
export type Caster = Checked<typeof caster>;
export type CasterSetup = Written<typeof caster>;
export type State = Checked<typeof stateSchema>;
export type Setup = Written<typeof stateSchema>;
