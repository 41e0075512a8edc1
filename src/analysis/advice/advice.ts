import type { Goal } from "../../engine/contract/goal.ts";
import type { Game } from "../../engine/contract/rule-set.ts";
import { isRefusal, type Refusal } from "../../engine/data/refusal.ts";
import { type Exact, exactly, type Fraction, minus } from "../fraction.ts";
import type { States } from "../odds/states.ts";
import { bestOf, type Move, Optimiser, type Spot, type Valued } from "./optimiser.ts";

export interface Choice<G extends Game = Game> {
  /** Null is to do nothing this time. */
  readonly command: G["command"] | null;
  readonly label: string;
  /** What it comes to, with the best play afterwards. */
  readonly value: Exact;
  /** How far that falls short of the best. It can be negative only for a choice that is over the cap. */
  readonly cost: Exact;
  readonly isBest: boolean;
  readonly isOverCap: boolean;
  /** What to choose next: "If it passes: 2 dice". */
  readonly afterwards: readonly string[];
}

export interface Advice<G extends Game = Game> {
  /** The goal that was assumed, as a sentence. */
  readonly goal: string;
  /** The aims that bear on it. */
  readonly aims: readonly string[];
  readonly kind: "odds" | "mean";
  readonly best: Exact;
  /** In the rule set's order. One is the best, unless there is none within the cap. */
  readonly choices: readonly Choice<G>[];
  /** No play can do what is wanted, so the best choice is only the one that loses least. */
  readonly isOutOfReach?: true;
  /** The aims ask for nothing, so the best choice is only the thriftiest. */
  readonly isIdle?: true;
}

/** The best of the next real decision, past any steps that offer no choice. */
function nextChoice<G extends Game>(optimiser: Optimiser<G>, spot: Spot<G>, timeLeft: number): Valued<G> | undefined {
  const choices = optimiser.legalAt(spot, timeLeft);
  const best = bestOf(choices);
  const [only] = best?.move.next ?? [];
  const isForced = choices.length === 1 && only !== undefined && only.ways === best?.move.outOf;
  return isForced ? nextChoice(optimiser, only.spot, timeLeft - only.takes) : best;
}

function afterwards<G extends Game>(optimiser: Optimiser<G>, goal: Goal<G>, { next }: Move<G>): string[] {
  const steps = next.flatMap(({ spot, takes }) => {
    const situation = goal.situation?.(spot.state);
    const best = situation && nextChoice(optimiser, spot, goal.horizon - takes);
    return best ? [{ situation, label: goal.label(best.choice) }] : [];
  });
  const [first] = steps;
  const isAlwaysTheSame =
    steps.length > 1 && steps.length === next.length && steps.every(({ label }) => label === first?.label);
  return isAlwaysTheSame
    ? [`Then: ${first?.label}`]
    : [...new Set(steps.map(({ situation, label }) => `${situation}: ${label}`))];
}

/** When the rules refuse every choice, the answer is the first refusal. */
export function adviceFor<G extends Game>(states: States<G>, goal: Goal<G>): Advice<G> | Refusal {
  const optimiser = new Optimiser(states, goal);
  const all = optimiser.choicesAt(optimiser.spotOf(goal.state), goal.horizon);
  const legal = all.filter((one): one is Valued<G> => !isRefusal(one));
  if (legal.length === 0 && isRefusal(all[0])) return all[0];
  const inUnits = ({ top, bottom }: Fraction) => ({ top, bottom: bottom * BigInt(goal.parts ?? 1) });
  const best = bestOf(legal);
  const most = inUnits(best?.value ?? { top: 0n, bottom: 1n });
  const choices = legal.map((one) => {
    const value = inUnits(one.value);
    return {
      command: one.choice,
      label: goal.label(one.choice),
      value: exactly(value.top, value.bottom),
      cost: minus(most, value),
      isBest: one === best,
      isOverCap: one.move.isOverCap,
      afterwards: afterwards(optimiser, goal, one.move),
    };
  });
  const isOutOfReach = goal.attains ? !optimiser.isAttainable : goal.kind === "odds" && most.top === 0n;
  return {
    goal: goal.summary,
    aims: goal.aims ?? [],
    kind: goal.kind,
    best: exactly(most.top, most.bottom),
    choices,
    ...(best && isOutOfReach && { isOutOfReach }),
    ...(goal.isIdle && { isIdle: true }),
  };
}
