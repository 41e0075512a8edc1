import {
  modifier,
  once,
  type Question,
  question,
  refuse,
  repeatedly,
  type Series,
  type Stage,
  times,
  type Written,
  whole,
  z,
} from "../../../kit/index.ts";
import type { Reagents } from "../game.ts";
import { intelligence } from "../mage.ts";
import { someWounds, USUAL_WOUNDS } from "../member.ts";
import type { Options } from "../options.ts";
import { castOf } from "../rules/casting.ts";
import { isAlive } from "../rules/wounds.ts";
import { alone, loneMage, spellNeeding } from "./lone-mage.ts";
import { casts, expeditionMeasures, warpMeasures } from "./measures.ts";

const attempt = once<Reagents>(({ casters: [mage] }) => {
  const spell = mage?.spells[0];
  return mage && spell && isAlive(mage) ? castOf(mage, spell) : null;
});

const sitOut = repeatedly<Reagents>(({ casters: [mage] }) => (mage?.turn === "ready" ? null : { type: "next-turn" }));

const PLANS: Stage<Reagents>[][] = [];

/** Made once, as a sweep may have 10,000 rows and a plan 2,000 stages. */
function planOf(attempts: number): readonly Stage<Reagents>[] {
  PLANS[attempts] ??= times(attempts, [attempt, sitOut]);
  return PLANS[attempts];
}

/** RG3: where a 12 always fails, Intelligence is more than a number to roll under. */
function thresholdUnder({ twelveFails }: Options): Pick<Series<Reagents>, "threshold"> {
  return twelveFails ? {} : { threshold: ["casters", 0, "intelligence"] };
}

const castInputs = z.strictObject({
  intelligence: intelligence.describe("Intelligence"),
  wounds: someWounds.default(USUAL_WOUNDS).describe("Wounds that the mage has left"),
  needs: whole(1, 2).default(1).describe("Reagents that the spell needs"),
  missing: whole(0, 2).default(0).describe("How many of them the mage lacks"),
  modifier: modifier.optional(),
});

export type CastInputs = Written<typeof castInputs>;

const castQuestion: Question<Reagents, CastInputs> = question({
  summary: "One cast, on the Warp for each reagent that is missing",
  inputs: castInputs,
  example: { intelligence: 9, needs: 2, missing: 1 },
  pose({ needs, missing, modifier, ...traits }) {
    if (missing > needs)
      return refuse(
        null,
        "too-many-missing",
        `The missing reagents must be no more than the ${needs} that the spell needs.`,
      );
    const ruled = modifier ? { conditions: [{ name: "Ruling", modifier }] } : {};
    const state = alone(loneMage({ ...traits, ...ruled }, spellNeeding(needs), needs - missing));
    return { state, plan: [attempt], measures: warpMeasures };
  },
});

const expeditionInputs = z.strictObject({
  intelligence: intelligence.describe("Intelligence"),
  wounds: someWounds.describe("Wounds at the start"),
  reagents: whole(0, 1000).describe("Reagents at the start, whatever the carrying limit"),
  attempts: whole(0, 1000).describe("Attempts to cast; a lost turn uses up none"),
});

export type ExpeditionInputs = Written<typeof expeditionInputs>;

const expeditionQuestion: Question<Reagents, ExpeditionInputs> = question({
  summary: "Attempts at a one-reagent spell, on reagents while they last and then on the Warp",
  inputs: expeditionInputs,
  example: { intelligence: 9, wounds: 4, reagents: 4, attempts: 10 },
  pose: ({ reagents, attempts, ...traits }, options) => ({
    state: alone(loneMage(traits, spellNeeding(1), reagents)),
    plan: planOf(attempts),
    measures: expeditionMeasures,
    distributions: { casts },
    ...thresholdUnder(options),
  }),
});

export const questions = { cast: castQuestion, expedition: expeditionQuestion };
