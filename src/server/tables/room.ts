import type { Sight, Stamp } from "../../client/protocol.ts";
import { isRefusal, type Refusal } from "../../engine/data/refusal.ts";
import { lightly } from "../effort.ts";
import { type ServerLimits, tooLarge } from "../limits.ts";
import type { Tenure } from "../owner/tenure.ts";
import { turnAway } from "../refusals.ts";
import type { Batch } from "../storage/batch.ts";
import type { Receipt } from "../storage/store.ts";
import type { Turns } from "../turns.ts";
import type { Helpers } from "../workers/helpers.ts";
import { Audience } from "./audience.ts";
import type { Throws } from "./dice.ts";
import { type Draft, draftOf } from "./drafts.ts";
import type { Change, Participant } from "./hosted.ts";
import { type Kept, pack } from "./kept.ts";
import { reusing } from "./reusing.ts";
import { type ChangeName, type InputOf, perform, type ReplyTo, type ResultOf, type TaskName } from "./tasks.ts";
import { hashOf } from "./tokens.ts";

/** What every room of a server shares. */
export interface House {
  readonly limits: ServerLimits;
  readonly helpers: Helpers;
  readonly batch: Batch;
  readonly turns: Turns;
  readonly tenure: Tenure;
  /** Has the computer move, if the table is waiting for it. */
  prompt(room: Room): void;
}

/** A table that is in memory, with those who are following it. It is changed only in its turn. */
export class Room {
  readonly id: string;
  readonly audience: Audience = new Audience(this);
  lastUsed: number = Date.now();
  readonly #house: House;
  #isOpen = true;
  #kept: Kept;

  constructor(kept: Kept, house: House) {
    this.id = kept.id;
    this.#kept = kept;
    this.#house = house;
  }

  get hosted(): Kept {
    return this.#kept;
  }

  /** False once it has left memory, when another room may come to hold its table. */
  get isOpen(): boolean {
    return this.#isOpen;
  }

  /** For work that no call has asked for. It is dropped if the room has closed by then. */
  inTurn<Result>(work: () => Result | Promise<Result>): Promise<Result | null> {
    return this.#house.turns.take(this.id, () => (this.#isOpen ? work() : null));
  }

  /** Does a task here if it is light, and else has a helper do it. */
  async work<Name extends TaskName>(
    name: Name,
    participant: Participant,
    input: InputOf<Name>,
    kept: Kept = this.#kept,
  ): Promise<ResultOf<Name>> {
    return (await this.#attempt(name, participant, input, kept)).result;
  }

  /** The day until which it is kept if nobody uses it, on a server that removes such tables. */
  keptUntil(): Promise<string | undefined> {
    return this.#house.tenure.promise(this.id);
  }

  /** The date is added apart, so that no command has to work it out. */
  async dated(sight: Sight): Promise<Sight> {
    const keptUntil = await this.keptUntil();
    return keptUntil ? { ...sight, keptUntil } : sight;
  }

  /** For a change to the seats, which is never heavy. */
  commit<Reply>(change: Change<Reply> | Refusal): Promise<Reply | Refusal> {
    return this.#store(draftOf(this.#kept, change));
  }

  async change<Name extends ChangeName>(
    name: Name,
    participant: Participant,
    body: InputOf<Name>,
    stamp?: Omit<Receipt, "reply">,
  ): Promise<ReplyTo<Name> | Refusal> {
    const { result, isFromHelper } = await this.#attempt(name, participant, body, this.#kept);
    const draft = result as Draft<ReplyTo<Name>> | Refusal;
    return this.#store(isFromHelper ? this.#adopted(draft) : draft, stamp);
  }

  /** A change, unless this seat has sent it before, when it is answered as it was then. */
  async changeOnce<Name extends ChangeName>(
    name: Name,
    participant: Participant,
    body: InputOf<Name> & Stamp,
  ): Promise<ReplyTo<Name> | Refusal> {
    // Hashed, since the driver cuts text short at a NUL.
    const stamp = { id: hashOf(JSON.stringify([participant.id, body.id])), digest: hashOf(JSON.stringify(body)) };
    const receipt = this.#house.helpers.workshop.store.receipt(this.id, stamp.id);
    if (!receipt) return this.change(name, participant, body, stamp);
    if (receipt.digest === stamp.digest) return receipt.reply as ReplyTo<Name>;
    return turnAway("id-reused", "That id was given to something else. Give each change an id of its own.");
  }

  close(): void {
    this.#isOpen = false;
    for (const stream of this.audience.streams) stream.end();
  }

  async #attempt<Name extends TaskName>(name: Name, participant: Participant, input: InputOf<Name>, kept: Kept) {
    const { helpers } = this.#house;
    const throws: Throws = [];
    const here = lightly(() => perform(name, { kept, participant, workshop: helpers.workshop, throws }, input));
    if (here) return { result: here.result, isFromHelper: false };
    const task = { name, id: this.id, packed: pack(kept), participant, input, throws };
    return { result: (await helpers.send("task", task)) as ResultOf<Name>, isFromHelper: true };
  }

  /** A helper's draft, with this table's own objects wherever its position has not changed. */
  #adopted<Reply>(draft: Draft<Reply> | Refusal): Draft<Reply> | Refusal {
    if (isRefusal(draft) || !draft.next) return draft;
    const [{ table }, { packed }] = [this.#kept, draft.next];
    const { state, options } = packed.summary;
    const summary = { ...packed.summary, state: reusing(table.state, state), options: reusing(table.options, options) };
    return { ...draft, next: { ...draft.next, packed: { ...packed, summary } } };
  }

  async #store<Reply>(draft: Draft<Reply> | Refusal, stamp?: Omit<Receipt, "reply">): Promise<Reply | Refusal> {
    if (isRefusal(draft)) return draft;
    const { reply, next } = draft;
    if (!next) return reply;
    const { plan, packed, latest } = next;
    const { limits, batch, helpers } = this.#house;
    const { table, mark } = this.#kept;
    // The seats of a full table can still be managed.
    const failure =
      (plan.mark.bytes > mark.bytes && tooLarge(limits, plan.mark)) ||
      (await batch.add(() => helpers.workshop.store.write(this.id, plan, stamp && { reply, ...stamp })));
    if (failure) return failure;
    const hasMoved = plan.pages.length > 0 || plan.position !== "";
    const { summary, terms } = packed;
    this.#kept = { id: this.id, table: hasMoved ? table.at(summary, latest) : table, terms, mark: plan.mark };
    await this.audience.show();
    this.#house.prompt(this);
    return reply;
  }
}
