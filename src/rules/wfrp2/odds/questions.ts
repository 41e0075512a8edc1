import {
  type Checked,
  curseDice,
  extraDice,
  type Measure,
  type Measures,
  modifier,
  once,
  oneOf,
  type Question,
  question,
  type Score,
  type Series,
  type Stage,
  span,
  totalOf,
  type Written,
  whole,
  z,
} from "../../../kit/index.ts";
import type { Wfrp2 } from "../game.ts";
import { totalWith } from "../rules/casting-dice.ts";
import { type CastingTime, MOST_CASTING_NUMBER } from "../spell.ts";
import { type Caster, MOST_MAGIC, type State, stateSchema, USUAL_WILL_POWER } from "../state.ts";
import { anyCast, arcaneMeasures, curse, insanity } from "./forecast.ts";

export const CASTER = "The caster";
export const SPELL = "the spell";

export const INPUTS = {
  cn: whole(1, MOST_CASTING_NUMBER).describe("Casting Number"),
  magic: whole(0, MOST_MAGIC).describe("Magic"),
  channel: whole(0, 100).describe("Channelling target"),
  ingredient: whole(0, 3).describe("Ingredient's bonus"),
  armour: whole(0, 100).describe("Armour penalty"),
  willPower: whole(0, 100).describe("Will Power"),
  talent: oneOf(["dark-magic", "hedge-magic"]).describe("Talent that adds a die"),
};

export const ADJUSTMENTS = {
  modifier: modifier.optional(),
  extraDice: extraDice.optional(),
  curseDice: curseDice.optional(),
};

const castInputs = z.strictObject({
  cn: INPUTS.cn,
  dice: whole(1, MOST_MAGIC).describe("Dice rolled, not counting a talent's extra die"),
  magic: INPUTS.magic.optional().describe("Magic; the same as the dice, unless given"),
  channel: INPUTS.channel.optional().describe("Channelling target; no Channelling, unless given"),
  ingredient: INPUTS.ingredient.default(0),
  armour: INPUTS.armour.default(0),
  willPower: INPUTS.willPower.default(USUAL_WILL_POWER),
  talent: INPUTS.talent.optional(),
  ...ADJUSTMENTS,
});

export type CastInputs = Written<typeof castInputs>;

type Traits = Omit<CastInputs, "dice"> & { readonly magic: number };

/** Parsed once, since a sweep makes a caster for each of its rows. */
const NOBODY = stateSchema.parse({ casters: [{ name: CASTER, magic: 0 }] }).casters[0] as Caster;

/** The smallest table that can cast one spell. */
export function loneCaster(
  { cn, channel, ingredient: bonus, talent, modifier, extraDice, curseDice, ...traits }: Traits,
  castingTime: CastingTime,
): State {
  const ingredient = bonus ? { ingredient: { name: "Ingredient", bonus } } : {};
  // As a condition, an adjustment leaves the commands the same for every row of a sweep, which then share their work.
  const ruling = { name: "Ruling", modifier, extraDice, curseDice };
  const caster = {
    ...NOBODY,
    ...traits,
    channelling: channel ?? null,
    talents: talent ? [talent] : [],
    spells: [{ name: SPELL, castingNumber: cn, castingTime, ...ingredient }],
    ingredients: bonus ? [{ name: "Ingredient", count: 1 }] : [],
    ...(Boolean(modifier || extraDice || curseDice) && { conditions: [ruling] }),
  };
  return { combat: false, casters: [caster] };
}

const castingRoll: Score<Wfrp2> = {
  label: "Casting Roll",
  of({ events: [event], roll }) {
    return event && "needs" in event ? roll(event.roll).value(totalWith(event.extraDie)) + totalOf(event.modifiers) : 0;
  },
};

const CHANNEL = once<Wfrp2>(({ casters: [caster] }) =>
  caster?.channelling === null ? null : { type: "channel", caster: CASTER },
);

/** By the dice, and then without and with the ingredient. */
const PLANS = span(0, MOST_MAGIC).map((dice) =>
  [false, true].map((ingredient) => [
    CHANNEL,
    once<Wfrp2>(() => ({ type: "cast", caster: CASTER, spell: SPELL, dice, ingredient })),
  ]),
);

function oneCast({ dice, magic = dice, ...traits }: Checked<typeof castInputs>): Series<Wfrp2> {
  return {
    state: loneCaster({ magic, ...traits }, { halfActions: 1 }),
    plan: PLANS[dice]?.[Number(traits.ingredient > 0)] as Stage<Wfrp2>[],
    measures: arcaneMeasures,
    distributions: { castingRoll },
    threshold: ["casters", 0, "spells", 0, "castingNumber"],
  };
}

const castQuestion: Question<Wfrp2, CastInputs> = question({
  summary: "One Casting Roll, with or without Channelling first",
  inputs: castInputs,
  example: { cn: 14, dice: 2, channel: 45, ingredient: 2 },
  pose: oneCast,
});

const campaignInputs = z.strictObject({ casts: whole(1, 10_000).describe("Casts tried"), ...castInputs.shape });

export type CampaignInputs = Written<typeof campaignInputs>;

const insanityPoints: Measure<Wfrp2> = { ...insanity, kind: "mean", label: "Insanity Points" };
const CAMPAIGN: Measures<Wfrp2> = {
  insanity,
  curse,
  casts: { ...anyCast, kind: "mean", label: "Spells cast" },
  insanityPoints,
};

const campaignQuestion: Question<Wfrp2, CampaignInputs> = question({
  summary: "Many casts, each with its own Channelling and ingredient",
  inputs: campaignInputs,
  example: { casts: 30, cn: 12, dice: 2 },
  pose: ({ casts, ...cast }) => ({
    ...oneCast(cast),
    runs: casts,
    measures: CAMPAIGN,
    distributions: { insanityPoints },
  }),
});

export const questions = { cast: castQuestion, campaign: campaignQuestion };
