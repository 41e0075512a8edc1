import { cached } from "../cached.ts";

/** Counts of a few things. Those that grow from one pile are each made once, so a small number tells them apart. */
export class Pile {
  readonly counts: readonly number[];
  readonly size: number;
  readonly number: number;
  readonly #family: Map<string, Pile>;
  readonly #next = new Map<number, Pile>();

  constructor(counts: readonly number[], family: Map<string, Pile> = new Map()) {
    this.counts = counts;
    this.size = counts.reduce((sum, count) => sum + count, 0);
    this.number = family.size;
    this.#family = family.set(`${counts}`, this);
  }

  plus(place: number, amount: number): Pile {
    return cached(this.#next, amount * this.counts.length + place, () => {
      const counts = this.counts.with(place, (this.counts[place] ?? 0) + amount);
      return this.#family.get(`${counts}`) ?? new Pile(counts, this.#family);
    });
  }
}
