import type { Measure, Measures, Stage } from "../engine/question.ts";
import { isRefusal } from "../engine/refusal.ts";
import type { Game, RuleSet } from "../engine/rule-set.ts";
import { Halt } from "./budget.ts";
import { Chain } from "./chain.ts";
import type { Enumerator } from "./enumerator.ts";
import { addWays, carryOn, type Flow } from "./flow.ts";
import { lcm } from "./fraction.ts";

interface Node<G extends Game> {
  readonly state: G["state"];
  /** By command. */
  readonly steps: Map<string, Flow<Node<G>>>;
}

const CHARACTERS_PER_UNIT = 16;

/** The states that play has reached under one set of house rules and measures. Equal states are one node. */
export class Graph<G extends Game> {
  readonly #rules: RuleSet<G>;
  readonly #options: G["options"];
  readonly #measures: readonly Measure<G>[];
  readonly #enumerator: Enumerator;
  readonly #nodes = new Map<string, Node<G>>();

  constructor(rules: RuleSet<G>, options: G["options"], measures: Measures<G>, enumerator: Enumerator) {
    this.#rules = rules;
    this.#options = options;
    this.#measures = Object.values<Measure<G>>(measures as Record<string, Measure<G>>);
    this.#enumerator = enumerator;
  }

  /** The mean score of each measure over a plan, as numerators over one denominator. */
  follow(state: G["state"], plan: readonly Stage<G>[]): Pick<Flow<unknown>, "scores" | "outOf"> {
    const { budget } = this.#enumerator;
    const steppers = new Map([...new Set(plan)].map((stage) => [stage, this.#stepper(stage)]));
    const scores = this.#measures.map(() => 0n);
    let flow: Flow<Node<G>> = { outOf: 1n, scores, next: new Map([[this.#nodeOf(state), 1n]]) };
    for (const [index, stage] of plan.entries()) {
      // Where the last command leads is of no interest, and telling those states apart is most of the cost.
      const isLast = index === plan.length - 1 && !stage.repeats;
      flow = carryOn(
        flow,
        (isLast ? undefined : steppers.get(stage)) ?? ((node) => this.#lastStep(node, stage)),
        budget,
      );
    }
    return flow;
  }

  #stepper(stage: Stage<G>): (node: Node<G>) => Flow<Node<G>> | null {
    const known = new Map<Node<G>, Flow<Node<G>> | null>();
    const step = (node: Node<G>) => this.#step(node, stage.command(node.state));
    const chain = stage.repeats ? new Chain(step, this.#enumerator.budget) : null;
    return (node) => {
      if (!known.has(node)) known.set(node, chain ? chain.from(node) : step(node));
      return known.get(node) ?? null;
    };
  }

  #step(node: Node<G>, command: G["command"] | null): Flow<Node<G>> | null {
    if (!command) return null;
    const key = JSON.stringify(command);
    const flow = node.steps.get(key) ?? this.#enumerate(node, command, true);
    node.steps.set(key, flow);
    return flow;
  }

  #lastStep(node: Node<G>, stage: Stage<G>): Flow<Node<G>> | null {
    const command = stage.command(node.state);
    return command && this.#enumerate(node, command, false);
  }

  #enumerate(node: Node<G>, command: G["command"], keepsStates: boolean): Flow<Node<G>> {
    const branches = this.#enumerator.branches((chance) => {
      const step = this.#rules.apply(node.state, command, chance, this.#options);
      if (isRefusal(step)) throw new Halt(step);
      const observed = { state: step.state, events: step.events, roll: (id: number) => chance.made(id) };
      const points = this.#measures.map((measure) => Number(measure.of(observed)));
      return { points, target: keepsStates ? this.#nodeOf(step.state) : null };
    });
    const outOf = branches.reduce((common, branch) => lcm(common, branch.outOf), 1n);
    const scores = this.#measures.map(() => 0n);
    const next = new Map<Node<G>, bigint>();
    for (const { result, ways, outOf: own } of branches) {
      const share = ways * (outOf / own);
      result.points.forEach((points, index) => {
        if (points !== 0) scores[index] = (scores[index] ?? 0n) + share * BigInt(points);
      });
      if (result.target) addWays(next, result.target, share);
    }
    return { outOf, scores, next };
  }

  #nodeOf(state: G["state"]): Node<G> {
    const key = JSON.stringify(state);
    this.#enumerator.budget.spend(key.length / CHARACTERS_PER_UNIT);
    const node = this.#nodes.get(key) ?? { state, steps: new Map() };
    this.#nodes.set(key, node);
    return node;
  }
}
