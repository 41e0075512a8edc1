import type { Budget } from "../budget.ts";
import { cached } from "../cached.ts";
import { bitsOf, type Exact, exactOf, type Fraction, lcm, log2 } from "../fraction.ts";
import { exactOver, reducedBy } from "../long-fractions.ts";
import { BITS_PER_UNIT, unitsFor } from "./flow.ts";
import type { Spread } from "./spread.ts";

const UNITS_PER_TERM = 2;
/** A long list of totals is priced by this many, evenly spaced. */
const TOTALS_PRICED = 32;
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
  /** What the figure for each total will cost, at least. */
  readonly unitsEach: number;
  /** What it will cost to work out every total up to this one. */
  unitsToReach(total: number): number;
  exactly(total: number): Exact;
  atLeast(total: number): Exact;
}

function ofOneRun({ ways, outOf, base, tailFrom }: Spread, budget: Budget): Totals {
  const unitsEach = unitsToWrite(bitsOf(outOf));
  const chanceThat = (holds: (score: number) => boolean) => {
    budget.spend(unitsEach);
    const top = ways.reduce((sum, [score, its]) => (holds(score) ? sum + its : sum), 0n);
    return exactOver(base, { top, bottom: outOf });
  };
  return {
    lowest: ways[0]?.[0] ?? 0,
    tailFrom,
    highest: ways.at(-1)?.[0] ?? 0,
    unitsEach,
    unitsToReach: () => 0,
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
  /** How many bits a total's denominator gains with each point. */
  readonly growth: number;
}

function runOf({ ways: [least, ...higher], outOf, base, tailFrom }: Spread, budget: Budget): Run {
  budget.spend(higher.length * unitsToWrite(bitsOf(outOf)));
  const [lowest, ways] = least as Spread["ways"][number];
  const first = reducedBy(base, { top: ways, bottom: outOf });
  const ratios = higher.map(([score, top]) => ({
    gap: score - lowest,
    ...reducedBy(base * first.top, { top, bottom: ways }),
  }));
  const growth = ratios.reduce((most, { gap, bottom }) => Math.max(most, (bottom.toString(2).length - 1) / gap), 0);
  return { lowest, tailFrom, first, ratios, base: base * first.top, growth };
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
  readonly unitsEach: number;
  readonly #run: Run;
  readonly #runs: number;
  readonly #budget: Budget;
  /** The chance of the lowest total. It can take milliseconds, so it is not worked out for a total that is only priced. */
  #first: Fraction | undefined;
  /** Every chance is kept as a multiple of that one, which takes far fewer digits. */
  readonly #multiples: Fraction[] = [ONE];
  /** The sum of the multiples before each. */
  readonly #sums: Fraction[] = [ZERO];

  constructor(run: Run, runs: number, budget: Budget) {
    const { lowest, tailFrom, first, ratios } = run;
    this.lowest = lowest * runs;
    this.highest = (lowest + (ratios.at(-1)?.gap ?? 0)) * runs;
    this.tailFrom = this.lowest + tailFrom - lowest;
    this.#runs = runs;
    this.#budget = budget;
    this.#run = run;
    this.unitsEach = unitsToWrite(runs * log2(first.bottom));
  }

  /** A total takes a product for each score that a run can have below it, of numbers that grow with the total. */
  unitsToReach(total: number): number {
    const { tailFrom, ratios, growth } = this.#run;
    // Scores are taken to go on in a run's tail as thickly as they lie before it.
    const [widest, hasTail] = [ratios.at(-1)?.gap ?? 1, tailFrom < Infinity];
    const known = this.#multiples.length - 1;
    const wanted = (hasTail ? total : Math.min(total, this.highest)) - this.lowest - known;
    const stride = Math.ceil(wanted / TOTALS_PRICED);
    let units = 0;
    for (let more = Math.ceil(stride / 2); more > 0 && more <= wanted; more += stride) {
      const at = known + more;
      const terms = (ratios.length * (hasTail ? at : Math.min(at, widest))) / widest;
      units += stride * (1 + terms * Math.ceil((at * growth + 1) / BITS_PER_UNIT) ** 2 * UNITS_PER_TERM);
    }
    return units;
  }

  exactly(total: number): Exact {
    this.#reach(total - this.lowest);
    return exactOver(this.#run.base, this.#chanceOf(this.#multiples[total - this.lowest] as Fraction));
  }

  atLeast(total: number): Exact {
    if (total <= this.lowest || total > this.highest) return exactOf(total > this.highest ? ZERO : ONE);
    this.#reach(total - this.lowest - 1);
    for (let at = this.#sums.length; at <= total - this.lowest; at++)
      this.#sums.push(sumOf([this.#multiples[at - 1], this.#sums[at - 1]] as Fraction[]));
    const { top, bottom } = this.#chanceOf(this.#sums[total - this.lowest] as Fraction);
    return exactOver(this.#run.base, { top: bottom - top, bottom });
  }

  #chanceOf({ top, bottom }: Fraction): Fraction {
    const [{ first }, runs] = [this.#run, BigInt(this.#runs)];
    this.#first ??= { top: first.top ** runs, bottom: first.bottom ** runs };
    const chance = { top: top * this.#first.top, bottom: bottom * this.#first.bottom };
    this.#budget.spend(unitsToWrite(bitsOf(chance.bottom)));
    return chance;
  }

  #reach(last: number): void {
    this.#budget.foresee(this.unitsToReach(this.lowest + last));
    for (let at = this.#multiples.length; at <= last; at++) {
      const terms = this.#run.ratios.flatMap(({ gap, top, bottom }) => {
        const earlier = this.#multiples[at - gap];
        const weight = BigInt((this.#runs + 1) * gap - at);
        return earlier ? [{ top: weight * top * earlier.top, bottom: bottom * earlier.bottom }] : [];
      });
      const { top, bottom } = sumOf(terms);
      this.#budget.spend(terms.length * unitsFor(1, bottom) ** 2 * UNITS_PER_TERM);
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
