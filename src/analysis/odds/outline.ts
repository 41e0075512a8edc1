import type { Stage } from "../../engine/contract/question.ts";
import type { Game } from "../../engine/contract/rule-set.ts";
import { cached } from "../cached.ts";
import { lcm } from "../fraction.ts";
import type { Arrival, Arrivals, StepFrom } from "./arrivals.ts";
import { unitsFor } from "./flow.ts";
import type { States } from "./states.ts";

/** With no score to reach, a repeating stage is followed until less than one part in this many is still going on. */
export const TAIL_PARTS = 1000n;

/** After each run of this many stages, the cost of the rest of a plan is guessed from theirs. */
const STAGES_BETWEEN_LOOKS = 32;

/** What a step takes besides its sums. It is most of the time, where play has only a few states and scores. */
const UNITS_PER_STEP = 40;

/** How play can stand in one state, short of the ways of having each score. */
interface Standing {
  ways: bigint;
  lowest: number;
  highest: number;
  /** It has no more different scores than this. */
  count: number;
}

const unreached = (): Standing => ({ ways: 0n, lowest: Infinity, highest: -Infinity, count: 0 });

type Move<G extends Game> = Arrival<G> & { readonly ways: bigint };

/** One step of a plan, over one denominator: the moves from any state. */
export type Advance<G extends Game> = (state: G["state"]) => readonly Move<G>[];

function advanceOf<G extends Game>(stepFrom: StepFrom<G>, scale: bigint): Advance<G> {
  const known = new Map<G["state"], Move<G>[]>();
  const movesOf = (state: G["state"]) => {
    const step = stepFrom(state);
    if (!step) return [{ state, score: 0, ways: scale }];
    return Array.from(step.next, ([{ state, score }, ways]) => ({ state, score, ways: ways * (scale / step.outOf) }));
  };
  return (state) => cached(known, state, () => movesOf(state));
}

function commonUnit(a: number, b: number): number {
  return b > 0 ? commonUnit(b, a % b) : a;
}

/** A plan followed without telling scores apart. That is cheap, and lets the real work be paid for before it is begun. */
export class Outline<G extends Game> {
  readonly advances: Advance<G>[] = [];
  outOf = 1n;
  base = 1n;
  tailFrom: number = Infinity;
  readonly #states: States<G>;
  readonly #upTo: number | null;
  readonly #known = new Map<StepFrom<G>, Map<bigint, Advance<G>>>();
  #standings: Map<G["state"], Standing>;
  /** Every score is a multiple of this. */
  #unit = 0;
  /** What its arithmetic has cost. */
  #units = 0;

  constructor(states: States<G>, start: G["state"], upTo: number | null) {
    this.#states = states;
    this.#upTo = upTo;
    // The ways only tell when play has become rare. With a score to reach, they stay at 0 and cost nothing.
    this.#standings = new Map([[start, { ways: upTo === null ? 1n : 0n, lowest: 0, highest: 0, count: 1 }]]);
  }

  follow(plan: readonly Stage<G>[], arrivals: Arrivals<G>): void {
    let atLastLook = 0;
    for (const [at, stage] of plan.entries()) {
      this.#pass(arrivals.of(stage, at === plan.length - 1), stage.repeats);
      if ((at + 1) % STAGES_BETWEEN_LOOKS > 0) continue;
      this.#states.budget.guess(((this.#units - atLastLook) / STAGES_BETWEEN_LOOKS) * (plan.length - 1 - at));
      atLastLook = this.#units;
    }
  }

  #pass(stepFrom: StepFrom<G>, repeats: boolean): void {
    this.#advance(stepFrom);
    while (repeats) {
      const going = [...this.#standings].filter(([state]) => stepFrom(state)).map(([, standing]) => standing);
      const lowest = going.reduce((least, one) => Math.min(least, one.lowest), Infinity);
      const isRare = () => going.reduce((sum, { ways }) => sum + ways, 0n) * TAIL_PARTS < this.outOf;
      if (this.#upTo === null ? isRare() : lowest >= this.#upTo) {
        this.tailFrom = Math.min(this.tailFrom, lowest);
        return;
      }
      this.#advance(stepFrom);
    }
  }

  #advance(stepFrom: StepFrom<G>): void {
    const steps = Array.from(this.#standings.keys(), stepFrom);
    if (steps.every((step) => step === null)) return;
    const scale = steps.reduce((common, step) => (step ? lcm(common, step.outOf) : common), 1n);
    const byScale = cached(this.#known, stepFrom, () => new Map<bigint, Advance<G>>());
    const advance = cached(byScale, scale, () => advanceOf(stepFrom, scale));
    const next = new Map<G["state"], Standing>();
    let sums = 0;
    for (const [state, from] of this.#standings) {
      for (const { state: target, score, ways } of advance(state)) {
        this.#unit = commonUnit(this.#unit, Math.abs(score));
        const to = cached(next, target, unreached);
        to.ways += from.ways * ways;
        to.lowest = Math.min(to.lowest, from.lowest + score);
        to.highest = Math.max(to.highest, from.highest + score);
        to.count = Math.min(to.count + from.count, (to.highest - to.lowest) / (this.#unit || 1) + 1);
        sums += from.count;
      }
    }
    const units = UNITS_PER_STEP + unitsFor(sums, this.outOf);
    this.#units += units;
    this.#states.budget.spend(units);
    this.advances.push(advance);
    this.#standings = next;
    this.outOf *= scale;
    this.base = lcm(this.base, scale);
  }
}
