import { isSame } from "../../engine/patch.ts";
import type { Command } from "../../rules/battle-magic/commands.ts";
import { taskOf } from "../../rules/battle-magic/steps.ts";
import { choicesOf, type Hint, type Hints, hintsFor } from "./hints.ts";
import type { Knowledge } from "./knowledge.ts";
import type { Thinking } from "./outlook.ts";

/** One decision of a phase, judged by what the side knew at the time. */
export interface Judged {
  /** The number of its entry in the log. */
  readonly number: number;
  /** What the side had to do, completing "It was for you to …". */
  readonly task: string;
  readonly played: Hint;
  readonly best: Hint;
  /** The value of the best move, less that of the one that was played. */
  readonly cost: number;
  readonly basis: Hints["basis"];
}

export interface Review {
  readonly decisions: readonly Judged[];
  /** Null when no move cost more than the solver's own margin of error. */
  readonly costliest: Judged | null;
}

const MARGIN = 0.05;

function isSameCommand(one: Command, other: Command): boolean {
  const whole = (command: Command) => ({ totalPower: false, boost: 0, ...command });
  return isSame(whole(one), whole(other));
}

/** Judges each choice that a side made in a phase, up to the keeping of cards. It takes about as long as a hint for each. */
export function reviewOf({ moments, ...knowledge }: Knowledge, thinking?: Thinking): Review {
  const decisions = moments.flatMap(({ number, view, command }, place): Judged[] => {
    const then = { ...knowledge, view, moments: moments.slice(0, place) };
    if (!command || choicesOf(then).length < 2) return [];
    const { basis, moves } = hintsFor(then, thinking);
    const played = moves.find((move) => isSameCommand(move.command, command));
    const [best] = moves.toSorted((a, b) => b.value - a.value);
    if (!played || !best) return [];
    return [{ number, task: taskOf(view), played, best, cost: best.value - played.value, basis }];
  });
  const [costliest = null] = decisions.filter(({ cost }) => cost > MARGIN).sort((a, b) => b.cost - a.cost);
  return { decisions, costliest };
}
