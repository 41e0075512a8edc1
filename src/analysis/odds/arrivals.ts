import type { Stage } from "../../engine/contract/question.ts";
import type { Game } from "../../engine/contract/rule-set.ts";
import { orHalt } from "../budget.ts";
import { cached } from "../cached.ts";
import { Chain } from "./chain.ts";
import { addWays, type Flow } from "./flow.ts";
import type { States } from "./states.ts";
import type { Stepper } from "./stepper.ts";

/** A state, and what was scored on the way to it. */
export interface Arrival<G extends Game> {
  readonly state: G["state"];
  readonly score: number;
}

export type StepFrom<G extends Game> = (state: G["state"]) => Flow<Arrival<G>> | null;

/** Where each stage of a plan leads, and what one score gains on the way. Nothing is worked out twice. */
export class Arrivals<G extends Game> {
  readonly #states: States<G>;
  readonly #stepper: Stepper<G>;
  readonly #lane: number;
  readonly #arrivals = new Map<G["state"], Map<number, Arrival<G>>>();
  readonly #byStage = new Map<Stage<G>, StepFrom<G>>();

  constructor(states: States<G>, stepper: Stepper<G>, lane: number) {
    this.#states = states;
    this.#stepper = stepper;
    this.#lane = lane;
  }

  /** Where the last command of a plan leads is of no interest, so play is taken to stay where it was. */
  of(stage: Stage<G>, isLast: boolean): StepFrom<G> {
    if (isLast && !stage.repeats) return this.#through(stage, true);
    return cached(this.#byStage, stage, () => this.#through(stage, false));
  }

  #through(stage: Stage<G>, isLast: boolean): StepFrom<G> {
    const oneCommand: StepFrom<G> = (state) => {
      const command = stage.command(state);
      return command && this.#step(state, command, isLast);
    };
    const step = stage.repeats ? this.#untilScored(oneCommand) : oneCommand;
    const known = new Map<G["state"], Flow<Arrival<G>> | null>();
    return (state) => cached(known, state, () => step(state));
  }

  #arrival(state: G["state"], score: number): Arrival<G> {
    const byScore = cached(this.#arrivals, state, () => new Map<number, Arrival<G>>());
    return cached(byScore, score, () => ({ state, score }));
  }

  #step(state: G["state"], command: G["command"], isLast: boolean): Flow<Arrival<G>> {
    const { outOf, endings } = orHalt(this.#stepper(state, command, isLast));
    const next = new Map<Arrival<G>, bigint>();
    for (const { result, ways: byLane } of endings) {
      const ways = byLane[this.#lane];
      if (ways) addWays(next, this.#arrival(result.target ?? state, result.points[0] as number), ways);
    }
    return { outOf, scores: [], next };
  }

  /** Steps that score nothing are solved as a chain. Taken one at a time, they could leave the lowest score open for ever. */
  #untilScored(step: StepFrom<G>): StepFrom<G> {
    const chain = new Chain<Arrival<G>>(({ state, score }) => (score === 0 ? step(state) : null), this.#states.budget);
    return (state) => chain.from(this.#arrival(state, 0));
  }
}
