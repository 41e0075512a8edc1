import type { Budget } from "../budget.ts";
import { bitsOf, gcd, lcm } from "../fraction.ts";

/**
 * A row of a Markov chain with rewards, as whole numbers over one denominator. A cast that succeeds on 7 or more on a
 * d10 is `{ outOf: 10, scores: [4], next: { done: 4, again: 6 } }`: its one measure scores 4/10 on average.
 */
export interface Flow<Node> {
  readonly outOf: bigint;
  readonly scores: readonly bigint[];
  readonly next: ReadonlyMap<Node, bigint>;
}

export function addWays<Node>(next: Map<Node, bigint>, node: Node, ways: bigint): void {
  next.set(node, (next.get(node) ?? 0n) + ways);
}

export const BITS_PER_UNIT = 512;
const ONE_UNIT = 1n << BigInt(BITS_PER_UNIT);

/** What the budget is charged for some additions of numbers about as large as `size`. */
export function unitsFor(sums: number, size: bigint): number {
  return size < ONE_UNIT ? sums : sums * Math.ceil(bitsOf(size) / BITS_PER_UNIT);
}

/**
 * Takes one more step from each node that a flow reaches. A node with no step stays where it is. If `again` casts once
 * more, `{ done: 4, again: 6 }` of 10 becomes `{ done: 64, again: 36 }` of 100.
 */
export function carryOn<Node>(
  flow: Flow<Node>,
  stepFrom: (node: Node) => Flow<Node> | null,
  budget: Budget,
): Flow<Node> {
  const steps = [...flow.next].map(([node, ways]) => ({ node, ways, step: stepFrom(node) }));
  const scale = steps.reduce((common, { step }) => (step ? lcm(common, step.outOf) : common), 1n);
  const sums = steps.reduce((count, { step }) => count + 1 + (step?.next.size ?? 0), 0);
  budget.spend(unitsFor(sums, flow.outOf));

  const scores = flow.scores.map((score) => score * scale);
  const next = new Map<Node, bigint>();
  for (const { node, ways, step } of steps) {
    if (!step) {
      addWays(next, node, ways * scale);
      continue;
    }
    const share = ways * (scale / step.outOf);
    step.scores.forEach((score, index) => {
      scores[index] = (scores[index] ?? 0n) + share * score;
    });
    for (const [target, onward] of step.next) addWays(next, target, share * onward);
  }
  return { outOf: flow.outOf * scale, scores, next };
}

/**
 * The flow once it has left `node` for good, or null if it never does. Its geometric series is summed by taking the
 * loop out of the denominator: `{ won: 3, lost: 1, again: 6 }` of 10 becomes `{ won: 3, lost: 1 }` of 4.
 */
export function withoutLoop<Node>(flow: Flow<Node>, node: Node): Flow<Node> | null {
  const outOf = flow.outOf - (flow.next.get(node) ?? 0n);
  if (outOf === 0n) return null;
  const next = [...flow.next].filter(([target]) => target !== node);
  const common = [...flow.scores, ...next.map(([, ways]) => ways)].reduce(gcd, outOf);
  return {
    outOf: outOf / common,
    scores: flow.scores.map((score) => score / common),
    next: new Map(next.map(([target, ways]) => [target, ways / common])),
  };
}
