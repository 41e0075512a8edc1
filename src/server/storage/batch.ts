import { isRefusal, type Refusal } from "../../engine/data/refusal.ts";
import { turnAway } from "../refusals.ts";
import { hasCode } from "./database.ts";
import type { Store } from "./store.ts";

interface Waiting {
  write(): void;
  resolve(failure: Refusal | undefined): void;
}

/** How long a busy server gathers writes for. A quiet one does not wait. */
const GATHERING_MS = 20;

/** Any failure of the store is a refusal, and is told in full only to whoever runs the server. */
export function storing(store: Store, ...writes: readonly (() => void)[]): Refusal | undefined {
  try {
    store.transact(writes);
    return undefined;
  } catch (error) {
    console.error(`The database was not written: ${error}`);
    if (hasCode(error, "BUSY"))
      return turnAway(
        "database-busy",
        "Another program is using the server's database, so nothing has changed. Try again.",
      );
    const cause = hasCode(error, "FULL", "IOERR") ? "Its disk may be full." : "Whoever runs it can see why.";
    return turnAway("not-stored", `The server could not store that, so nothing has changed. ${cause}`);
  }
}

/** Waiting for the disk is most of what a command costs, so those that arrive together share one transaction. */
export class Batch {
  readonly #store: Store;
  #waiting: Waiting[] = [];
  #gathersUntil = 0;

  constructor(store: Store) {
    this.#store = store;
  }

  /** Settles once it is on the disk, or has failed. */
  add(write: () => void): Promise<Refusal | undefined> {
    return new Promise((resolve) => {
      if (this.#waiting.push({ write, resolve }) > 1) return;
      const wait = this.#gathersUntil - performance.now();
      if (wait > 0) setTimeout(() => this.#round(), wait);
      else setImmediate(() => this.#round());
    });
  }

  #round(): void {
    const round = this.#waiting.splice(0);
    if (round.length > 1) this.#gathersUntil = performance.now() + GATHERING_MS;
    const failure = storing(this.#store, ...round.map(({ write }) => write));
    // Each is tried again alone, so that one table's trouble is not another's. A busy database is everyone's.
    const isRetried = isRefusal(failure) && round.length > 1 && failure.code !== "database-busy";
    for (const { write, resolve } of round) resolve(isRetried ? storing(this.#store, write) : failure);
  }
}
