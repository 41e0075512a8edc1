import { nanoid } from "nanoid";
import { HEARTBEAT_SECONDS, type Invitation } from "../../client/protocol.ts";
import { RuleSetFault } from "../../engine/contract/guard.ts";
import { isRefusal, type Refusal } from "../../engine/data/refusal.ts";
import { isBundled } from "../../rules/catalogue.ts";
import { inBackground } from "../background.ts";
import { type ServerLimits, tooLarge } from "../limits.ts";
import { turnAway } from "../refusals.ts";
import { storing } from "../storage/batch.ts";
import { Damaged } from "../storage/damage.ts";
import { addTable, purge } from "../storage/pieces.ts";
import type { Store } from "../storage/store.ts";
import type { Turns } from "../turns.ts";
import type { Draft } from "./drafts.ts";
import type { Participant } from "./hosted.ts";
import { type Packed, unpack } from "./kept.ts";
import { isModuleTrouble } from "./modules.ts";
import { type House, Room } from "./room.ts";
import type { Seating } from "./seats.ts";
import { hashOf } from "./tokens.ts";

const SHIFTS = 200;

function shiftOf(id: string): number {
  return (id.charCodeAt(0) * 67 + id.charCodeAt(1)) % SHIFTS;
}

/** Every shared table. One is read from the store when it is wanted, and leaves memory when it is idle. */
export class Rooms {
  readonly limits: ServerLimits;
  /** A table is read, exported and removed only in its turn. */
  readonly turns: Turns;
  readonly #store: Store;
  readonly #house: House;
  readonly #open = new Map<string, Room>();
  // A few tables at a time, since a heartbeat on every stream at once would hold up the commands behind it.
  readonly #heartbeat = setInterval(
    () => this.tend(this.#ticks++ % SHIFTS),
    (HEARTBEAT_SECONDS * 1000) / SHIFTS,
  ).unref();
  #ticks = 0;

  constructor(house: House) {
    this.#house = house;
    this.#store = house.helpers.workshop.store;
    this.limits = house.limits;
    this.turns = house.turns;
    for (const id of this.#store.leftovers()) inBackground(() => this.turns.take(id, () => purge(this.#store, id)));
  }

  get inMemory(): number {
    return this.#open.size;
  }

  get open(): Iterable<Room> {
    return this.#open.values();
  }

  get streams(): number {
    let count = 0;
    for (const { audience } of this.#open.values()) count += audience.streams.size;
    return count;
  }

  noRoomForTable(): Refusal | null {
    const most = this.limits.tables;
    return this.#store.count() < most ? null : turnAway("too-many", `This server holds its limit of ${most} tables.`);
  }

  add({ next: { plan, packed }, reply }: Required<Draft<Seating>>): Promise<Invitation | Refusal> {
    const id = nanoid(16);
    return this.turns.take(id, async () => {
      const failure =
        this.noRoomForTable() ?? tooLarge(this.limits, plan.mark) ?? (await addTable(this.#store, id, plan));
      return failure ?? { table: this.#admit(id, packed).id, ...reply };
    });
  }

  /** It reads no log, so a wrong token costs little. */
  participant(id: string, token: string | undefined): Participant | Refusal {
    if (token === undefined) return turnAway("no-token", 'Send a seat\'s token, as "Authorization: Bearer <token>".');
    return this.participantWith(id, hashOf(token));
  }

  participantWith(id: string, hash: Participant["hash"]): Participant | Refusal {
    const seats = this.#open.get(id)?.hosted.terms.seats ?? this.#store.seats(id);
    if (!seats) return turnAway("no-such-table", "This server has no such table. Its host may have removed it.");
    const participant = seats.find((seat) => seat.hash === hash);
    return (
      participant ?? turnAway("bad-token", "That link has been used, revoked or replaced. Ask the host for a new one.")
    );
  }

  /** For a table that has a participant. */
  async room(id: string): Promise<Room> {
    const room = this.#open.get(id) ?? (await this.#load(id));
    room.lastUsed = Date.now();
    return room;
  }

  /** As JSON. */
  async export(id: string, participant: Participant): Promise<Uint8Array> {
    try {
      return await (await this.room(id)).work("export", participant, null);
    } catch (error) {
      const { role } = participant;
      const stored = isModuleTrouble(error) && (await this.#house.helpers.run("exportAsStored", { id, role }));
      if (stored) return stored;
      throw error;
    }
  }

  /** An exception at a module's table is most likely the module's fault, even one that the engine throws. */
  blame(id: string | undefined, error: Error): Error {
    const rules = this.#open.get(id ?? "")?.hosted.table.rules.id;
    const isExplained = isModuleTrouble(error) || error instanceof Damaged;
    return isExplained || !rules || isBundled(rules) ? error : new RuleSetFault(rules, "Stopped with an error", error);
  }

  /** It does not read the table, which may be damaged. */
  async remove(id: string): Promise<{ readonly status: "removed" } | Refusal> {
    const failure = storing(this.#store, () => this.#store.withdraw(id));
    if (isRefusal(failure)) return failure;
    this.forget(id);
    await inBackground(() => purge(this.#store, id));
    return { status: "removed" };
  }

  /** Ends its streams, and has it read afresh when it is next wanted. */
  forget(id: string): void {
    const room = this.#open.get(id);
    this.#open.delete(id);
    room?.close();
  }

  /** The tables of one shift, or else all of them. */
  tend(shift?: number): void {
    for (const room of this.#open.values())
      if (shift === undefined || shiftOf(room.id) === shift) inBackground(() => this.#tend(room));
  }

  close(): void {
    clearInterval(this.#heartbeat);
    for (const room of this.#open.values()) room.close();
  }

  #tend(room: Room): void {
    const { streams } = room.audience;
    for (const stream of streams) stream.beat();
    const isIdle = streams.size === 0 && Date.now() - room.lastUsed >= this.limits.idleSeconds * 1000;
    if (isIdle && !this.turns.isWorking(room.id)) this.forget(room.id);
    else this.#house.prompt(room);
  }

  /** A seat that tries to open a table has used it, even if it will not open. */
  async #load(id: string): Promise<Room> {
    this.#house.tenure.use(id);
    return this.#admit(id, await this.#house.helpers.run("load", id));
  }

  #admit(id: string, packed: Packed): Room {
    const room = new Room(unpack(this.#house.helpers.workshop, id, packed), this.#house);
    this.#open.set(id, room);
    this.#house.prompt(room);
    return room;
  }
}
