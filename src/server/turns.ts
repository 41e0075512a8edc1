import { setImmediate as endOfRound, setTimeout as sleep } from "node:timers/promises";

const SLICE_MS = 10;
/** Node takes one new connection each time round its loop, so a table with more to do rests while it goes round. */
const REST_MS = 4;

/** It starts once this round's calls have been read, or reading a burst of them would use it up. */
export async function rest(): Promise<void> {
  await endOfRound();
  await sleep(REST_MS);
}

/** Has each table do one thing at a time, in the order that it was asked, and lets the others in between. */
export class Turns {
  readonly #waiting = new Map<string, (() => void)[]>();
  readonly #working = new Set<string>();

  /** The turn lasts until the work is done, or until it calls `endTurn`. */
  async take<Result>(table: string, work: (endTurn: () => void) => Result | Promise<Result>): Promise<Result> {
    const waiting = this.#waiting.get(table);
    if (waiting) await new Promise<void>((start) => waiting.push(start));
    else this.#waiting.set(table, []);
    let isOver = false;
    const endTurn = () => {
      if (isOver) return;
      isOver = true;
      this.#working.delete(table);
      setImmediate(() => this.#next(table));
    };
    this.#working.add(table);
    try {
      return await work(endTurn);
    } finally {
      endTurn();
    }
  }

  isWorking(table: string): boolean {
    return this.#working.has(table);
  }

  /** Waits for all that has been asked so far. */
  async settle(): Promise<void> {
    await Promise.all([...this.#waiting.keys()].map((table) => this.take(table, () => {})));
  }

  #next(table: string): void {
    const start = this.#waiting.get(table)?.shift();
    if (start) setTimeout(start, REST_MS);
    else this.#waiting.delete(table);
  }
}

/** Does something for each item, and lets other tables in whenever that has taken a while. */
export async function inSlices<Item>(items: Iterable<Item>, work: (item: Item) => unknown): Promise<void> {
  let began = performance.now();
  for (const item of items) {
    if (performance.now() - began > SLICE_MS) {
      await rest();
      began = performance.now();
    }
    await work(item);
  }
}
