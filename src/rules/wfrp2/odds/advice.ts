import {
  type Adjusting,
  type Adviser,
  adjustingOf,
  type Checked,
  counted,
  findTyped,
  type Goal,
  type Question,
  question,
  span,
  type Written,
  whole,
  withBareSpells,
  z,
} from "../../../kit/index.ts";
import type { Command, Wfrp2 } from "../game.ts";
import { stakeLabel } from "../rules/casting.ts";
import { halfActionsLeft } from "../rules/casting-time.ts";
import type { Caster, State } from "../state.ts";
import { anyCast, cleanCast, cursed } from "./forecast.ts";
import { ADJUSTMENTS, CASTER, INPUTS, loneCaster, SPELL } from "./questions.ts";

const curseCap = whole(0, 100)
  .optional()
  .describe("The most risk of a curse, in percent. With none set, the goal is a clean cast");

const castInputs = z.strictObject({
  cn: INPUTS.cn,
  magic: INPUTS.magic,
  channel: INPUTS.channel.optional().describe("Channelling target; no Channelling, unless given"),
  ingredient: INPUTS.ingredient.default(0),
  armour: INPUTS.armour.default(0),
  talent: INPUTS.talent.optional(),
  ...ADJUSTMENTS,
  curseCap,
});

const withinInputs = z.strictObject({
  cn: INPUTS.cn,
  magic: INPUTS.magic,
  channel: INPUTS.channel,
  halfActions: whole(0, 200).describe("Half actions to do it in, from the start of a round"),
});

const aims = z.strictObject({ curseCap });

export type CastAdviceInputs = Written<typeof castInputs>;
export type WithinInputs = Written<typeof withinInputs>;
export type Aims = Checked<typeof aims>;

/** The thriftiest come first, so that they are advised when nothing is gained by more. */
function waysToCast({ name: caster, magic }: Pick<Caster, "name" | "magic">, spell: string): Command[] {
  const casts = span(1, Math.max(1, magic)).map((dice) => ({ type: "cast" as const, caster, spell, dice }));
  return [...casts, ...casts.map((cast) => ({ ...cast, ingredient: true }))];
}

const wording: Pick<Goal<Wfrp2>, "label" | "situation"> = {
  label: (choice) =>
    choice?.type === "cast"
      ? stakeLabel(choice)
      : choice?.type === "channel"
        ? "Channel first"
        : "Cast without Channelling",
  situation: ({ casters: [caster] }) =>
    caster?.channelled ? `If it ${caster.channelled === "passed" ? "passes" : "fails"}` : null,
};

/** One cast, with time set aside: Channelling and the ingredient are taken to cost nothing. */
function castGoal(caster: Caster, spell: string, { curseCap: percent }: Aims, adjusting: Adjusting = {}): Goal<Wfrp2> {
  const risk = caster.tradition === "divine" ? "Wrath" : "a curse";
  const sought = percent === undefined ? cleanCast : anyCast;
  return {
    state: { combat: false, casters: [{ ...caster, fortunePoints: 0, failedTest: null }] },
    summary: `The best chance to cast ${percent === undefined ? `without ${risk}` : `with at most a ${percent}% risk of ${risk}`}.`,
    kind: "odds",
    horizon: 0,
    aims: ["curseCap"],
    cap: percent === undefined ? undefined : { measure: cursed, percent },
    choices: () => [
      ...waysToCast(caster, spell).map((cast) => ({ ...cast, ...adjusting })),
      { type: "channel", caster: caster.name },
    ],
    reward: (step) => Number(sought.of(step)),
    ends: ({ events: [first] }) => first?.type !== "tested",
    // Last, since keys after a spread are slow to add, and a sweep makes a goal for each row.
    ...wording,
  };
}

const castQuestion: Question<Wfrp2, CastAdviceInputs, Goal<Wfrp2>> = question({
  summary: "How many dice to roll, and whether to Channel and use the ingredient",
  inputs: castInputs,
  example: { cn: 14, magic: 4, channel: 55, ingredient: 2 },
  pose: ({ curseCap: cap, ...traits }) =>
    castGoal(loneCaster(traits, { halfActions: 1 }).casters[0] as Caster, SPELL, { curseCap: cap }),
});

function spent({ casters: [caster] }: State): number {
  return caster?.halfActionsSpent ?? 0;
}

const withinQuestion: Question<Wfrp2, WithinInputs, Goal<Wfrp2>> = question({
  summary: "The best chance to cast a full-action spell in a given time, before any curse",
  inputs: withinInputs,
  example: { cn: 14, magic: 3, channel: 55, halfActions: 8 },
  pose({ halfActions, ...traits }) {
    // Channelling leads, or a cast with no chance, which only lets time go by, would be advised as its equal.
    const tries: Command[] = [
      { type: "channel", caster: CASTER },
      ...waysToCast({ name: CASTER, magic: traits.magic }, SPELL),
      { type: "begin", caster: CASTER, spell: SPELL },
    ];
    return {
      // Insanity does not bear on the goal, and a perfect Will Power keeps it from multiplying the states.
      state: { ...loneCaster({ ...traits, willPower: 100 }, { halfActions: 2 }), combat: true },
      summary: `The best chance to cast within ${counted(halfActions, "half action")}, before suffering any curse.`,
      kind: "odds",
      horizon: halfActions,
      choices: (state, timeLeft) =>
        timeLeft === 0 ? [] : state.casters.some(halfActionsLeft) ? tries : [{ type: "next-round" }],
      reward: (step) => Number(cleanCast.of(step)),
      takes: (_, before, after) => Math.max(0, spent(after) - spent(before)),
      ends: (step) => Boolean(anyCast.of(step) || cursed.of(step)),
      ...wording,
    };
  },
});

export const adviser: Adviser<Wfrp2> = {
  questions: { cast: castQuestion, within: withinQuestion },
  aims,
  goal(state, command, aims) {
    if (command.type !== "cast" && command.type !== "begin") return null;
    const caster = findTyped(state.casters, command.caster);
    const spell = caster && findTyped(caster.spells, command.spell);
    if (!caster || !spell) return null;
    return castGoal(withBareSpells({ ...caster, spells: [spell] }), spell.name, aims, adjustingOf(command));
  },
};
