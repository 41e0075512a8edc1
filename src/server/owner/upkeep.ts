import { isRefusal } from "../../engine/data/refusal.ts";
import { inBackground } from "../background.ts";
import { today } from "../storage/register.ts";
import type { Rooms } from "../tables/rooms.ts";
import type { Tenure } from "./tenure.ts";

const ROUND_MS = 60_000;

/** Once a minute, records which tables were used and removes those whose date is over. No command waits for this. */
export class Upkeep {
  readonly #rooms: Rooms;
  readonly #tenure: Tenure;
  readonly #timer = setInterval(() => inBackground(() => this.round()), ROUND_MS).unref();
  #recordedAt = Date.now();
  #day = today();
  #isStopped = false;

  constructor(rooms: Rooms, tenure: Tenure) {
    this.#rooms = rooms;
    this.#tenure = tenure;
  }

  async round(): Promise<void> {
    if (!this.#record() || this.#tenure.days === undefined) return;
    await this.#showNewDates();
    for (const id of this.#isStopped ? [] : this.#tenure.overdue()) {
      await this.#rooms.turns.take(id, () => this.#removeIfOverdue(id));
      if (this.#isStopped) return;
    }
  }

  stop(): void {
    this.#isStopped = true;
    clearInterval(this.#timer);
    this.#record();
  }

  #record(): boolean {
    for (const { id, audience, lastUsed } of this.#rooms.open)
      if (audience.streams.size > 0 || lastUsed >= this.#recordedAt) this.#tenure.use(id);
    this.#recordedAt = Date.now();
    return this.#tenure.record();
  }

  async #showNewDates(): Promise<void> {
    if (this.#day === today()) return;
    this.#day = today();
    for (const room of [...this.#rooms.open])
      if (room.audience.streams.size > 0) await room.inTurn(() => room.audience.showDate());
  }

  /** A seat may have come back while this waited for its turn. */
  async #removeIfOverdue(id: string): Promise<void> {
    if (!this.#tenure.isOverdue(id) || isRefusal(await this.#rooms.remove(id))) return;
    console.log(`Removed the table ${id}, which nobody had used by its date.`);
  }
}
