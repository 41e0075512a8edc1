import { Tinypool } from "tinypool";
import type { Query } from "../analysis/query.ts";
import type { SeatCard } from "../client/protocol.ts";
import type { Job } from "./analysis-worker.ts";
import { knownTo } from "./hosted.ts";
import type { ServerLimits } from "./limits.ts";
import { turnAway } from "./refusals.ts";
import type { Room } from "./room.ts";

/** Works out odds and advice on a thread of its own, so that no table waits for them. */
export class Analyst {
  readonly #pool: Tinypool;
  readonly #limits: ServerLimits;
  /** The table of each job in hand. */
  readonly #jobs: string[] = [];

  constructor(worker: URL, limits: ServerLimits) {
    this.#pool = new Tinypool({ filename: worker.href, minThreads: 0, maxThreads: 1, idleTimeout: 60_000 });
    this.#limits = limits;
  }

  async answer({ id, hosted }: Room, sitter: SeatCard, query: Query): Promise<unknown> {
    const { analyses, analysesPerTable } = this.#limits;
    if (this.#jobs.length >= analyses || this.#jobs.filter((table) => table === id).length >= analysesPerTable)
      return turnAway("too-many", "Too many odds are being worked out. Ask again when they have come.");
    this.#jobs.push(id);
    try {
      return await this.#pool.run({
        rules: hosted.table.rules.id,
        position: knownTo(hosted, sitter),
        query,
      } satisfies Job);
    } finally {
      this.#jobs.splice(this.#jobs.indexOf(id), 1);
    }
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }
}
