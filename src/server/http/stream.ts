import type { Writable } from "node:stream";
import type { Sight } from "../../client/protocol.ts";
import type { Participant } from "../tables/hosted.ts";

/** A reader that takes nothing for this many heartbeats is dropped. It can resume. */
const MOST_BEATS_BLOCKED = 3;

/** A message, and what its reader then knows. */
export interface News {
  readonly revision: number;
  readonly sight: Sight;
  /** Null when nothing that the seat can see has changed. */
  readonly message: Uint8Array | null;
}

/**
 * Server-sent events for one seat. Nothing is queued for a slow reader: when it can take more, it is sent one message
 * that covers all that it missed.
 */
export class Stream {
  readonly participant: Participant;
  readonly #connection: Writable;
  #sent: Omit<News, "message"> | undefined;
  #beatsBlocked = 0;

  constructor(connection: Writable, participant: Participant) {
    this.participant = participant;
    this.#connection = connection;
  }

  /** Undefined until its first message. */
  get sent(): Omit<News, "message"> | undefined {
    return this.#sent;
  }

  get isReady(): boolean {
    const { writableEnded, writableNeedDrain, destroyed } = this.#connection;
    return !writableEnded && !writableNeedDrain && !destroyed;
  }

  send({ revision, sight, message }: News): void {
    this.#sent = { revision, sight };
    if (message) this.#write(message);
  }

  beat(): void {
    this.#beatsBlocked = this.isReady ? 0 : this.#beatsBlocked + 1;
    if (this.#beatsBlocked === MOST_BEATS_BLOCKED) this.#connection.destroy();
    else this.#showAlive();
  }

  /** Shows that it is alive more often than the heartbeat does. */
  pulse(seconds: number): void {
    if (this.#connection.destroyed) return;
    const timer = setInterval(() => this.#showAlive(), seconds * 1000).unref();
    this.#connection.once("close", () => clearInterval(timer));
  }

  end(): void {
    if (this.#sent) this.#connection.end();
    else this.#connection.destroy();
  }

  #showAlive(): void {
    if (this.#sent && this.isReady) this.#write(":\n\n");
  }

  #write(chunk: string | Uint8Array): void {
    if (!this.#connection.writableEnded) this.#connection.write(chunk);
  }
}
