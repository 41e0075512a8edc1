import { refuse } from "../../engine/data/refusal.ts";
import { type Budget, Halt } from "../budget.ts";
import { carryOn, type Flow, withoutLoop } from "./flow.ts";

/** An absorbing Markov chain, solved exactly by taking out one node at a time. */
export class Chain<Node> {
  readonly #stepFrom: (node: Node) => Flow<Node> | null;
  readonly #budget: Budget;
  /** Each flow here leads only to nodes that absorb, or that were solved after it. */
  readonly #solved = new Map<Node, Flow<Node>>();

  /** `stepFrom` gives null for a node that absorbs. */
  constructor(stepFrom: (node: Node) => Flow<Node> | null, budget: Budget) {
    this.#stepFrom = stepFrom;
    this.#budget = budget;
  }

  /** All that is scored from `start` until play is absorbed, and where that happens. */
  from(start: Node): Flow<Node> | null {
    const unsolved = this.#unsolvedBelow(start);
    for (const [node, step] of unsolved) {
      const solved = withoutLoop(this.#throughSolved(step), node);
      if (!solved) {
        // Those solved so far may lead to this one, which would then pass for a node that absorbs.
        for (const other of unsolved.keys()) this.#solved.delete(other);
        throw new Halt(refuse(null, "never-ends", "Under these rules play can go on for ever, so there is no answer."));
      }
      this.#solved.set(node, solved);
    }
    const flow = this.#solved.get(start);
    return flow ? this.#throughSolved(flow) : null;
  }

  #throughSolved(step: Flow<Node>): Flow<Node> {
    let flow = step;
    while ([...flow.next.keys()].some((node) => this.#solved.has(node))) {
      flow = carryOn(flow, (node) => this.#solved.get(node) ?? null, this.#budget);
    }
    return flow;
  }

  /** Deepest first, so that a chain with no long loops is solved in one pass. It keeps its own stack, as chains are deep. */
  #unsolvedBelow(start: Node): Map<Node, Flow<Node>> {
    const order = new Map<Node, Flow<Node>>();
    const stack: { node: Node; step: Flow<Node>; targets: Iterator<Node> }[] = [];
    const seen = new Set<Node>();
    const visit = (node: Node) => {
      const step = seen.has(node) || this.#solved.has(node) ? null : this.#stepFrom(node);
      seen.add(node);
      if (step) stack.push({ node, step, targets: step.next.keys() });
    };
    visit(start);
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      const target = top.targets.next();
      if (target.done) {
        order.set(top.node, top.step);
        stack.pop();
      } else visit(target.value);
    }
    return order;
  }
}
