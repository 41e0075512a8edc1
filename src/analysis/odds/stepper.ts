import type { Observed, Score } from "../../engine/contract/question.ts";
import type { Game } from "../../engine/contract/rule-set.ts";
import { isRefusal, type Refusal } from "../../engine/data/refusal.ts";
import { cached } from "../cached.ts";
import type { ByLane } from "./lanes.ts";
import type { States } from "./states.ts";

/** One way that a command can go: the points for each score, and the merged state that it leads to. */
export interface Scored<G extends Game> {
  readonly points: readonly number[];
  /** Null after the last command of a plan. */
  readonly target: G["state"] | null;
}

/** The ways that a command can go, each with probability `ways / outOf`. */
export interface Stepped<G extends Game> {
  readonly outOf: bigint;
  readonly endings: readonly { readonly result: Scored<G>; readonly ways: ByLane }[];
}

export type Stepper<G extends Game> = (
  state: G["state"],
  command: G["command"],
  isLast: boolean,
) => Stepped<G> | Refusal;

export function scored<G extends Game>(
  states: States<G>,
  scores: readonly Score<G>[],
  step: Observed<G>,
  isLast: boolean,
): Scored<G> {
  return { points: scores.map((score) => Number(score.of(step))), target: isLast ? null : states.merged(step.state) };
}

export function stepperOf<G extends Game>(states: States<G>, scores: readonly Score<G>[]): Stepper<G> {
  return (state, command, isLast) => {
    const weighted = states.branches(state, command, (step) => scored(states, scores, step, isLast));
    if (isRefusal(weighted)) return weighted;
    return { outOf: weighted.outOf, endings: weighted.branches.map(({ result, ways }) => ({ result, ways: [ways] })) };
  };
}

/** Does its work once for each merged state and command. */
export function remembered<G extends Game, Result>(
  work: (...step: Parameters<Stepper<G>>) => Result,
): (...step: Parameters<Stepper<G>>) => Result {
  const known = new Map<G["state"], Map<string, Result>>();
  return (state, command, isLast) => {
    const byCommand = cached(known, state, () => new Map<string, Result>());
    return cached(byCommand, isLast + JSON.stringify(command), () => work(state, command, isLast));
  };
}
