import type { Budget } from "../budget.ts";
import { cached } from "../cached.ts";
import { bitsOf, type Exact, exactOf, type Fraction, lcm } from "../fraction.ts";
import { exactOver, reducedBy } from "../long-fractions.ts";
import { BITS_PER_UNIT } from "./flow.ts";
import type { Spread } from "./spread.ts";

const UNITS_PER_TERM = 2;
const ZERO: Fraction = { top: 0n, bottom: 1n };
const ONE: Fraction = { top: 1n, bottom: 1n };

function sumOf(terms: readonly Fraction[]): Fraction {
  const bottom = terms.reduce((common, term) => lcm(common, term.bottom), 1n);
  return { top: terms.reduce((sum, term) => sum + term.top * (bottom / term.bottom), 0n), bottom };
}

/** What the budget is charged for putting a fraction into lowest terms and into figures. */
export function unitsToWrite(bits: number): number {
  return bits / 4;
}

/** The chances of what a score adds up to. */
export interface Totals {
  readonly lowest: number;
  /** The first total that a spread's tail could be part of. No chance above that one is known. */
  readonly tailFrom: number;
  readonly highest: number;
  exactly(total: number): Exact;
  atLeast(total: number): Exact;
}

function ofOneRun({ ways, outOf, base, tailFrom }: Spread, budget: Budget): Totals {
  const chanceThat = (holds: (score: number) => boolean) => {
    budget.spend(unitsToWrite(bitsOf(outOf)));
    const top = ways.reduce((sum, [score, its]) => (holds(score) ? sum + its : sum), 0n);
    return exactOver(base, { top, bottom: outOf });
  };
  return {
    lowest: ways[0]?.[0] ?? 0,
    tailFrom,
    highest: ways.at(-1)?.[0] ?? 0,
    exactly: (total) => chanceThat((score) => score === total),
    atLeast: (total) => chanceThat((score) => score >= total),
  };
}

/** One run, measured from its lowest score. */
interface Run {
  readonly lowest: number;
  readonly tailFrom: number;
  /** The chance of the lowest score. */
  readonly first: Fraction;
  /** Each higher score: how far above the lowest, and how many times as likely. */
  readonly ratios: readonly (Fraction & { readonly gap: number })[];
  /** It has every prime factor of those fractions' denominators. */
  readonly base: bigint;
}

function runOf({ ways: [least, ...higher], outOf, base, tailFrom }: Spread, budget: Budget): Run {
  budget.spend(higher.length * unitsToWrite(bitsOf(outOf)));
  const [lowest, ways] = least as Spread["ways"][number];
  const first = reducedBy(base, { top: ways, bottom: outOf });
  const ratios = higher.map(([score, top]) => ({
    gap: score - lowest,
    ...reducedBy(base * first.top, { top, bottom: ways }),
  }));
  return { lowest, tailFrom, first, ratios, base: base * first.top };
}

/**
 * The total of a score over many independent runs. Its chances are the coefficients of a power of a polynomial: if a run
 * scores 0 or 1 with even odds, then (1 + x)³ / 8 says that three runs total 0 to 3 in 1, 3, 3 and 1 ways of 8.
 * J. C. P. Miller's recurrence gives each coefficient from those before it, so the work does not grow with the runs.
 */
class OfManyRuns implements Totals {
  readonly lowest: number;
  readonly highest: number;
  readonly tailFrom: number;
  readonly #runs: number;
  readonly #budget: Budget;
  readonly #base: bigint;
  /** The chance of the lowest total. Every other chance is kept as a multiple of it, which takes far fewer digits. */
  readonly #first: Fraction;
  readonly #ratios: Run["ratios"];
  readonly #multiples: Fraction[] = [ONE];
  /** The sum of the multiples before each. */
  readonly #sums: Fraction[] = [ZERO];

  constructor({ lowest, tailFrom, first, ratios, base }: Run, runs: number, budget: Budget) {
    this.lowest = lowest * runs;
    this.highest = (lowest + (ratios.at(-1)?.gap ?? 0)) * runs;
    this.tailFrom = this.lowest + tailFrom - lowest;
    this.#runs = runs;
    this.#budget = budget;
    this.#base = base;
    this.#first = { top: first.top ** BigInt(runs), bottom: first.bottom ** BigInt(runs) };
    this.#ratios = ratios;
  }

  exactly(total: number): Exact {
    this.#reach(total - this.lowest);
    return exactOver(this.#base, this.#chanceOf(this.#multiples[total - this.lowest] as Fraction));
  }

  atLeast(total: number): Exact {
    if (total <= this.lowest || total > this.highest) return exactOf(total > this.highest ? ZERO : ONE);
    this.#reach(total - this.lowest - 1);
    for (let at = this.#sums.length; at <= total - this.lowest; at++)
      this.#sums.push(sumOf([this.#multiples[at - 1], this.#sums[at - 1]] as Fraction[]));
    const { top, bottom } = this.#chanceOf(this.#sums[total - this.lowest] as Fraction);
    return exactOver(this.#base, { top: bottom - top, bottom });
  }

  #chanceOf({ top, bottom }: Fraction): Fraction {
    const chance = { top: top * this.#first.top, bottom: bottom * this.#first.bottom };
    this.#budget.spend(unitsToWrite(bitsOf(chance.bottom)));
    return chance;
  }

  #reach(last: number): void {
    for (let at = this.#multiples.length; at <= last; at++) {
      const terms = this.#ratios.flatMap(({ gap, top, bottom }) => {
        const earlier = this.#multiples[at - gap];
        const weight = BigInt((this.#runs + 1) * gap - at);
        return earlier ? [{ top: weight * top * earlier.top, bottom: bottom * earlier.bottom }] : [];
      });
      const { top, bottom } = sumOf(terms);
      const unitsAt = (bits: number) => terms.length * Math.ceil(bits / BITS_PER_UNIT) ** 2 * UNITS_PER_TERM;
      const bits = bitsOf(bottom);
      this.#budget.spend(unitsAt(bits));
      // Denominators grow in step with the total, so the rest cost no less on average than the one halfway to the last.
      this.#budget.foresee(unitsAt(((bits - 3) * (at + last)) / (2 * at)) * (last - at));
      this.#multiples.push({ top: top / BigInt(at), bottom });
    }
  }
}

const RUNS = new WeakMap<Spread, Run>();

export function totalsOf(spread: Spread, runs: number, budget: Budget): Totals {
  if (runs === 1) return ofOneRun(spread, budget);
  return new OfManyRuns(
    cached(RUNS, spread, () => runOf(spread, budget)),
    runs,
    budget,
  );
}
