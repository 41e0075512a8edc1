import { nanoid } from "nanoid";
import { isSame } from "../../engine/data/patch.ts";
import { isRefusal, type Refusal, refuse } from "../../engine/data/refusal.ts";
import type { Told } from "../../engine/table/story.ts";
import { changeWebhook, channelOfWebhook, readWebhook, releaseWebhook, type Webhook } from "../storage/webhooks.ts";
import { addressOf } from "./address.ts";
import { deliver, isPassing, TIMEOUT_MS } from "./delivery.ts";
import { greetingOf, messagesOf } from "./messages.ts";

/** A table's log as a spectator may see it. */
export interface PublicLog {
  /** The table's id on this device. */
  readonly id: string;
  /** Null if there is no such step yet. */
  step(number: number): Promise<Told | null | Refusal>;
}

export interface Posting {
  readonly webhook: Webhook | undefined;
  /** Why the next step is waiting to be tried again. */
  readonly delay: Refusal | null;
}

/** A tab holds the webhook for longer than a message can take. If it is closed, another takes over after that. */
const HOLD_MS = TIMEOUT_MS + 2000;
const MOST_RETRY_MS = 60_000;

const UNSTORED = refuse(null, "unstored", "This browser cannot store what has been posted.");

/** Posts a table's steps in order. All that it has done is stored, so that any tab can go on from there. */
export class Poster {
  log: PublicLog;
  readonly #listeners = new Set<() => void>();
  readonly #otherTabs: BroadcastChannel;
  #posting: Posting = { webhook: undefined, delay: null };
  #work: Promise<void> = Promise.resolve();
  #isWoken = false;
  #failures = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(log: PublicLog) {
    this.log = log;
    this.#otherTabs = channelOfWebhook(log.id);
    // Two tabs that woke each other with every failure would never stop trying.
    this.#otherTabs.onmessage = ({ data: delay }: MessageEvent<Refusal | null>) =>
      delay ? this.#show({ ...this.#posting, delay }) : this.wake();
    addEventListener("online", this.wake);
    this.wake();
  }

  readonly snapshot = (): Posting => this.#posting;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Posts whatever is waiting. */
  readonly wake = (): void => {
    if (this.#isWoken) return;
    this.#isWoken = true;
    this.#work = this.#work.then(async () => {
      this.#isWoken = false;
      await this.#postNext().catch(() => this.#retry(UNSTORED));
    });
  };

  /** Keeps an address, if a test message gets through. A first one is sent the steps after `length`. */
  async connect(pasted: string, table: string, length: number): Promise<Refusal | null> {
    const address = addressOf(pasted);
    if (isRefusal(address)) return address;
    const { refusal, pauseMs } = await deliver(address, greetingOf(table));
    const fresh = { address, parts: 0, notBefore: Date.now() + pauseMs, stopped: null };
    return refusal ?? this.#change((held) => ({ ...fresh, posted: held?.posted ?? length }));
  }

  /** Goes on from a step that Discord would not take. */
  skip({ posted }: Webhook): Promise<Refusal | null> {
    return this.#change((held) =>
      held?.posted === posted ? { ...held, posted: posted + 1, parts: 0, stopped: null } : held,
    );
  }

  disconnect(): Promise<Refusal | null> {
    return this.#change(() => undefined);
  }

  #change(change: Parameters<typeof changeWebhook>[1]): Promise<Refusal | null> {
    return this.#goOnFrom(changeWebhook(this.log.id, change));
  }

  async #goOnFrom(writing: Promise<Webhook | undefined>): Promise<Refusal | null> {
    const webhook = await writing.catch(() => UNSTORED);
    if (isRefusal(webhook)) return webhook;
    this.#failures = 0;
    this.#show({ webhook, delay: null });
    this.#otherTabs.postMessage(null);
    this.wake();
    return null;
  }

  async #postNext(): Promise<void> {
    const webhook = await readWebhook(this.log.id);
    this.#show({ webhook, delay: webhook?.posted === this.#posting.webhook?.posted ? this.#posting.delay : null });
    if (!webhook || webhook.stopped) return;
    if (webhook.notBefore > Date.now()) return this.#wakeIn(webhook.notBefore - Date.now());
    const told = await this.log.step(webhook.posted + 1);
    if (isRefusal(told)) return this.#retry(told);
    if (told) await this.#post(webhook, messagesOf(told));
    else this.#show({ webhook, delay: null });
  }

  async #post(webhook: Webhook, messages: readonly string[]): Promise<void> {
    const holding = { ...webhook, notBefore: Date.now() + HOLD_MS, hold: nanoid() };
    if ((await changeWebhook(this.log.id, (held) => (isSame(held, webhook) ? holding : held))) !== holding)
      return this.wake();
    const part = Math.min(webhook.parts, messages.length - 1);
    const { refusal, pauseMs } = await deliver(webhook.address, messages[part] as string);
    const release = (changes: Partial<Webhook>) =>
      releaseWebhook(this.log.id, holding, { ...webhook, notBefore: Date.now() + pauseMs, ...changes });
    if (refusal && isPassing(refusal)) {
      this.#show({ webhook: await release({}), delay: refusal });
      this.#otherTabs.postMessage(refusal);
      return pauseMs > 0 ? this.#wakeIn(pauseMs) : this.#retry(refusal);
    }
    const onward = part + 1 < messages.length ? { parts: part + 1 } : { posted: webhook.posted + 1, parts: 0 };
    const unstored = await this.#goOnFrom(release(refusal ? { stopped: refusal } : onward));
    if (unstored) this.#retry(unstored);
  }

  #retry(delay: Refusal): void {
    this.#show({ ...this.#posting, delay });
    this.#wakeIn(Math.min(MOST_RETRY_MS, 1000 * 2 ** this.#failures++));
  }

  #wakeIn(milliseconds: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.wake, milliseconds);
  }

  #show(posting: Posting): void {
    if (isSame(posting, this.#posting)) return;
    this.#posting = posting;
    for (const listener of this.#listeners) listener();
  }
}
