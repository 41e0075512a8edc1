import { COUNTERS, type Ending, type Spot, type Step } from "./model.ts";
import { KINDS, type Phase } from "./phase.ts";

// A large phase asks for a million keys, and a number is many times as quick as a text to make and to look up.

const REBOUND = KINDS.indexOf("rebound");
const STEPS: readonly Step["type"][] = ["cast", "counter", "reinforce", "roll", "rebound", "over"];
const ENDINGS: readonly Ending[] = ["stopped", "drained", "cut"];

/** Szudzik's pairing: a number of its own for each two, which is exact while both are under 2 ** 26. */
function paired(one: number, other: number): number {
  return one >= other ? one * one + one + other : one + other * other;
}

/** Numbers pairs in the order in which they are met, so that they stay small enough to be paired again. */
function pairNumbers(): (one: number, other: number) => number {
  const numbers = new Map<number, number>();
  return (one, other) => {
    const pair = paired(one, other);
    return numbers.get(pair) ?? numbers.set(pair, numbers.size).size - 1;
  };
}

function detailOf(step: Step, dispellers: number): number {
  if (step.type === "cast") return 0;
  if (step.type === "over") return ENDINGS.indexOf(step.ending);
  if (step.type === "counter") return Number(step.totalPower);
  if (step.type === "rebound") return step.mostCost * dispellers + step.by;
  const { card, by, boost } = step.counter;
  const strength = step.type === "roll" ? Math.round(step.odds * 6) : boost;
  return (strength * COUNTERS.length + COUNTERS.indexOf(card)) * dispellers + by;
}

/** Gives one key to the spots of a phase that have one future. */
export function spotKeys({ unseen, dispellers }: Phase): (spot: Spot) => number {
  const [cards, steps, spells] = [pairNumbers(), pairNumbers(), pairNumbers()];
  const moments = pairNumbers();
  return ({ step, played, ready }) => {
    const sort = detailOf(step, dispellers.length) * STEPS.length + STEPS.indexOf(step.type);
    const moment = moments(cards(played[0].number, played[1].number), steps(sort, "stack" in step ? step.stack : 0));
    // Which spells are left matters only while they can still be cast.
    if (step.type === "over") return paired(moment, 0);
    const isAnswered = step.type === "cast" || step.type === "counter";
    const canRebound = !isAnswered || played[1].counts[REBOUND] !== unseen[REBOUND];
    return paired(moment, spells(ready[0].number, canRebound ? ready[1].number + 1 : 0));
  };
}
