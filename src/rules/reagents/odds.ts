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
  repeatedly,
  times,
} from "../../engine/question.ts";
import { refuse } from "../../engine/refusal.ts";
import { whole } from "../../engine/schemas.ts";
import { findNamed } from "../../text/names.ts";
import { listed } from "../../text/words.ts";
import type { Command } from "./commands.ts";
import type { CastInputs, ExpeditionInputs, Reagents } from "./game.ts";
import { intelligence, type Mage } from "./mage.ts";
import { MOST_WOUNDS, USUAL_WOUNDS } from "./member.ts";
import type { WarpResult } from "./options.ts";
import { missingFor } from "./pouch.ts";
import type { Spell } from "./spell.ts";
import { type State, stateSchema } from "./state.ts";
import { isAlive } from "./wounds.ts";

function warpShows(result: WarpResult["result"], label: string): Measure<Reagents> {
  return { kind: "odds", label, of: (step) => eventOf(step, "warp")?.shows.result === result };
}

export const cast: Measure<Reagents> = oddsOf("cast", "Cast");

export const killed: Measure<Reagents> = {
  kind: "odds",
  label: "Killed",
  of(step) {
    const mage = eventOf(step, "warp")?.caster;
    return step.state.casters.some((one) => one.name === mage && !isAlive(one));
  },
};

const harmMeasures: Measures<Reagents> = {
  killed,
  partyWounded: warpShows("party-wounded", "Party wounded"),
  turnLost: warpShows("turn-lost", "Turn lost"),
};

const safeMeasures: Measures<Reagents> = { cast };
const warpMeasures: Measures<Reagents> = { cast, killed, warp: oddsOf("warp", "Warp die"), ...harmMeasures };
const casts: Measure<Reagents> = { ...cast, kind: "mean", label: "Spells cast" };
const expeditionMeasures: Measures<Reagents> = { killed, casts };

/** The cast that a mage's pouch allows. */
export function castOf({ name, reagents }: Mage, spell: Spell): Command & { readonly warp: boolean } {
  return { type: "cast", caster: name, spell: spell.name, warp: missingFor(reagents, spell).length > 0 };
}

/** Gives the commands, and then accepts any failed check that the mage could still spend Fate on. */
function playedOut(
  state: State,
  caster: string,
  commands: readonly Command[],
  onTheWarp: boolean,
): Experiment<Reagents> {
  const accepted = once<Reagents>(({ casters }) =>
    findNamed(casters, caster)?.failedCheck ? { type: "accept", caster } : null,
  );
  const plan = [...commands.map((command) => once<Reagents>(() => command)), accepted];
  return { state, plan, measures: onTheWarp ? warpMeasures : safeMeasures };
}

function assuming(experiment: Experiment<Reagents>, ...choices: readonly (string | false)[]): Experiment<Reagents> {
  const assumes = listed(choices.filter((choice) => choice !== false));
  return assumes ? { ...experiment, assumes } : experiment;
}

export function forecast(state: State, command: Command): Experiment<Reagents> | null {
  const mage = "caster" in command ? findNamed(state.casters, command.caster) : undefined;
  if (!mage) return null;
  const { name, fatePoints, failedCheck } = mage;
  const noFate = fatePoints > 0 && "no Fate is spent";
  switch (command.type) {
    case "cast":
      return assuming(playedOut(state, name, [command], command.warp ?? false), noFate);
    case "begin": {
      const spell = findNamed(mage.spells, command.spell);
      if (!spell) return null;
      const finish = castOf(mage, spell);
      const experiment = playedOut(state, name, [command, { type: "next-turn" }, finish], finish.warp);
      return assuming(experiment, `it is cast next turn${finish.warp ? " on the Warp" : ""}`, noFate);
    }
    case "spend-fate": {
      const [next] = failedCheck?.later ?? [];
      if (!next) return null;
      const experiment = playedOut(state, name, [command], next.inPlaceOf !== null);
      return assuming(experiment, fatePoints > 1 && "no more Fate is spent");
    }
    case "accept":
      return failedCheck?.inPlaceOf ? { state, plan: [once(() => command)], measures: harmMeasures } : null;
    default:
      return null;
  }
}

const REAGENT = "Reagent";

/** The smallest table that can cast. Full Wounds are the same in every row of a sweep, so that rows share states. */
export function loneMage(
  traits: Pick<Mage, "intelligence" | "wounds"> & Partial<Mage>,
  needs: number,
  count: number,
): State {
  const spells = [{ name: "the spell", reagents: Array<string>(needs).fill(REAGENT) }];
  const mage = { name: "The mage", ...traits, fullWounds: MOST_WOUNDS, spells, reagents: [{ name: REAGENT, count }] };
  return stateSchema.parse({ casters: [mage] });
}

const attempt = once<Reagents>(({ casters: [mage] }) => {
  const spell = mage?.spells[0];
  return mage && spell && isAlive(mage) ? castOf(mage, spell) : null;
});

const sitOut = repeatedly<Reagents>(({ casters: [mage] }) => (mage?.turn === "ready" ? null : { type: "next-turn" }));

export const wounds: z.ZodNumber = whole(1, MOST_WOUNDS);

const castQuestion: Question<Reagents, CastInputs> = question({
  summary: "One cast, on the Warp for each reagent that is missing",
  inputs: z.strictObject({
    intelligence: intelligence.describe("Intelligence"),
    wounds: wounds.default(USUAL_WOUNDS).describe("Wounds that the mage has left"),
    needs: whole(1, 2).default(1).describe("Reagents that the spell needs"),
    missing: whole(0, 2).default(0).describe("How many of them the mage lacks"),
  }),
  example: { intelligence: 9, needs: 2, missing: 1 },
  pose({ needs, missing, ...traits }) {
    if (missing > needs)
      return refuse(
        null,
        "too-many-missing",
        `The missing reagents must be no more than the ${needs} that the spell needs.`,
      );
    return { state: loneMage(traits, needs, needs - missing), plan: [attempt], measures: warpMeasures };
  },
});

const expeditionQuestion: Question<Reagents, ExpeditionInputs> = question({
  summary: "Attempts at a one-reagent spell, on reagents while they last and then on the Warp",
  inputs: z.strictObject({
    intelligence: intelligence.describe("Intelligence"),
    wounds: wounds.describe("Wounds at the start"),
    reagents: whole(0, 1000).describe("Reagents at the start, whatever the carrying limit"),
    attempts: whole(0, 1000).describe("Attempts to cast; a lost turn uses up none"),
  }),
  example: { intelligence: 9, wounds: 4, reagents: 4, attempts: 10 },
  pose: ({ reagents, attempts, ...traits }) => ({
    state: loneMage(traits, 1, reagents),
    plan: times(attempts, [attempt, sitOut]),
    measures: expeditionMeasures,
    distributions: { casts },
  }),
});

export const questions: {
  readonly cast: Question<Reagents, CastInputs>;
  readonly expedition: Question<Reagents, ExpeditionInputs>;
} = { cast: castQuestion, expedition: expeditionQuestion };
