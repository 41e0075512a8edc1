import {
  type Checked,
  findNamed,
  MOST_CASTERS,
  name,
  namedList,
  oneOf,
  quoted,
  sameName,
  type Written,
  whole,
  z,
} from "../../kit/index.ts";
import { cardsSchema, NO_CARDS, ROLLED_COUNTERS } from "./cards.ts";
import { adjusted } from "./rules/rulings.ts";
import { isSlain, isWizard, wizardSchema } from "./wizard.ts";

const cards = cardsSchema(whole(0), NO_CARDS).default(NO_CARDS);
/** A position in `sides`. */
const sideIndex = z.literal([0, 1], "Must be 0 for the first side, or 1 for the second.");

/** Who a side is, without its wizards or its hand. */
export const bannerSchema = z.strictObject({ name, dwarfs: z.boolean().default(false) });

const side = bannerSchema.extend({ wizards: namedList(wizardSchema, MOST_CASTERS).default([]), hand: cards });

/** The decision that the phase has reached. */
const step = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal(["winds", "cast", "dispel"]) }),
  z.strictObject({ type: z.literal("draw"), count: whole(1) }),
  z.strictObject({ type: z.literal("counter"), caster: name, spell: name, totalPower: z.boolean() }),
  z.strictObject({
    type: z.literal("reinforce"),
    caster: name,
    spell: name,
    card: oneOf(ROLLED_COUNTERS),
    /** Null for a side with no wizard. */
    dispeller: name.nullable(),
    boost: whole(0),
    ...adjusted,
  }),
  z.strictObject({ type: z.literal("rebound"), wizard: name, mostCost: whole(1) }),
  z.strictObject({ type: z.literal("keep"), side: sideIndex }),
]);

const duel = z.strictObject({
  sides: z.tuple([side, side], "Must be a list of two sides."),
  /** Whose turn it is. */
  active: sideIndex.default(0),
  step: step.default({ type: "winds" }),
  /** A wizard who has just been slain. The step waits until their side says whether it plays Escape. */
  justSlain: name.nullable().default(null),
  /** Face up this phase, and out of the deck until it is next shuffled. */
  played: cards,
});

export type SideIndex = Checked<typeof sideIndex>;
export type Side = Checked<typeof side>;
export type PhaseStep = Checked<typeof step>;
export type StepOf<Type extends PhaseStep["type"]> = PhaseStep & { readonly type: Type };
export type State = Checked<typeof duel>;
export type Setup = Written<typeof duel>;

export function across(index: SideIndex): SideIndex {
  return index === 0 ? 1 : 0;
}

function stepFits({ sides, active, step }: State): boolean {
  const able = (index: SideIndex, called: string) => findNamed(sides[index].wizards.filter(isWizard), called);
  if (step.type === "rebound") return able(across(active), step.wizard) !== undefined;
  if (step.type !== "counter" && step.type !== "reinforce") return true;
  if (!findNamed(able(active, step.caster)?.spells ?? [], step.spell)) return false;
  if (step.type === "counter") return true;
  return step.dispeller === null ? step.card === "dispel" : able(across(active), step.dispeller) !== undefined;
}

function checkNames(state: State, context: z.RefinementCtx): void {
  const fault = (message: string, ...path: (string | number)[]) => context.addIssue({ code: "custom", path, message });
  const [first, second] = state.sides;
  // A clash is marked on both sides, since either may be the one that was edited.
  for (const index of [0, 1] as const) {
    const [own, other] = [state.sides[index], state.sides[across(index)]];
    if (sameName(own.name, other.name)) fault("Must differ from the other side's.", "sides", index, "name");
    own.wizards.forEach((one, place) => {
      const message = `${quoted(one.name)} is on both sides. Give each wizard a name of their own.`;
      if (findNamed(other.wizards, one.name)) fault(message, "sides", index, "wizards", place, "name");
    });
  }
  if (state.justSlain !== null && !findNamed([...first.wizards, ...second.wizards].filter(isSlain), state.justSlain)) {
    fault("A wizard who was just slain must have no Wounds left. Settle the Escape before changing them.", "justSlain");
  }
  if (!stepFits(state)) {
    fault("A cast needs its wizards alive, and its spell. Settle the cast before changing them.", "step");
  }
}

export const stateSchema = duel.superRefine(checkNames);
