import * as z from "zod";
import {
  type Experiment,
  eventOf,
  type Measure,
  type Measures,
  oddsOf,
  once,
  type Question,
  question,
} from "../../engine/question.ts";
import { oneOf, whole } from "../../engine/schemas.ts";
import { findNamed } from "../../text/names.ts";
import { capitalised } from "../../text/words.ts";
import type { Command } from "./commands.ts";
import type { Severity } from "./events.ts";
import type { CastInputs, Wfrp2 } from "./game.ts";
import { MOST_CASTING_NUMBER } from "./spell.ts";
import { MOST_MAGIC, type State, stateSchema, USUAL_WILL_POWER } from "./state.ts";

function worstCurseIs(severity: Severity): Measure<Wfrp2> {
  // Curses are rolled worst first.
  return { kind: "odds", label: capitalised(severity), of: (step) => eventOf(step, "curse")?.severity === severity };
}

const castMeasures: Measures<Wfrp2> = {
  cast: oddsOf("cast", "Cast"),
  cleanCast: {
    kind: "odds",
    label: "Cast cleanly",
    of: (step) => eventOf(step, "cast") !== undefined && !eventOf(step, "curse") && !eventOf(step, "wrath"),
  },
};

const allOnesMeasures: Measures<Wfrp2> = {
  allOnes: oddsOf("all-ones", "All ones"),
  insanity: oddsOf("insanity", "Insanity"),
};

const arcaneMeasures: Measures<Wfrp2> = {
  ...castMeasures,
  curse: oddsOf("curse", "Curse"),
  minorCurse: worstCurseIs("minor"),
  majorCurse: worstCurseIs("major"),
  catastrophicCurse: worstCurseIs("catastrophic"),
  ...allOnesMeasures,
};

const divineMeasures: Measures<Wfrp2> = { ...castMeasures, wrath: oddsOf("wrath", "Wrath"), ...allOnesMeasures };

const testMeasures: Measures<Wfrp2> = {
  passed: { kind: "odds", label: "Passed", of: (step) => eventOf(step, "tested")?.passed === true },
};

export function forecast(state: State, command: Command): Experiment<Wfrp2> | null {
  const given = once<Wfrp2>(() => command);
  if (command.type === "channel" || command.type === "spend-fortune")
    return { state, plan: [given], measures: testMeasures };
  if (command.type !== "cast") return null;
  const caster = findNamed(state.casters, command.caster);
  const measures = caster?.tradition === "divine" ? divineMeasures : arcaneMeasures;
  if (!caster?.fortunePoints) return { state, plan: [given], measures };
  const accepted = once<Wfrp2>(({ casters }) =>
    findNamed(casters, caster.name)?.failedTest ? { type: "accept", caster: caster.name } : null,
  );
  return { state, plan: [given, accepted], measures, assumes: "no Fortune is spent on the Will Power test" };
}

const CASTER = "The caster";
const SPELL = "the spell";

const castQuestion: Question<Wfrp2, CastInputs> = question({
  summary: "One Casting Roll, with or without Channelling first",
  inputs: z.strictObject({
    cn: whole(1, MOST_CASTING_NUMBER).describe("Casting Number"),
    dice: whole(1, MOST_MAGIC).describe("Dice rolled, not counting a talent's extra die"),
    magic: whole(0, MOST_MAGIC).optional().describe("Magic; the same as the dice, unless given"),
    channel: whole(0, 100).optional().describe("Channelling target; no Channelling, unless given"),
    ingredient: whole(0, 3).default(0).describe("Ingredient's bonus"),
    armour: whole(0, 100).default(0).describe("Armour penalty"),
    willPower: whole(0, 100).default(USUAL_WILL_POWER).describe("Will Power"),
    talent: oneOf(["dark-magic", "hedge-magic"]).optional().describe("Talent that adds a die"),
  }),
  example: { cn: 14, dice: 2, channel: 45, ingredient: 2 },
  pose({ cn, dice, magic = dice, channel, ingredient: bonus, armour, willPower, talent }) {
    const ingredient = bonus > 0 ? { ingredient: { name: "Ingredient", bonus } } : {};
    const caster = {
      name: CASTER,
      magic,
      willPower,
      armour,
      channelling: channel ?? null,
      talents: talent ? [talent] : [],
      spells: [{ name: SPELL, castingNumber: cn, castingTime: { halfActions: 1 }, ...ingredient }],
      ingredients: [{ name: "Ingredient", count: 1 }],
    };
    const plan = [
      once<Wfrp2>(() => (channel === undefined ? null : { type: "channel", caster: CASTER })),
      once<Wfrp2>(() => ({ type: "cast", caster: CASTER, spell: SPELL, dice, ingredient: bonus > 0 })),
    ];
    return { state: stateSchema.parse({ casters: [caster] }), plan, measures: arcaneMeasures };
  },
});

export const questions: { readonly cast: Question<Wfrp2, CastInputs> } = { cast: castQuestion };
