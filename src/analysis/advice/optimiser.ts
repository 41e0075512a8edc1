import type { Goal } from "../../engine/contract/goal.ts";
import type { Game } from "../../engine/contract/rule-set.ts";
import { isSame } from "../../engine/data/patch.ts";
import { isRefusal, type Refusal, refuse } from "../../engine/data/refusal.ts";
import { Halt } from "../budget.ts";
import { cached } from "../cached.ts";
import { type Fraction, gcd, isAbove, lcm } from "../fraction.ts";
import { reducedBy } from "../long-fractions.ts";
import { unitsFor } from "../odds/flow.ts";
import type { States } from "../odds/states.ts";

/** A merged state, with all that is known of it. */
export interface Spot<G extends Game> {
  readonly state: G["state"];
  readonly tried: { readonly choice: G["command"] | null; readonly move: Move<G> | Refusal }[];
  /** By the time left. Null while a value is being worked out. */
  readonly values: Map<number, Fraction | null>;
}

/** What a choice does, whatever the time left. */
export interface Move<G extends Game> {
  readonly outOf: bigint;
  /** Summed over its ways. */
  readonly reward: bigint;
  readonly longest: number;
  readonly isOverCap: boolean;
  /** The ways in which play goes on. */
  readonly next: readonly { readonly spot: Spot<G>; readonly takes: number; ways: bigint }[];
}

export interface Valued<G extends Game> {
  readonly choice: G["command"] | null;
  readonly move: Move<G>;
  /** The mean reward from here, with the best play afterwards. */
  readonly value: Fraction;
}

const NOTHING: Fraction = { top: 0n, bottom: 1n };
const UNITS_PER_FRACTION = 50;

/** The first of the best choices that are within the cap. */
export function bestOf<G extends Game>(choices: readonly Valued<G>[]): Valued<G> | undefined {
  return choices.reduce<Valued<G> | undefined>(
    (best, one) => (one.move.isOverCap || (best && !isAbove(one.value, best.value)) ? best : one),
    undefined,
  );
}

function waitingAt<G extends Game>(spot: Spot<G>): Move<G> {
  return { outOf: 1n, reward: 0n, longest: 1, isOverCap: false, next: [{ spot, takes: 1, ways: 1n }] };
}

/** Expectimax over a rule set's own commands. Equal states are merged, and each is valued once for each time left. */
export class Optimiser<G extends Game> {
  readonly #states: States<G>;
  readonly #goal: Goal<G>;
  readonly #spots = new Map<G["state"], Spot<G>>();
  /** It has every prime factor of every denominator. */
  #base = 1n;
  /** Whether any outcome that has been weighed `attains` the goal. */
  isAttainable = false;

  constructor(states: States<G>, goal: Goal<G>) {
    this.#states = states;
    this.#goal = goal;
  }

