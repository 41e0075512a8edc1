import { Tinypool } from "tinypool";
import { badInput, type Refusal } from "../engine/refusal.ts";
import type { ServerLimits } from "./limits.ts";
import { turnAway } from "./refusals.ts";

/** Below this many characters, even a body that is all faults is soon refused. */
const SMALL = 32 * 1024;
const MOST_WAITING = 4;

/**
 * Listing the faults of a large upload can take minutes and gigabytes, so it is first opened where that harms nobody.
 * That is a process, since a thread that runs out of memory can take the server with it.
 */
export class Uploads {
  readonly #pool: Tinypool;

  constructor(worker: URL, { tableMegabytes }: ServerLimits) {
    this.#pool = new Tinypool({
      filename: worker.href,
      runtime: "child_process",
      execArgv: [`--max-old-space-size=${128 + 24 * tableMegabytes}`],
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: 5000,
    });
  }

  async vet(text: string): Promise<Refusal | null> {
    if (text.length < SMALL) return null;
    if (this.#pool.queueSize >= MOST_WAITING)
      return turnAway("too-many", "Too many tables are being uploaded. Try again in a minute.");
    try {
      return await this.#pool.run(text, { name: "vet" });
    } catch (error) {
      console.error(`An upload could not be checked: ${error}`);
      return badInput([{ path: [], message: "It could not be checked. It may have too many faults to list." }]);
    }
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }
}
