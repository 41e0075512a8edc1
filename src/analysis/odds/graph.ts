import type { Measure, Stage } from "../../engine/contract/question.ts";
import type { Game } from "../../engine/contract/rule-set.ts";
import { isRefusal, type Refusal } from "../../engine/data/refusal.ts";
import { orHalt } from "../budget.ts";
import { cached } from "../cached.ts";
import { Chain } from "./chain.ts";
import { addWays, type Flow } from "./flow.ts";
import type { States } from "./states.ts";
import { addByLane, type ByLane, remembered, type Stepper, stepperOf } from "./stepper.ts";

/**
 * A state in one lane, and which of the odds have scored on the way to it, as a bit for each measure. Those score no
 * more, so two throws of a die give a six 11 times in 36, where their mean number of sixes is 12/36.
 */
export interface Node<G extends Game> {
  readonly state: G["state"];
  readonly lane: number;
  readonly scored: bigint;
}

/** Where a stage takes a node, or null if it passes it by. */
export type Passage<G extends Game> = Flow<Node<G>> | Refusal | null;

export type Through<G extends Game> = (node: Node<G>) => Passage<G>;

/** What a command does in a state, for all of that state's nodes. */
interface Step<G extends Game> {
  readonly outOf: bigint;
  readonly scores: readonly ByLane[];
  readonly next: readonly { readonly state: G["state"]; readonly scored: bigint; readonly ways: ByLane }[];
}

/** The ways between merged states, and what a list of measures scores on each. None is worked out twice. */
export class Graph<G extends Game> {
  readonly states: States<G>;
  readonly measures: readonly Measure<G>[];
  readonly #stepper: Stepper<G>;
  /** The bit of each measure. A mean has none. */
  readonly #bits: readonly bigint[];
  readonly #nodes = new Map<G["state"], Map<bigint, Node<G>[]>>();
  readonly #byCommand = remembered<G, Step<G> | Refusal>((...step) => this.#enumerate(...step));
  readonly #byStage = new Map<Stage<G>, Through<G>>();

  constructor(states: States<G>, measures: readonly Measure<G>[], stepper: Stepper<G> = stepperOf(states, measures)) {
    this.#stepper = stepper;
    this.states = states;
    this.measures = measures;
    this.#bits = measures.map(({ kind }, index) => (kind === "odds" ? 1n << BigInt(index) : 0n));
  }

  /** The one object that stands for a merged state in a lane, with these scores. */
  node(state: G["state"], lane = 0, scored = 0n): Node<G> {
    const byScored = cached(this.#nodes, state, () => new Map<bigint, Node<G>[]>());
    const byLane = cached(byScored, scored, () => []);
    byLane[lane] ??= { state, lane, scored };
    return byLane[lane];
  }

  /** Where the last command of a plan leads is of no interest, and telling those states apart is most of the cost. */
  through(stage: Stage<G>, isLast: boolean): Through<G> {
    if (isLast && !stage.repeats) return this.#once(stage, true);
    return cached(this.#byStage, stage, () => (stage.repeats ? this.#repeatedly(stage) : this.#once(stage, false)));
  }

  #repeatedly(stage: Stage<G>): Through<G> {
    const once = this.#once(stage, false);
    const chain = new Chain<Node<G>>((node) => orHalt(once(node)), this.states.budget);
    // A node that the stage passes by, as most are, need not wait for the chain to say so.
    return (node) => once(node) && this.states.unlessRefused(() => chain.from(node));
  }

  #once(stage: Stage<G>, isLast: boolean): Through<G> {
    const steps = new Map<G["state"], Step<G> | Refusal | null>();
    return (node) => {
      const step = cached(steps, node.state, () => {
        const command = stage.command(node.state);
        return command && this.#byCommand(node.state, command, isLast);
      });
      return step === null || isRefusal(step) ? step : this.#flow(node, step);
    };
  }

  #flow({ lane, scored }: Node<G>, step: Step<G>): Flow<Node<G>> {
    const next = new Map<Node<G>, bigint>();
    for (const onward of step.next) {
      const ways = onward.ways[lane];
      if (ways) addWays(next, this.node(onward.state, lane, onward.scored | scored), ways);
    }
    const scores = step.scores.map((score, index) =>
      scored & (this.#bits[index] as bigint) ? 0n : (score[lane] ?? 0n),
    );
    return { outOf: step.outOf, scores, next };
  }

  #enumerate(state: G["state"], command: G["command"], isLast: boolean): Step<G> | Refusal {
    const stepped = this.#stepper(state, command, isLast);
    if (isRefusal(stepped)) return stepped;
    const scores = this.measures.map((): bigint[] => []);
    const next: Step<G>["next"][number][] = [];
    for (const { result, ways } of stepped.endings) {
      let scored = 0n;
      result.points.forEach((points, index) => {
        if (points === 0) return;
        const bit = this.#bits[index] as bigint;
        addByLane(scores[index] as bigint[], ways, bit ? 1n : BigInt(points));
        scored |= bit;
      });
      if (result.target) next.push({ state: result.target, scored, ways });
    }
    return { outOf: stepped.outOf, scores, next };
  }
}