  spotOf(state: G["state"]): Spot<G> {
    const merged = this.#states.merged(state);
    return cached(this.#spots, merged, () => ({ state: merged, tried: [], values: new Map() }));
  }

  /** Each choice that there is time for, or why the rules refuse it. */
  choicesAt(spot: Spot<G>, timeLeft: number): (Valued<G> | Refusal)[] {
    const choices: (Valued<G> | Refusal)[] = [];
    const offered = this.#goal.choices(spot.state, timeLeft);
    if (offered.includes(null) && timeLeft < Infinity && !spot.values.has(timeLeft - 1)) this.#waitOut(spot, timeLeft);
    let place = 0;
    for (const choice of offered) {
      const move = this.#move(spot, choice, place++);
      if (isRefusal(move)) choices.push(move);
      else if (move.longest <= timeLeft) choices.push({ choice, move, value: this.#valueOfMove(move, timeLeft) });
    }
    return choices;
  }

  legalAt(spot: Spot<G>, timeLeft: number): Valued<G>[] {
    return this.choicesAt(spot, timeLeft).filter((one): one is Valued<G> => !isRefusal(one));
  }

  /**
   * Waiting leads to the same spot with ever less time, and those are valued from the least time up. While its choices
   * stay the same, more time takes no fewer sums, so a search that is too long is refused before most of it is done.
   */
  #waitOut(spot: Spot<G>, timeLeft: number): void {
    const { budget } = this.#states;
    const choicesWith = (time: number) => this.#goal.choices(spot.state, time);
    let [time, last] = [timeLeft, 0];
    while (time >= 1 && !spot.values.has(time - 1) && choicesWith(time).includes(null)) {
      time--;
      budget.foresee((timeLeft - time) * UNITS_PER_FRACTION);
    }
    for (; time < timeLeft; time++) {
      const before = budget.spentOnSums;
      this.#valueAt(spot, time);
      const cost = budget.spentOnSums - before;
      if (last > 0 && isSame(choicesWith(time), choicesWith(timeLeft - 1)))
        budget.foresee(Math.min(cost, last) * (timeLeft - time));
      last = cost;
    }
  }

  #valueOfMove({ outOf, reward, next }: Move<G>, timeLeft: number): Fraction {
    let [onward, common] = [0n, 1n];
    for (const { spot, takes, ways } of next) {
      const { top, bottom } = this.#valueAt(spot, timeLeft - takes);
      const shared = common === 1n ? 1n : gcd(common, bottom);
      const wider = bottom / shared;
      onward = onward * wider + ways * top * (common / shared);
      common *= wider;
    }
    this.#states.budget.spendOnSums(unitsFor((next.length + 1) * UNITS_PER_FRACTION, common));
    return { top: reward * common + onward, bottom: outOf * common };
  }

  #valueAt(spot: Spot<G>, timeLeft: number): Fraction {
    const { values } = spot;
    const known = values.get(timeLeft);
    if (known) return known;
    if (known === null)
      throw new Halt(
        refuse(null, "never-ends", "Play can come back to where it was with no time gone, so there is no best choice."),
      );
    values.set(timeLeft, null);
    const best = bestOf(this.legalAt(spot, timeLeft));
    const value = best ? reducedBy(this.#base, best.value) : NOTHING;
    values.set(timeLeft, value);
    return value;
  }

  /** A choice is usually at the same place in the list, whatever the time left. */
  #move(spot: Spot<G>, choice: G["command"] | null, place: number): Move<G> | Refusal {
    const { state, tried } = spot;
    const usual = tried[place];
    const known = usual && isSame(usual.choice, choice) ? usual : tried.find((one) => isSame(one.choice, choice));
    if (known) return known.move;
    const move = choice ? this.#enumerate(state, choice) : waitingAt(spot);
    tried.push({ choice, move });
    return move;
  }

  #enumerate(before: G["state"], command: G["command"]): Move<G> | Refusal {
    const goal = this.#goal;
    const certainty = goal.kind === "odds" ? (goal.parts ?? 1) : Infinity;
    const weighted = this.#states.branches(before, command, (step) => {
      const reward = Math.min(goal.reward(step), certainty);
      // What has happened once cannot become any likelier.
      const isOver = reward === certainty || goal.ends?.(step);
      return {
        reward,
        attains: Boolean(goal.attains?.(step)),
        isRisked: Boolean(goal.cap?.measure.of(step)),
        takes: goal.takes?.(command, before, step.state) ?? 0,
        spot: isOver ? null : this.spotOf(step.state),
      };
    });
    if (isRefusal(weighted)) return weighted;
    const { outOf, branches } = weighted;
    this.#base = lcm(this.#base, outOf);
    const next: Move<G>["next"][number][] = [];
    let [reward, risked, longest] = [0n, 0n, 0];
    for (const { result, ways } of branches) {
      const { spot, takes } = result;
      reward += ways * BigInt(result.reward);
      risked += result.isRisked ? ways : 0n;
      longest = Math.max(longest, takes);
      this.isAttainable ||= result.attains;
      const same = spot && next.find((one) => one.spot === spot && one.takes === takes);
      if (same) same.ways += ways;
      else if (spot) next.push({ spot, takes, ways });
    }
    return { outOf, reward, longest, next, isOverCap: 100n * risked > BigInt(goal.cap?.percent ?? 100) * outOf };
  }
}
