import type { Sight } from "../../client/protocol.ts";
import type { RemoteSeat } from "../../client/remote-seat.ts";
import type { News, Watch } from "../../client/watch.ts";
import type { Refusal } from "../../engine/refusal.ts";
import type { RuleSet } from "../../engine/rule-set.ts";
import type { Told } from "../../engine/story.ts";
import type { StoredSeat } from "../storage/database.ts";
import { keepSeat } from "../storage/seats.ts";
import type { Moment } from "../table/venue.ts";
import { type Followed, follow, momentOf } from "./following.ts";
import { reworded } from "./refusals.ts";

export interface Heard extends Followed {
  readonly moment: Moment;
}

export interface Line {
  readonly stored: StoredSeat;
  /** Undefined until the first news. */
  readonly heard: Heard | undefined;
  readonly connection: "connecting" | "connected" | "lost";
  /** Why nothing more will come. */
  readonly ended: Refusal | null;
}

/** How long news may lag behind a reply before the stream is taken for dead. */
const LAG_MS = 3000;

/** The news of a shared table, as a store that React can follow. */
export class Feed {
  readonly #remote: RemoteSeat;
  readonly #rules: RuleSet;
  readonly #listeners = new Set<() => void>();
  #line: Line;
  #watch: Watch | undefined;

  constructor(remote: RemoteSeat, stored: StoredSeat, rules: RuleSet) {
    this.#remote = remote;
    this.#rules = rules;
    this.#line = { stored, heard: undefined, connection: "connecting", ended: null };
  }

  readonly snapshot = (): Line => this.#line;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  get heard(): Heard {
    if (!this.#line.heard) throw new Error("No news of this table has come yet");
    return this.#line.heard;
  }

  /** Follows the table until the function that this gives is called. */
  start(): () => void {
    const watch = this.#remote.watch({
      onNews: (news) => this.#hear(news),
      onConnection: (isConnected) => this.#show({ connection: isConnected ? "connected" : "lost" }),
      onEnd: (refusal) => this.#show({ ended: reworded(refusal) }),
    });
    this.#watch = watch;
    const leaving = new AbortController();
    const { signal } = leaving;
    // A stream that died with the network, or while the device slept, says nothing of it.
    for (const type of ["online", "offline"]) addEventListener(type, () => watch.reconnect(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || watch.reconnect(), { signal });
    return () => {
      leaving.abort();
      watch.stop();
    };
  }

  reconnect(): void {
    this.#watch?.reconnect();
  }

  /** Waits for news, however long it takes, unless the signal comes first. */
  when(hasCome: (sight: Sight) => boolean, signal?: AbortSignal): Promise<Sight> {
    return new Promise((resolve) => {
      const look = () => {
        if (!signal?.aborted && !hasCome(this.heard.sight)) return;
        stopListening();
        resolve(this.heard.sight);
      };
      const stopListening = this.subscribe(look);
      signal?.addEventListener("abort", look);
      look();
    });
  }

  /** Waits for the news of a change that the server has acknowledged. */
  async until(hasCome: (sight: Sight) => boolean): Promise<void> {
    if (!hasCome(await this.when(hasCome, AbortSignal.timeout(LAG_MS)))) this.reconnect();
  }

  /** A page is dropped if the log has been told afresh since it was asked for. */
  addEarlier(page: readonly Told[], telling: number): void {
    const { heard } = this;
    const earlier = page.filter(({ number }) => number < (heard.log[0]?.number ?? 0));
    if (heard.sight.telling === telling) this.#retell({ ...heard, log: [...earlier, ...heard.log] });
  }

  /** Changes what this device keeps about its seat. */
  async note(changes: Partial<StoredSeat>): Promise<void> {
    const stored = { ...this.#line.stored, ...changes };
    this.#line = { ...this.#line, stored };
    this.#retell(this.heard);
    await keepSeat(stored);
  }

  #hear(news: News): void {
    const { heard, stored } = this.#line;
    this.#retell(follow(this.#rules, heard, news));
    const [{ name }, { plays }] = [news.sight.settings, news.sight.seat];
    if (!heard || name !== stored.name || `${plays}` !== `${stored.plays}`)
      this.note({ name, plays, updated: Date.now() });
  }

  #retell(followed: Followed): void {
    this.#show({ heard: { ...followed, moment: momentOf(followed, this.#line.stored.realDice) } });
  }

  #show(changes: Partial<Line>): void {
    this.#line = { ...this.#line, ...changes };
    for (const listener of this.#listeners) listener();
  }
}
