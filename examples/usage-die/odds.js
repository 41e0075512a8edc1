import { eventOf, oddsOf, once, question, repeatedly, whole, z } from "spellwright/kit";
import { die, difficulty } from "./rules.js";
import { manner } from "./words.js";

const STEADY = { type: "cast", caster: "Caster", spell: "Spell", push: false };
const PUSHED = { ...STEADY, push: true };

const ofOneCast = { cast: oddsOf("cast", "Cast"), shrinks: oddsOf("shrank", "Shrinks") };
const casts = { kind: "mean", label: "Spells cast", of: (step) => Number(eventOf(step, "cast") !== undefined) };
const tries = { label: "Tries", of: () => 1 };
const untilUsedUp = repeatedly(({ casters: [caster] }) => (caster.die === null ? null : STEADY));

/** The smallest table that answers a question. */
function tableFor({ die, difficulty }) {
  return { casters: [{ name: "Caster", fullDie: die, die, spells: [{ name: "Spell", difficulty }] }] };
}

function oneCast(state, command) {
  return { state, plan: [once(() => command)], measures: ofOneCast };
}

export function forecast(state, command) {
  return command.type === "cast" ? oneCast(state, command) : null;
}

export const questions = {
  cast: question({
    summary: "One try at a spell",
    inputs: z.strictObject({ die, difficulty, push: z.boolean().optional().describe("Push the spell") }),
    example: { die: 8, difficulty: 4 },
    pose: (inputs) => oneCast(tableFor(inputs), inputs.push ? PUSHED : STEADY),
  }),
  day: question({
    summary: "Steady tries at a spell, until the die is used up",
    inputs: z.strictObject({ die, difficulty }),
    example: { die: 8, difficulty: 4 },
    pose: (inputs) => ({ state: tableFor(inputs), plan: [untilUsedUp], measures: { casts }, distributions: { tries } }),
  }),
};

export const adviser = {
  questions: {
    fight: question({
      summary: "Whether to push, with some rounds of a fight to go",
      inputs: z.strictObject({ die, difficulty, rounds: whole(1, 100).describe("Rounds left, each with one try") }),
      example: { die: 8, difficulty: 4, rounds: 6 },
      pose: (inputs) => ({
        state: tableFor(inputs),
        summary: `The most spells cast by the end of round ${inputs.rounds}.`,
        kind: "mean",
        horizon: inputs.rounds,
        choices: () => [STEADY, PUSHED],
        takes: () => 1,
        reward: casts.of,
        label: manner,
      }),
    }),
  },
};
