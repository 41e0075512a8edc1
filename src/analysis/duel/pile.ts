type Change = readonly [place: number, amount: number];

interface Family {
  readonly first: readonly number[];
  readonly piles: Map<string, Pile>;
}

function keyOf(changes: readonly Change[]): string {
  return changes.reduce((key, [place, amount]) => `${key}${place}:${amount} `, "");
}

/** Counts of some things. Those that grow from one pile are each made once, so a small number tells them apart. */
export class Pile {
  readonly size: number;
  readonly number: number;
  readonly #family: Family;
  /** From the first pile, in order of place. They are few, even where the places are 1,000 spells. */
  readonly #changes: readonly Change[];
  #counts: readonly number[] | undefined;
  #next: Map<number, Pile> | undefined;

  private constructor(family: Family, changes: readonly Change[], size: number) {
    this.size = size;
    this.number = family.piles.size;
    this.#family = family;
    this.#changes = changes;
    family.piles.set(keyOf(changes), this);
  }

  static of(counts: readonly number[]): Pile {
    const size = counts.reduce((sum, count) => sum + count, 0);
    return new Pile({ first: counts, piles: new Map() }, [], size);
  }

  get counts(): readonly number[] {
    this.#counts ??= this.#changes.reduce(
      (counts, [place, amount]) => counts.with(place, (counts[place] ?? 0) + amount),
      this.#family.first,
    );
    return this.#counts;
  }

  plus(place: number, amount: number): Pile {
    if (amount === 0) return this;
    const key = amount * this.#family.first.length + place;
    this.#next ??= new Map();
    return this.#next.get(key) ?? this.#grow(key, place, amount);
  }

  #grow(key: number, place: number, amount: number): Pile {
    const sum = amount + (this.#changes.find(([at]) => at === place)?.[1] ?? 0);
    const changes = this.#changes.filter(([at]) => at !== place);
    if (sum !== 0) changes.push([place, sum]);
    changes.sort(([a], [b]) => a - b);
    const pile = this.#family.piles.get(keyOf(changes)) ?? new Pile(this.#family, changes, this.size + amount);
    this.#next?.set(key, pile);
    return pile;
  }
}
