import type { Game } from "../contract/rule-set.ts";
import type { Entry, Link, Log } from "./log.ts";
import { footingOf, type LogIndex } from "./log-index.ts";

/** Where a shelved log finds what its index does not hold. */
export interface Reader<G extends Game> {
  entry(number: number): Entry<G>;
  /** The house rules that this entry set, or those of the start for 0. */
  options(number: number): G["options"];
}

/** It keeps nothing that it reads, so a list of every link is small. */
class ShelvedLink<G extends Game> implements Link<G> {
  readonly number: number;
  readonly #index: LogIndex;
  readonly #reader: Reader<G>;

  constructor(number: number, index: LogIndex, reader: Reader<G>) {
    this.number = number;
    this.#index = index;
    this.#reader = reader;
  }

  get entry(): Entry<G> {
    return this.#reader.entry(this.number);
  }

  get previous(): Link<G> | null {
    return linkAt(this.number - 1, this.#index, this.#reader);
  }

  get options(): G["options"] {
    return this.#reader.options(footingOf(this.#index.breaks, this.number).ruledBy);
  }

  get beneath(): Link<G> | null {
    return linkAt(footingOf(this.#index.breaks, this.number).beneath, this.#index, this.#reader);
  }

  get redoes(): number | undefined {
    return footingOf(this.#index.breaks, this.number).redoes || undefined;
  }
}

function linkAt<G extends Game>(number: number, index: LogIndex, reader: Reader<G>): Link<G> | null {
  return number > 0 ? new ShelvedLink(number, index, reader) : null;
}

/** A log like any other, whose entries are read only when they are looked at. */
export function shelvedLog<G extends Game>(index: LogIndex, options: G["options"], reader: Reader<G>): Log<G> {
  return {
    last: linkAt(index.length, index, reader),
    standing: linkAt(index.next.beneath, index, reader),
    undone: index.undone.reduceRight<Log<G>["undone"]>(
      (next, number) => ({ link: new ShelvedLink(number, index, reader), next }),
      null,
    ),
    options,
  };
}
