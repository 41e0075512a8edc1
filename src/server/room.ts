import type { Stamp } from "../client/protocol.ts";
import { isRefusal, type Refusal } from "../engine/refusal.ts";
import type { Change, Hosted, Sitter } from "./hosted.ts";
import type { ServerLimits } from "./limits.ts";
import { turnAway } from "./refusals.ts";
import type { Mark, Receipt, Store } from "./store.ts";
import { type Connection, Stream } from "./stream.ts";
import { hashOf } from "./tokens.ts";

/** Any failure of the store is a refusal, and is told in full only to whoever runs the server. */
export function storing<Result>(write: () => Result): Result | Refusal {
  try {
    return write();
  } catch (error) {
    console.error(`The database was not written: ${error}`);
    return turnAway("not-stored", "The server could not store that, so nothing has changed. Its disk may be full.");
  }
}

/**
 * A table that is in memory, with those who are following it. A change is checked, stored and announced with no pause
 * between, so changes need no queue, and nobody hears of one that is not on the disk.
 */
export class Room {
  readonly id: string;
  readonly streams: Set<Stream> = new Set();
  lastUsed: number = Date.now();
  readonly #store: Store;
  readonly #limits: ServerLimits;
  #hosted: Hosted;
  #mark: Mark | null;

  /** With no `mark`, the table is new, and is stored by its first change. */
  constructor(id: string, hosted: Hosted, mark: Mark | null, store: Store, limits: ServerLimits) {
    this.id = id;
    this.#hosted = hosted;
    this.#mark = mark;
    this.#store = store;
    this.#limits = limits;
  }

  get hosted(): Hosted {
    return this.#hosted;
  }

  commit<Reply>(change: Change<Reply> | Refusal, stamp?: Omit<Receipt, "reply">): Reply | Refusal {
    if (isRefusal(change)) return change;
    const { hosted, reply } = change;
    if (hosted === this.#hosted && this.#mark) return reply;
    const { tableMegabytes } = this.#limits;
    const receipt = stamp && { ...stamp, reply };
    const mark = storing(() => this.#store.write(this.id, hosted, this.#mark, tableMegabytes * 2 ** 20, receipt));
    if (isRefusal(mark)) return mark;
    if (!mark)
      return turnAway("table-full", `A shared table holds at most ${tableMegabytes} MB. Export it to play on.`);
    [this.#hosted, this.#mark] = [hosted, mark];
    for (const stream of this.streams) stream.show(hosted);
    return reply;
  }

  /** Makes a change unless this seat has sent it before, when it is answered as it was then. */
  once<Body extends Stamp, Reply>(
    sitter: Sitter,
    body: Body,
    change: (hosted: Hosted, sitter: Sitter, body: Body) => Change<Reply> | Refusal,
  ): Reply | Refusal {
    const stamp = { id: `${sitter.id} ${body.id}`, digest: hashOf(JSON.stringify(body)) };
    const receipt = this.#store.receipt(this.id, stamp.id);
    if (!receipt) return this.commit(change(this.#hosted, sitter, body), stamp);
    if (receipt.digest === stamp.digest) return receipt.reply as Reply;
    return turnAway("id-reused", "That id was given to something else. Give each change an id of its own.");
  }

  follow(connection: Connection, sitter: Sitter, after: number): Stream {
    const stream = new Stream(connection, this.#hosted, sitter, after);
    this.streams.add(stream);
    connection.once("close", () => {
      this.streams.delete(stream);
      this.lastUsed = Date.now();
    });
    return stream;
  }

  endStreams(): void {
    for (const stream of this.streams) stream.end();
  }
}
