import type * as z from "zod";
import type { Random } from "../../chance/random.ts";
import type { Position } from "../contract/position.ts";
import type { Game, RuleSet } from "../contract/rule-set.ts";
import { parse } from "../data/parse.ts";
import { isRefusal, type Refusal } from "../data/refusal.ts";
import type { Ledger } from "./ledger.ts";
import { append, type Entry, type Log, linksOf } from "./log.ts";
import { extended, type LogIndex, NO_ENTRIES } from "./log-index.ts";
import { type Reader, shelvedLog } from "./shelved-log.ts";
import { Table } from "./table.ts";
import { entrySchema, fromFile, readLog, type TableFile } from "./table-file.ts";

/** Wherever a table's entries are kept, such as a database. */
export interface Shelf {
  /** As it is stored. The first is 1. */
  entry(number: number): unknown;
  /** What to throw for an entry that has gone bad since its table was opened. */
  damaged?(why: string): Error;
}

/** All of a table but its start and its entries. It is plain JSON. */
export interface Summary<G extends Game = Game> extends Position<G>, Pick<Ledger<G>, "unfinished" | "settings"> {
  readonly index: LogIndex;
}

/** What has become of a table since some entry. */
export type Steps<G extends Game = Game> = Pick<TableFile<G>, "entries" | "state" | "unfinished">;

export interface Source<G extends Game> {
  readonly rules: RuleSet<G>;
  readonly start: Position<G>;
  readonly shelf: Shelf;
  /** Web Crypto, unless given. */
  readonly random?: Random;
}

/** How many entries are in memory at once while a log is checked. */
const AT_ONCE = 2000;

const schemas = new WeakMap<object, z.ZodType>();

/** `latest` are the last entries, which need not be on the shelf yet. */
function logOf<G extends Game>(
  { rules, start, shelf }: Source<G>,
  { index, options }: Pick<Summary<G>, "index" | "options">,
  latest: readonly Entry<G>[] = [],
): Log<G> {
  const schema = schemas.get(rules) ?? entrySchema(rules);
  schemas.set(rules, schema);
  let earlier: { readonly number: number; readonly options: G["options"] } | undefined;
  function stored(number: number): Entry<G> {
    // Parsed, since an entry from an older release lacks today's defaults.
    const entry = parse(schema, shelf.entry(number));
    if (!isRefusal(entry)) return entry as Entry<G>;
    const why = `Entry ${number} cannot be read. ${entry.message}`;
    throw shelf.damaged?.(why) ?? new Error(why);
  }
  const reader: Reader<G> = {
    entry: (number) => latest[number - 1 - index.length + latest.length] ?? stored(number),
    options(number) {
      if (number === index.next.ruledBy) return options;
      if (number === 0) return start.options;
      if (earlier?.number !== number)
        earlier = { number, options: (reader.entry(number) as Entry<G> & { kind: "house-rules" }).options };
      return earlier.options;
    },
  };
  return shelvedLog(index, options, reader);
}

/** A table whose log stays on a shelf, so that its size in memory does not grow with play. Take steps on a copy. */
// @ts-expect-error The constructor is private only so that a ledger stays out of the library's types.
export class ShelvedTable<G extends Game = Game> extends Table<G> {
  readonly summary: Summary<G>;
  readonly #source: Source<G>;
  readonly #log: Log<G>;

  constructor(source: Source<G>, summary: Summary<G>, latest: readonly Entry<G>[] = []) {
    const [{ rules, start }, { state, unfinished, settings }] = [source, summary];
    const log = logOf(source, summary, latest);
    super({ rules, start, state, log, unfinished, settings }, source.random);
    this.summary = summary;
    this.#source = source;
    this.#log = log;
  }

  /** Checks all that `Table.load` does. The `length` entries on the shelf take the place of the file's own. */
  static open<G extends Game>(
    rules: RuleSet<G>,
    file: unknown,
    shelf: Shelf & { readonly length: number },
  ): ShelvedTable<G> | Refusal {
    let index = NO_ENTRIES;
    const ledger = fromFile(rules, file, (_, empty) => {
      const source = { rules, start: { state: {}, options: empty.options }, shelf };
      let log = empty;
      while (index.length < shelf.length) {
        const length = Math.min(AT_ONCE, shelf.length - index.length);
        const stored = Array.from({ length }, (_, place) => shelf.entry(index.length + place + 1));
        const longer = readLog(rules, log, stored);
        if (isRefusal(longer)) return longer;
        index = extended(rules, index, longer, linksOf(longer, index.length));
        log = logOf(source, { index, options: longer.options });
      }
      return log;
    });
    if (isRefusal(ledger)) return ledger;
    const { start, state, log, unfinished, settings } = ledger;
    return new ShelvedTable({ rules, start, shelf }, { state, options: log.options, unfinished, settings, index });
  }

  override get round(): number | null {
    const { rulings } = this.rules;
    return rulings?.newRounds ? rulings.round(this.state, [], this.summary.index.next.newRounds) : super.round;
  }

  /** The table after some steps, whose entries must be on the shelf before any more are taken. */
  after({ entries, state, unfinished }: Steps<G>): ShelvedTable<G> {
    const log = entries.reduce(append, this.#log);
    const index = extended(this.rules, this.summary.index, log, linksOf(log, this.length));
    const summary = { state, options: log.options, unfinished, settings: this.summary.settings, index };
    return this.at(summary, entries);
  }

  /** The same table at another moment. */
  at(summary: Summary<G>, latest?: readonly Entry<G>[]): ShelvedTable<G> {
    return new ShelvedTable(this.#source, summary, latest);
  }
}
