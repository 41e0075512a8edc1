import type { Series } from "../../engine/contract/question.ts";
import type { Game } from "../../engine/contract/rule-set.ts";
import { type Budget, orHalt } from "../budget.ts";
import type { Exact } from "../fraction.ts";
import { doPieces } from "../sampling.ts";
import { TAIL_PARTS } from "./outline.ts";
import { weighTogether } from "./sharing.ts";
import { type Spread, spreaderOf } from "./spread.ts";
import type { States } from "./states.ts";
import { type Start, sweepOf } from "./thresholds.ts";
import { type Totals, totalsOf } from "./totals.ts";

export interface Distribution {
  readonly name: string;
  readonly label: string;
  /** Lowest first. */
  readonly values: readonly { readonly value: number; readonly probability: Exact }[];
  /** For a score with no upper bound, or over many runs: all that lies at `from` or above, together. */
  readonly tail: { readonly from: number; readonly probability: Exact } | null;
}

type Chances = Pick<Distribution, "values" | "tail">;

function tailOf(totals: Totals, from: number): Chances["tail"] {
  return from > totals.highest ? null : { from, probability: totals.atLeast(from) };
}

function ofOneRun(spread: Spread, budget: Budget): Chances {
  const totals = totalsOf(spread, 1, budget);
  const scores = spread.ways.flatMap(([score]) => (score < spread.tailFrom ? score : []));
  const values = scores.map((value) => ({ value, probability: totals.exactly(value) }));
  return { values, tail: tailOf(totals, spread.tailFrom) };
}

/** The mean of some power of the score. It is a little short of the true one, where the spread has a tail. */
function momentOf({ ways, outOf }: Spread, power: bigint): number {
  return Number((10n ** 9n * ways.reduce((sum, [score, its]) => sum + BigInt(score) ** power * its, 0n)) / outOf) / 1e9;
}

/** About where the totals of so many runs become rare: three standard deviations above their mean. */
function rareFrom(spread: Spread, runs: number): number {
  const mean = momentOf(spread, 1n);
  return Math.ceil(runs * mean + 3 * Math.sqrt(runs * Math.max(0, momentOf(spread, 2n) - mean ** 2)));
}

/** How far past a total a run is followed: far enough, usually, for all the totals that are not rare. */
const withRoom = (total: number) => Math.ceil(1.1 * total) + 16;

/** Totals are listed until the rest are rare. A run is followed further whenever they have used all that is known of it. */
function ofManyRuns(spreadUpTo: (score: number | null) => Spread, runs: number, budget: Budget): Chances {
  const usual = spreadUpTo(null);
  const [least = 0] = usual.ways[0] ?? [];
  const totalsPast = (total: number) => totalsOf(spreadUpTo(least + withRoom(total - runs * least)), runs, budget);
  // A short spread tells what the whole list will cost.
  const [priced, far] = [totalsPast(runs * least), Math.max(runs * least, rareFrom(usual, runs))];
  budget.guess(priced.unitsToReach(far) + priced.unitsEach * (far - priced.lowest));
  budget.stretch();
  budget.reportFitting();

  let totals = totalsPast(far);
  const values: Chances["values"][number][] = [];
  let [value, left] = [totals.lowest, 1];
  for (; left * Number(TAIL_PARTS) >= 1; value++) {
    if (value >= totals.tailFrom) totals = totalsPast(value);
    const probability = totals.exactly(value);
    if (probability.exact !== "0") values.push({ value, probability });
    left -= probability.value;
  }
  return { values, tail: tailOf(totals, value) };
}

export function distributionsOf<G extends Game>(states: States<G>, series: Series<G>): Distribution[] {
  const { runs = 1, distributions = {} } = series;
  const sweep = sweepOf(states, [{ ...series, measures: {} }]);
  const start = sweep.rows[0] as Start<G>;
  // A loop with no way out would be followed until the budget was spent. The chain solver knows one at once.
  const means = weighTogether(states, sweep);
  doPieces(states.budget, [means]);
  orHalt(means.finish()[0]);
  return Object.entries(distributions).map(([name, score]) => {
    const spreader = spreaderOf(states, score, []);
    const named = { name, label: score.label };
    if (runs !== 1) return { ...named, ...ofManyRuns((upTo) => spreader(start, upTo)(), runs, states.budget) };
    const carry = spreader(start, null);
    states.budget.stretch();
    states.budget.reportFitting();
    return { ...named, ...ofOneRun(carry(), states.budget) };
  });
}
