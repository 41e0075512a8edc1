import { type Batch, storing } from "../storage/batch.ts";
import { type Day, dateOf, today } from "../storage/register.ts";
import type { Store } from "../storage/store.ts";

/** For a date that passed while the server was stopped, when nobody could have put it off. */
const REPRIEVE_DAYS = 7;

/** The earliest date that is not yet over in every time zone. */
function yesterday(): Day {
  return today() - 1;
}

/**
 * When each table was last used, and until when it is kept. A table has no date until a seat is shown one, and a date
 * that has been shown is never brought forward.
 */
export class Tenure {
  /** Undefined when tables are kept for good. */
  readonly days: number | undefined;
  readonly #store: Store;
  readonly #batch: Batch;
  readonly #used = new Set<string>();

  constructor(store: Store, batch: Batch, days: number | undefined) {
    this.days = days;
    this.#store = store;
    this.#batch = batch;
    const { register } = store;
    storing(store, () => {
      if (days === undefined) return register.keepAll();
      register.keepUsed(days);
      register.keepOverdue(yesterday(), today() + REPRIEVE_DAYS);
    });
  }

  /** It is written at the next `record`. */
  use(id: string): void {
    this.#used.add(id);
  }

  /** False if it could not be written, when it is kept for the next time. */
  record(): boolean {
    if (this.#used.size === 0) return true;
    const { register } = this.#store;
    const failure = storing(this.#store, () => {
      register.setUsed([...this.#used], Date.now());
      if (this.days !== undefined) register.keepUsed(this.days);
    });
    if (!failure) this.#used.clear();
    return !failure;
  }

  /** The date that a seat is about to be shown. It is on the disk first. */
  async promise(id: string): Promise<string | undefined> {
    if (this.days === undefined) return undefined;
    const { register } = this.#store;
    const until = today() + this.days;
    if ((register.keptUntil(id) ?? 0) < until) await this.#batch.add(() => register.keep(id, until));
    const promised = register.keptUntil(id);
    return promised === null ? undefined : dateOf(promised);
  }

  overdue(): string[] {
    return this.days === undefined ? [] : this.#store.register.overdue(yesterday());
  }

  isOverdue(id: string): boolean {
    return !this.#used.has(id) && (this.#store.register.keptUntil(id) ?? Infinity) < yesterday();
  }
}
