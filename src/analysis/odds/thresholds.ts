import type { Score, Series } from "../../engine/contract/question.ts";
import type { Game } from "../../engine/contract/rule-set.ts";
import type { Holder } from "../../engine/data/json.ts";
import { isRefusal, type Path, type Refusal } from "../../engine/data/refusal.ts";
import { cached } from "../cached.ts";
import type { Weighted } from "./enumerator.ts";
import { OpenChance, type Share, STAND_IN, waysOf } from "./open-rolls.ts";
import type { States } from "./states.ts";
import { remembered, type Scored, type Stepper, scored, stepperOf } from "./stepper.ts";

// A sweep of 58 Casting Numbers need not run the rule 58 times. It is run with a stand-in for the number, once for each
// verdict of the roll that is compared with it. Each Casting Number then only counts the throws that give that verdict.

/** A row of a sweep, with any threshold taken out of its state. */
export interface Start<G extends Game> {
  readonly series: Series<G>;
  readonly index: number;
  readonly state: G["state"];
  readonly threshold: number | null;
}

function withStandIn(part: unknown, [key, ...rest]: Path): unknown {
  if (key === undefined) return STAND_IN;
  const copy = (Array.isArray(part) ? [...part] : { ...(part as Holder) }) as Record<typeof key, unknown>;
  copy[key] = withStandIn(copy[key], rest);
  return copy;
}

export function thresholdOf<G extends Game>({ state, threshold: path }: Series<G>): number | null {
  if (!path) return null;
  const threshold = path.reduce<unknown>((part, key) => (part as Holder | undefined)?.[key], state);
  if (typeof threshold === "number") return threshold;
  throw new TypeError(`The state has no number at its threshold, ${path.join(".")}.`);
}

/** A threshold is worth taking out only if it has several values. */
export function startsOf<G extends Game>(all: readonly Series<G>[]): Start<G>[] {
  const thresholds = all.map(thresholdOf);
  const isSwept = new Set(thresholds).size > 1;
  return all.map((series, index) => {
    const { state, threshold: path } = series;
    return isSwept && path
      ? { series, index, state: withStandIn(state, path) as G["state"], threshold: thresholds[index] ?? null }
      : { series, index, state, threshold: null };
  });
}

export function thresholdsOf<G extends Game>(starts: readonly Start<G>[]): number[] {
  return [...new Set(starts.flatMap(({ threshold }) => threshold ?? []))];
}

/** The paths through a rule that come to the same thing, with their ways for each value of the threshold. */
interface Ending<G extends Game> {
  readonly result: Scored<G>;
  readonly ways: bigint[];
}

function endingsOf<G extends Game>(
  paths: Weighted<readonly [Scored<G>, Share[]]>["branches"],
  thresholds: readonly number[],
): Ending<G>[] {
  const known = new Map<G["state"] | null, Map<string, Ending<G>>>();
  for (const path of paths) {
    const [result, shares] = path.result;
    const byPoints = cached(known, result.target, () => new Map<string, Ending<G>>());
    const { ways } = cached(byPoints, result.points.join(), () => ({ result, ways: thresholds.map(() => 0n) }));
    const factors = shares.map((share) => waysOf(share, thresholds));
    const others = shares.reduce((left, { split }) => left / split.ways, path.ways);
    for (let at = 0; at < ways.length; at++) {
      let product = others;
      for (let roll = 0; roll < factors.length; roll++) product *= factors[roll]?.[at] as bigint;
      if (product > 0n) ways[at] = (ways[at] as bigint) + product;
    }
  }
  return [...known.values()].flatMap((byPoints) => [...byPoints.values()]);
}

/** A stepper for each of these values of a threshold, and for none. They share every run of the rules. */
export function steppersOf<G extends Game>(
  states: States<G>,
  scores: readonly Score<G>[],
  thresholds: readonly number[],
): (threshold: number | null) => Stepper<G> {
  const extremes = [Math.min(...thresholds), Math.max(...thresholds)];
  const enumerate = (state: G["state"], command: G["command"], isLast: boolean) => {
    const { outOf, branches } = states.enumerator.branches((walk) => {
      const chance = new OpenChance(walk, extremes);
      return [scored(states, scores, states.step(state, command, chance), isLast), chance.shares()] as const;
    });
    states.budget.spend(branches.length * thresholds.length);
    return { outOf, endings: endingsOf(branches, thresholds) };
  };
  const openStep = remembered<G, ReturnType<typeof enumerate> | Refusal>((...step) =>
    states.unlessRefused(() => enumerate(...step)),
  );
  return (threshold) => {
    if (threshold === null) return stepperOf(states, scores);
    const at = thresholds.indexOf(threshold);
    return (state, command, isLast) => {
      const open = openStep(state, command, isLast);
      if (isRefusal(open)) return open;
      const branches = open.endings.map(({ result, ways }) => ({ result, ways: ways[at] as bigint }));
      return { outOf: open.outOf, branches: branches.filter(({ ways }) => ways > 0n) };
    };
  };
}
