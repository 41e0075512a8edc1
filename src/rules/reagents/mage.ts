import {
  adjustmentSchema,
  belongings,
  type Checked,
  conditionSchema,
  findNamed,
  itemSchema,
  MOST_SPELLS,
  name,
  namedList,
  oneOf,
  setByPlay,
  stocksSchema,
  whole,
  z,
} from "../../kit/index.ts";
import { HEROES, MONSTERS, memberFields, withinFullWounds, withWounds } from "./member.ts";
import { tidied } from "./rules/pouch.ts";
import { keepToCollege, spellSchema } from "./spell.ts";

const HANDS = 2;
const MOST_WEAPONS = 20;

export const intelligence = whole(1, 12);
export const fatePoints = whole(0, 100);
export const trainingLimit = z.literal([10, 8]);

const weapon = z.strictObject({ name, hands: z.literal([1, 2]).default(1), dropped: z.boolean().default(false) });

/** A mage who is `reeling` has used this turn, and will lose the next. */
const turn = oneOf(["ready", "over", "picked-up", "reeling", "lost"]);

const check = z.strictObject({
  /** The reagent that the Warp replaces, or null for the check of RG3. */
  inPlaceOf: name.nullable(),
});

const failedCheck = z.strictObject({
  spell: name,
  ...check.shape,
  /** Still to be made, if Fate turns this one into a pass. */
  later: z.array(check).max(2),
  /** Those of the cast, which the later checks keep. */
  adjustments: z.array(adjustmentSchema).optional(),
});

const mage = z
  .strictObject({
    ...memberFields,
    monster: z.boolean().default(false),
    college: name.nullable().default(null),
    intelligence,
    fatePoints: fatePoints.default(0),
    crowns: whole(0).default(0),
    /** The trait of a class that loses its reagents on a failure. */
    losesReagents: z.boolean().default(false),
    trainingLimit: trainingLimit.default(10),
    carryTrainings: whole(0, 10).default(0),
    otherTrainings: z.array(name).max(10).default([]),
    spells: namedList(spellSchema, MOST_SPELLS).default([]),
    reagents: stocksSchema.default([]),
    weapons: namedList(weapon, MOST_WEAPONS).default([]),
    ...belongings(itemSchema, conditionSchema),

    destroyed: z.boolean().default(false),
    /** Since the last expedition. */
    hasLearned: setByPlay(z.boolean().default(false)),
    inControlZone: setByPlay(z.boolean().default(false)),
    turn: setByPlay(turn.default("ready")),
    /** A spell of two turns, from its first turn until the end of its second. */
    begun: setByPlay(name.nullable().default(null)),
    /** A check that was just failed, while the mage decides whether to spend Fate on it. */
    failedCheck: setByPlay(failedCheck.nullable().default(null)),
  })
  .transform(({ name, party, wounds, fullWounds, ...traits }) => ({
    name,
    party: party ?? (traits.monster ? MONSTERS : HEROES),
    ...withWounds(wounds, fullWounds),
    ...traits,
    reagents: tidied(traits.reagents),
  }));

export type Weapon = Checked<typeof weapon>;
export type Turn = Checked<typeof turn>;
export type Check = Checked<typeof check>;
export type FailedCheck = Checked<typeof failedCheck>;
export type Mage = Checked<typeof mage>;

/** RG7 */
export function freeHands({ weapons }: Pick<Mage, "weapons">): number {
  return weapons.reduce((free, { hands, dropped }) => (dropped ? free : free - hands), HANDS);
}

/** RG5 */
export function trainingsOf({ carryTrainings, otherTrainings }: Mage): number {
  return carryTrainings + otherTrainings.length;
}

export function fresh(one: Mage): Mage {
  const healed = { wounds: one.fullWounds, destroyed: false };
  return { ...one, ...healed, inControlZone: false, turn: "ready", begun: null, failedCheck: null };
}

function checkMage(mage: Mage, context: z.RefinementCtx): void {
  const fault = (key: keyof Mage, message: string) => context.addIssue({ code: "custom", path: [key], message });
  const unknown =
    "A spell that is being cast must be one of the mage's. Finish the cast before removing or renaming it.";
  withinFullWounds(mage, context);
  keepToCollege(mage.spells, mage.college, context);
  if (mage.destroyed && mage.wounds > 0) fault("wounds", "Must be 0 for a mage who is destroyed.");
  if (freeHands(mage) < 0) fault("weapons", "Must fit in two hands. Mark the others as dropped.");
  if (trainingsOf(mage) > mage.trainingLimit)
    fault("trainingLimit", `Is ${mage.trainingLimit}, and the mage has ${trainingsOf(mage)} trainings (RG5).`);
  if (mage.begun && !findNamed(mage.spells, mage.begun)) fault("begun", unknown);
  if (mage.failedCheck && !findNamed(mage.spells, mage.failedCheck.spell)) fault("failedCheck", unknown);
}

export const mageSchema = mage.superRefine(checkMage);
