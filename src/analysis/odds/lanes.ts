import { isRefusal, type Refusal } from "../../engine/data/refusal.ts";
import { cached } from "../cached.ts";
import type { Flow } from "./flow.ts";

/**
 * A number for each *lane*. A sweep of Casting Numbers 5 to 7 has three, and a d10 reaches them in `[6, 5, 4]` ways.
 * A question with no threshold to sweep has one lane.
 */
export type ByLane = readonly bigint[];

/** The lanes in which the rules refuse to go on, and why. */
export type Refusals = ReadonlyMap<number, Refusal>;

export const NO_REFUSALS: Refusals = new Map();

/** A flow in every lane at once. A lane that is refused scores nothing and leads nowhere. */
export interface Flows<Node> {
  readonly outOf: ByLane;
  readonly scores: readonly ByLane[];
  readonly next: ReadonlyMap<Node, ByLane>;
  readonly refusals: Refusals;
}

export function inEach(lanes: number, value: bigint): bigint[] {
  return new Array<bigint>(lanes).fill(value);
}

export function product(a: ByLane, b: ByLane): ByLane {
  return a.map((value, lane) => value * (b[lane] as bigint));
}

/** Long runs of lanes hold the same figures, as all those do that no throw can reach. A run is added up once. */
export function addByLane(sums: bigint[], more: ByLane, times = 1n): void {
  for (let lane = 0, was = 0n, ways = 0n, sum = 0n; lane < more.length; lane++) {
    if (sums[lane] !== was || more[lane] !== ways) {
      was = sums[lane] as bigint;
      ways = more[lane] as bigint;
      sum = was + times * ways;
    }
    sums[lane] = sum;
  }
}

export function inLane<Node>({ outOf, scores, next, refusals }: Flows<Node>, lane: number): Flow<Node> | Refusal {
  const reached = new Map<Node, bigint>();
  for (const [node, ways] of next) if (ways[lane]) reached.set(node, ways[lane]);
  const flow = { outOf: outOf[lane] as bigint, scores: scores.map((score) => score[lane] as bigint), next: reached };
  return refusals.get(lane) ?? flow;
}

export function sideBySide<Node>(byLane: readonly (Flow<Node> | Refusal)[], measures: number): Flows<Node> {
  const outOf = inEach(byLane.length, 1n);
  const scores = Array.from({ length: measures }, () => inEach(byLane.length, 0n));
  const [next, refusals] = [new Map<Node, bigint[]>(), new Map<number, Refusal>()];
  for (const [lane, flow] of byLane.entries()) {
    if (isRefusal(flow)) {
      refusals.set(lane, flow);
      continue;
    }
    outOf[lane] = flow.outOf;
    for (const [at, score] of scores.entries()) score[lane] = flow.scores[at] as bigint;
    for (const [node, ways] of flow.next) cached(next, node, () => inEach(byLane.length, 0n))[lane] = ways;
  }
  return { outOf, scores, next, refusals };
}
