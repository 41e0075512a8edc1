import type { Writable } from "node:stream";
import { cached } from "../../analysis/cached.ts";
import { LOG_PAGE, type Sight } from "../../client/protocol.ts";
import { difference, type Patch } from "../../engine/data/patch.ts";
import { inBackground, logFault } from "../background.ts";
import { type News, Stream } from "../http/stream.ts";
import { inSlices } from "../turns.ts";
import type { Participant } from "./hosted.ts";
import type { Room } from "./room.ts";

/** The same as their `difference`, which is slow to pass over the parts that have not changed. */
function patchOf(known: Sight, sight: Sight): Patch {
  const patch: Patch[number][] = [];
  for (const key of Object.keys(sight) as (keyof Sight)[])
    if (known[key] !== sight[key])
      for (const change of difference(known[key], sight[key], `/${key}`)) patch.push(change);
  return patch;
}

const NO_ENTRIES = Buffer.from("[]");
const END = Buffer.from("}\n\n");

/** What each event holds beside its log. */
const PARTS = { table: "sight", change: "patch" };

function messageOf({ length }: Sight, event: keyof typeof PARTS, part: Sight | Patch, log: Uint8Array): Uint8Array {
  const start = `id: ${length}\nevent: ${event}\ndata: {"${PARTS[event]}":${JSON.stringify(part)},"log":`;
  return Buffer.concat([Buffer.from(start), log, END]);
}

/** The streams of one table. They are opened and told of changes in its turn. */
export class Audience {
  readonly streams: Set<Stream> = new Set();
  readonly #room: Room;

  constructor(room: Room) {
    this.#room = room;
  }

  /** `begin` sends the headers, once it is known that the table can be shown. */
  async follow(connection: Writable, participant: Participant, after: number, begin: () => void): Promise<Stream> {
    const stream = new Stream(connection, participant);
    // Its reader may have left while it waited for its turn.
    if (!connection.destroyed) this.streams.add(stream);
    connection.once("close", () => {
      this.streams.delete(stream);
      this.#room.lastUsed = Date.now();
    });
    connection.on("drain", () => {
      if (this.#isBehind(stream)) inBackground(() => this.#room.inTurn(() => this.show([stream])));
    });
    const news = await this.#newsFor(participant, () => this.#logFor(participant, after)).catch((error: unknown) => {
      this.streams.delete(stream);
      throw error;
    });
    begin();
    stream.send(news);
    if (!this.#room.isOpen) stream.end();
    return stream;
  }

  /** Brings up to date those that can take more. The streams of a seat that know the same share one message. */
  show(streams: Iterable<Stream> = this.streams): Promise<void> {
    const made = new Map<string, Promise<News>>();
    let last: Promise<Uint8Array | null> | undefined;
    const logFor = async (participant: Participant, after: number) => {
      if (after !== this.#room.hosted.table.length - 1) return this.#logFor(participant, after);
      last ??= this.#room.work("lastForAll", participant, null);
      return (await last) ?? this.#logFor(participant, after);
    };
    return inSlices(streams, async (stream) => {
      const participant = this.#room.hosted.terms.seats.find(({ hash }) => hash === stream.participant.hash);
      if (!participant) return stream.end();
      if (!stream.sent || !stream.isReady || !this.#isBehind(stream)) return;
      const { revision, sight } = stream.sent;
      try {
        const key = `${participant.id} ${revision}`;
        stream.send(
          await cached(made, key, () => this.#newsFor(participant, () => logFor(participant, sight.length), sight)),
        );
      } catch (error) {
        // The other seats must still be told. This one is told why when it reconnects.
        logFault(error);
        stream.end();
      }
    });
  }

  /** Tells those who are following of a new date. */
  async showDate(): Promise<void> {
    const keptUntil = await this.#room.keptUntil();
    if (!keptUntil) return;
    const patch = difference({}, { keptUntil });
    for (const stream of this.streams)
      if (stream.sent)
        stream.send({ ...stream.sent, message: messageOf(stream.sent.sight, "change", patch, NO_ENTRIES) });
  }

  #isBehind({ sent }: Stream): boolean {
    return sent?.revision !== this.#room.hosted.mark.revision;
  }

  #logFor(participant: Participant, after: number): Promise<Uint8Array> {
    return this.#room.work("log", participant, Math.max(after, this.#room.hosted.table.length - LOG_PAGE));
  }

  async #newsFor(participant: Participant, log: () => Promise<Uint8Array>, known?: Sight): Promise<News> {
    const { revision } = this.#room.hosted.mark;
    const sight = await this.#room.work("sight", participant, null);
    const patch = known && patchOf(known, sight);
    if (patch?.length === 0) return { revision, sight, message: null };
    const part = patch ?? (await this.#room.dated(sight));
    return { revision, sight, message: messageOf(sight, patch ? "change" : "table", part, await log()) };
  }
}
