import type { Score } from "../../engine/contract/question.ts";
import type { Game } from "../../engine/contract/rule-set.ts";
import { cached } from "../cached.ts";
import { Arrivals } from "./arrivals.ts";
import { addWays } from "./flow.ts";
import { type Advance, Outline } from "./outline.ts";
import type { States } from "./states.ts";
import { remembered } from "./stepper.ts";
import { type Start, stepperFor } from "./thresholds.ts";

/** The ways of ending one run of a plan with each score. */
export interface Spread {
  /** Lowest first. */
  readonly ways: readonly (readonly [score: number, ways: bigint])[];
  readonly outOf: bigint;
  /** It has every prime factor of `outOf`. */
  readonly base: bigint;
  /** Play that was left unfinished could reach any score from here up, so they all count as this one. */
  readonly tailFrom: number;
}

function carried<G extends Game>(start: G["state"], advances: readonly Advance<G>[]): Map<number, bigint>[] {
  let byState = new Map([[start, new Map([[0, 1n]])]]);
  for (const advance of advances) {
    const next: typeof byState = new Map();
    for (const [state, scores] of byState) {
      for (const { state: target, score: gain, ways } of advance(state)) {
        const onward = cached(next, target, () => new Map<number, bigint>());
        for (const [score, sofar] of scores) addWays(onward, score + gain, ways === 1n ? sofar : sofar * ways);
      }
    }
    byState = next;
  }
  return [...byState.values()];
}

function spreadOf<G extends Game>(start: G["state"], { advances, outOf, base, tailFrom }: Outline<G>): Spread {
  const byScore = new Map<number, bigint>();
  for (const scores of carried(start, advances))
    for (const [value, ways] of scores) addWays(byScore, Math.min(value, tailFrom), ways);
  return { ways: [...byScore].sort(([a], [b]) => a - b), outOf, base, tailFrom };
}

/**
 * Pays for carrying the whole distribution of a score through a plan, and gives that work to be done. With `upTo`, every
 * score below that one is exact.
 */
export type Spreader<G extends Game> = (start: Start<G>, upTo: number | null) => () => Spread;

export function spreaderOf<G extends Game>(
  states: States<G>,
  score: Score<G>,
  thresholds: readonly number[],
): Spreader<G> {
  const stepper = remembered(stepperFor(states, [score], thresholds));
  const known = new Map<number, Arrivals<G>>();
  return ({ series, state, lane }, upTo) => {
    const arrivals = cached(known, lane, () => new Arrivals(states, stepper, lane));
    const outline = new Outline(states, state, upTo);
    outline.follow(series.plan, arrivals);
    return () => spreadOf(state, outline);
  };
}
