import { type Exact, exactly, fractionOf, lcm } from "../../analysis/fraction.ts";
import { difference } from "../../analysis/long-fractions.ts";
import { compare, underBoth } from "../../analysis/odds/comparison.ts";
import type { Distribution } from "../../analysis/odds/distribution.ts";
import type { Odds } from "../../analysis/odds/weighing.ts";
import { distributions, sweep } from "../../analysis/questions.ts";
import { barsOf } from "../../analysis/readout.ts";
import type { Asking, Progress } from "../../analysis/rows.ts";
import type { Game, RuleSet } from "../../engine/contract/rule-set.ts";
import { isRefusal, type Refusal, refuse } from "../../engine/data/refusal.ts";
import { type Findings, findingsOf, type Row, SIDE_NAMES } from "./findings.ts";
import type { Job } from "./job.ts";

const NO_DISTRIBUTION = refuse(null, "no-distribution", "Under these rules there is no distribution to show.");

/** Two distributions can be compared only once their tails start at the same score. */
function withTailFrom(distribution: Distribution, from: number): Distribution {
  if (from === (distribution.tail?.from ?? Infinity)) return distribution;
  const values = distribution.values.filter(({ value }) => value < from);
  // A long campaign's fractions have thousands of digits, so they are reduced once, and not after each is taken away.
  const shares = values.map(({ probability }) => fractionOf(probability));
  const outOf = shares.reduce((common, { bottom }) => lcm(common, bottom), 1n);
  const rest = exactly(
    shares.reduce((left, { top, bottom }) => left - top * (outOf / bottom), outOf),
    outOf,
  );
  return { ...distribution, values, tail: { from, probability: rest } };
}

function asOdds(chance: Exact): Odds {
  return { odds: { chance }, means: {}, labels: { chance: "Chance" } };
}

/** A row for each score, so that a distribution is tabled, compared and exported as a sweep is. */
function distributionFindings(job: Job, all: readonly Distribution[]): Findings {
  const { name, label } = all[0] as Distribution;
  const from = Math.min(...all.map(({ tail }) => tail?.from ?? Infinity));
  const cut = all.map((one) => withTailFrom(one, from));
  const [first, second] = cut.map((one) => new Map(barsOf(one).map((bar) => [bar.value, bar.probability])));
  const scores = [...new Set(cut.flatMap(({ values }) => values.map(({ value }) => value)))].sort((a, b) => a - b);
  const tail = [...(first?.keys() ?? [])].filter((value) => typeof value === "string");
  const rows = [...scores, ...tail].map((score): Row => {
    const [a, b] = [first?.get(score) ?? exactly(0n, 1n), second?.get(score) ?? exactly(0n, 1n)];
    const compared = second && { versus: asOdds(b), difference: asOdds(difference(b, a)) };
    return { inputs: { [name]: score }, answer: asOdds(a), ...compared };
  });
  const axis = { key: name, title: label, values: [...scores, ...tail.map(() => from)] };
  return { ...findingsOf(job, [axis], rows), hasTail: tail.length > 0 };
}

export function work(rules: RuleSet, job: Job, onProgress: (progress: Progress) => void): Findings | Refusal {
  const { question, fixed, axes, a, b } = job;
  const asking = { houseRules: a, onProgress };
  if (job.wants === "sweep") {
    const inputs = { ...Object.fromEntries(axes.map(({ key, values }) => [key, values])), ...fixed };
    const rows = b
      ? compare(rules, question, inputs, { ...asking, versus: b })
      : sweep(rules, question, inputs, asking);
    return isRefusal(rows) ? rows : findingsOf(job, axes, rows);
  }
  const firstUnder = (side: Asking<Game>) => {
    const found = distributions(rules, question, fixed, side);
    const first = isRefusal(found) ? found : (found[0] ?? NO_DISTRIBUTION);
    const blamed = SIDE_NAMES[side.houseRules === a ? "answer" : "versus"];
    return b && isRefusal(first) ? { ...first, message: `${blamed}: ${first.message}` } : first;
  };
  const found = b ? underBoth({ ...asking, versus: b }, firstUnder) : firstUnder(asking);
  return isRefusal(found) ? found : distributionFindings(job, [found].flat());
}
