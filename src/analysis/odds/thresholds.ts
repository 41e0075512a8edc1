import type { Score, Series } from "../../engine/contract/question.ts";
import type { Game } from "../../engine/contract/rule-set.ts";
import type { Holder } from "../../engine/data/json.ts";
import type { Path } from "../../engine/data/refusal.ts";
import { cached } from "../cached.ts";
import type { Weighted } from "./enumerator.ts";
import { addByLane, inEach, product } from "./lanes.ts";
import { OpenChance, type Share, STAND_IN, waysOf } from "./open-rolls.ts";
import type { States } from "./states.ts";
import { type Scored, type Stepper, scored, stepperOf } from "./stepper.ts";

// A sweep of 58 Casting Numbers need not run the rule 58 times. It is run with a stand-in for the number, once for each
// verdict of the roll that is compared with it. Each Casting Number then only counts the throws that give that verdict.

/** A row of a sweep, with any threshold taken out of its state, which is merged. */
export interface Start<G extends Game> {
  readonly series: Series<G>;
  readonly index: number;
  readonly state: G["state"];
  /** The place of its threshold among those of the sweep. With no threshold, any lane would do, and it has the first. */
  readonly lane: number;
}

export interface Sweep<G extends Game> {
  readonly rows: readonly Start<G>[];
  /** The value that the stand-in has in each lane. There are none if it is not used. */
  readonly thresholds: readonly number[];
}

function withStandIn(part: unknown, path: Path, depth = 0): unknown {
  const key = path[depth];
  if (key === undefined) return STAND_IN;
  const copy = (Array.isArray(part) ? part.slice() : { ...(part as Holder) }) as Record<typeof key, unknown>;
  copy[key] = withStandIn(copy[key], path, depth + 1);
  return copy;
}

export function thresholdOf<G extends Game>({ state, threshold: path }: Series<G>): number | null {
  if (!path) return null;
  const threshold = path.reduce<unknown>((part, key) => (part as Holder | undefined)?.[key], state);
  if (typeof threshold === "number") return threshold;
  throw new TypeError(`The state has no number at its threshold, ${path.join(".")}.`);
}

/** A threshold is worth taking out only if it has several values. */
export function sweepOf<G extends Game>(states: States<G>, all: readonly Series<G>[]): Sweep<G> {
  const values = all.map(thresholdOf);
  const isSwept = new Set(values).size > 1;
  const lanes = new Map<number, number>();
  const rows = all.map((series, index) => {
    const { state, threshold: path } = series;
    if (!isSwept || !path) return { series, index, state: states.merged(state), lane: 0 };
    const lane = cached(lanes, values[index] as number, () => lanes.size);
    return { series, index, state: states.merged(withStandIn(state, path) as G["state"]), lane };
  });
  return { rows, thresholds: [...lanes.keys()] };
}

/** The paths through a rule that come to the same thing. */
interface Ending<G extends Game> {
  readonly result: Scored<G>;
  readonly ways: bigint[];
}

function endingsOf<G extends Game>(
  paths: Weighted<readonly [Scored<G>, Share[]]>["branches"],
  thresholds: readonly number[],
): Ending<G>[] {
  const known = new Map<G["state"] | null, Map<string, Ending<G>>>();
  const ones = inEach(thresholds.length, 1n);
  for (const path of paths) {
    const [result, shares] = path.result;
    const byPoints = cached(known, result.target, () => new Map<string, Ending<G>>());
    const { ways } = cached(byPoints, result.points.join(), () => ({ result, ways: inEach(ones.length, 0n) }));
    const [first = ones, ...rest] = shares.map((share) => waysOf(share, thresholds));
    const others = shares.reduce((left, { split }) => left / split.ways, path.ways);
    addByLane(ways, rest.reduce(product, first), others);
  }
  return [...known.values()].flatMap((byPoints) => [...byPoints.values()]);
}

/** A stepper with a lane for each of these values of a threshold. The lanes share every run of the rules. */
export function stepperFor<G extends Game>(
  states: States<G>,
  scores: readonly Score<G>[],
  thresholds: readonly number[],
): Stepper<G> {
  if (thresholds.length === 0) return stepperOf(states, scores);
  const extremes = [Math.min(...thresholds), Math.max(...thresholds)];
  return (state, command, isLast) =>
    states.unlessRefused(() => {
      const { outOf, branches } = states.enumerator.branches((walk) => {
        const chance = new OpenChance(walk, extremes);
        return [scored(states, scores, states.step(state, command, chance), isLast), chance.shares()] as const;
      });
      states.budget.spend(branches.length * thresholds.length);
      return { outOf, endings: endingsOf(branches, thresholds) };
    });
}
