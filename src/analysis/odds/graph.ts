import type { Measure, Stage } from "../../engine/contract/question.ts";
import type { Game } from "../../engine/contract/rule-set.ts";
import { isRefusal } from "../../engine/data/refusal.ts";
import { orHalt } from "../budget.ts";
import { cached } from "../cached.ts";
import { Chain } from "./chain.ts";
import type { Flow } from "./flow.ts";
import { addByLane, type Flows, inEach, inLane, NO_REFUSALS, sideBySide } from "./lanes.ts";
import type { States } from "./states.ts";
import { remembered, type Stepper, stepperOf } from "./stepper.ts";

/**
 * A state, and which of the odds have scored on the way to it, as a bit for each measure. Those score no more, so two
 * throws of a die give a six 11 times in 36, where their mean number of sixes is 12/36.
 */
export interface Node<G extends Game> {
  readonly state: G["state"];
  readonly scored: bigint;
}

/** Where a stage takes a node, or null if it passes it by. */
export type Passage<G extends Game> = Flows<Node<G>> | null;

export type Through<G extends Game> = (node: Node<G>) => Passage<G>;

/** A stage as one lane has it. A refusal halts it. */
export function oneLaneOf<G extends Game>(through: Through<G>, lane: number): (node: Node<G>) => Flow<Node<G>> | null {
  return (node) => {
    const passage = through(node);
    return passage && orHalt(inLane(passage, lane));
  };
}

/** The ways between merged states, and what a list of measures scores on each. None is worked out twice. */
export class Graph<G extends Game> {
  readonly states: States<G>;
  readonly measures: readonly Measure<G>[];
  readonly lanes: number;
  readonly #stepper: Stepper<G>;
  /** The bit of each measure. A mean has none. */
  readonly #bits: readonly bigint[];
  readonly #nodes = new Map<G["state"], Map<bigint, Node<G>>>();
  readonly #byCommand = remembered<G, Flows<Node<G>>>((...step) => this.#enumerate(...step));
  readonly #byStage = new Map<Stage<G>, Through<G>>();

  constructor(
    states: States<G>,
    measures: readonly Measure<G>[],
    stepper: Stepper<G> = stepperOf(states, measures),
    lanes = 1,
  ) {
    this.states = states;
    this.measures = measures;
    this.lanes = lanes;
    this.#stepper = stepper;
    this.#bits = measures.map(({ kind }, index) => (kind === "odds" ? 1n << BigInt(index) : 0n));
  }

  /** The one object that stands for a merged state with these scores. */
  node(state: G["state"], scored = 0n): Node<G> {
    const byScored = cached(this.#nodes, state, () => new Map<bigint, Node<G>>());
    return cached(byScored, scored, () => ({ state, scored }));
  }

  /** Where the last command of a plan leads is of no interest, and telling those states apart is most of the cost. */
  through(stage: Stage<G>, isLast: boolean): Through<G> {
    if (isLast && !stage.repeats) return this.#once(stage, true);
    return cached(this.#byStage, stage, () => (stage.repeats ? this.#repeatedly(stage) : this.#once(stage, false)));
  }

  /** Each lane leaves a loop at its own odds, so each has its own chain. */
  #repeatedly(stage: Stage<G>): Through<G> {
    const once = this.#once(stage, false);
    const chains = Array.from(
      { length: this.lanes },
      (_, lane) => new Chain(oneLaneOf(once, lane), this.states.budget),
    );
    return (node) => {
      if (!once(node)) return null;
      const flows = chains.map((chain) => this.states.unlessRefused(() => chain.from(node) as Flow<Node<G>>));
      return sideBySide(flows, this.measures.length);
    };
  }

  #once(stage: Stage<G>, isLast: boolean): Through<G> {
    const known = new Map<Node<G>, Passage<G>>();
    const passageOf = ({ state, scored }: Node<G>) => {
      const command = stage.command(state);
      return command && this.#without(scored, this.#byCommand(state, command, isLast));
    };
    return (node) => cached(known, node, () => passageOf(node));
  }

  /** A step as it is for a node whose odds have scored already. */
  #without(scored: bigint, step: Flows<Node<G>>): Flows<Node<G>> {
    if (scored === 0n) return step;
    const next = new Map<Node<G>, bigint[]>();
    for (const [node, ways] of step.next) addByLane(this.#waysTo(next, node.state, node.scored | scored), ways);
    const scores = step.scores.map((score, at) =>
      scored & (this.#bits[at] as bigint) ? inEach(this.lanes, 0n) : score,
    );
    return { ...step, scores, next };
  }

  #enumerate(state: G["state"], command: G["command"], isLast: boolean): Flows<Node<G>> {
    const stepped = this.#stepper(state, command, isLast);
    if (isRefusal(stepped)) return sideBySide(new Array(this.lanes).fill(stepped), this.measures.length);
    const scores = this.measures.map(() => inEach(this.lanes, 0n));
    const next = new Map<Node<G>, bigint[]>();
    for (const { result, ways } of stepped.endings) {
      let scored = 0n;
      result.points.forEach((points, index) => {
        if (points === 0) return;
        const bit = this.#bits[index] as bigint;
        addByLane(scores[index] as bigint[], ways, bit ? 1n : BigInt(points));
        scored |= bit;
      });
      if (result.target) addByLane(this.#waysTo(next, result.target, scored), ways);
    }
    return { outOf: inEach(this.lanes, stepped.outOf), scores, next, refusals: NO_REFUSALS };
  }

  #waysTo(next: Map<Node<G>, bigint[]>, state: G["state"], scored: bigint): bigint[] {
    return cached(next, this.node(state, scored), () => inEach(this.lanes, 0n));
  }
}
