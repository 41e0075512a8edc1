import {
  adjustmentSchema,
  belongings,
  type Checked,
  castersOf,
  conditionSchema,
  duration,
  extraDice,
  itemSchema,
  MOST_SPELLS,
  name,
  namedList,
  prose,
  setByPlay,
  type Written,
  whole,
  z,
} from "../../kit/index.ts";
import { MOST_LEVEL, MOST_POOL, returningFaces } from "./options.ts";
import { diceIn } from "./rules/lent-dice.ts";
import { diceInUse, withBorrowed } from "./rules/pool.ts";
import { unknownSchool } from "./rules/schools.ts";
import { MOST_SCHOOLS, schoolSchema } from "./school.ts";
import { spellLevel, spellSchema, USUAL_SPELL_LEVEL } from "./spell.ts";

export const USUAL_SAVE = 15; // MD8

export const intelligence = whole(-20, 20);
export const save = whole(0, 40);

const flag = z.boolean().default(false);

const item = itemSchema.safeExtend({ extraDice: extraDice.optional() });

export const condition = conditionSchema.safeExtend({
  extraDice: extraDice.optional(),
  // MD16
  returningFaces: returningFaces.optional().describe("The faces that come back while it lasts"),
  poolDice: whole(-MOST_LEVEL, MOST_LEVEL).optional().describe("Added to the pool while it lasts"),
});

const kept = adjustmentSchema.omit({ curseDice: true }).extend({
  /** The condition for the next roll whose dice these were. */
  takenFrom: condition.optional(),
});

const heldDice = z
  .strictObject({
    /** The spell's name. */
    name,
    /** The pool's dice that are in it: none for a cantrip or a last resort. */
    dice: whole(0, MOST_POOL),
    /** Its check has just failed, and the caster is deciding whether to burn a die. */
    faltering: flag,
    /** Its extra dice, by source, and what is added to its [sum] when it is rolled. */
    adjustments: z.array(kept).optional(),
  })
  .refine((held) => !held.faltering || diceIn(held) > 1, {
    path: ["faltering"],
    message: "A spell can falter only with two dice or more, so that there is one to burn.",
  });

/** A spell that is declared or readied. It carries its own terms, since an improvised spell is in no list. */
const committed = heldDice
  .safeExtend({
    level: spellLevel.default(USUAL_SPELL_LEVEL),
    effect: prose.default(""),
    duration,
    maintained: flag,
    risky: flag,
    lastResort: flag,
  })
  .refine(({ dice, lastResort }) => !lastResort || dice === 0, {
    path: ["dice"],
    message: "Must be 0 for a last resort, whose die is not the pool's.",
  });

/** `returning` is how many of its dice will come back when it ends. */
const maintained = heldDice
  .safeExtend({ returning: whole(0, MOST_POOL) })
  .refine(({ dice, returning }) => returning <= dice, {
    path: ["returning"],
    message: "Must be no more than the dice in the spell.",
  });

const caster = z.strictObject({
  name,
  level: whole(1, MOST_LEVEL).describe("One Magic Die for each"),
  intelligence: intelligence.default(0).describe("The modifier, not the score"),
  save: save.default(USUAL_SAVE).describe("What d20 + INT must reach"),
  school: name.optional(),
  spells: namedList(spellSchema, MOST_SPELLS).default([]),
  spent: whole(0, MOST_POOL).default(0).describe("Dice gone until a rest"),
  /** MD16: the dice beyond their level that have been used since a rest, which may outlast the condition that gave them. */
  borrowed: setByPlay(whole(1, MOST_POOL).optional()),
  lastResortUsed: setByPlay(flag),
  /** Null for a caster whose Dooms nobody counts. */
  dooms: whole(0).nullable().default(0),
  melee: flag,
  /** This round, by declaring a spell or by doing anything else. */
  turnTaken: setByPlay(flag),
  readied: setByPlay(committed.nullable().default(null)),
  declared: setByPlay(committed.nullable().default(null)),
  /** Oldest first. */
  maintained: setByPlay(z.array(maintained).default([])),
  ...belongings(item, condition),
});

export const casterSchema = caster
  .overwrite(withBorrowed)
  .refine((one) => diceInUse(one) <= one.level + (one.borrowed ?? 0), {
    path: ["spent"],
    message: "With the dice that are in spells, must come to no more than the caster's level.",
  });

export const stateSchema = z
  .strictObject({
    combat: flag,
    /** This round, so that it is too late to declare. */
    initiativeRolled: flag,
    casters: castersOf(casterSchema),
    schools: namedList(schoolSchema, MOST_SCHOOLS).optional(),
  })
  .superRefine(({ casters, schools }, context) => {
    casters.forEach(({ school }, place) => {
      const message = unknownSchool(schools, school);
      if (message) context.addIssue({ code: "custom", path: ["casters", place, "school"], message });
    });
  });

export function fresh({ borrowed: _, ...one }: Caster): Caster {
  const rested = { spent: 0, lastResortUsed: false, melee: false, turnTaken: false };
  return { ...one, ...rested, readied: null, declared: null, maintained: [] };
}

export type Condition = Checked<typeof condition>;
export type Committed = Checked<typeof committed>;
export type Maintained = Checked<typeof maintained>;
/** A spell that a hit puts at risk. */
export type Held = Committed | Maintained;
export type Caster = Checked<typeof caster>;
export type State = Checked<typeof stateSchema>;
export type Setup = Written<typeof stateSchema>;
