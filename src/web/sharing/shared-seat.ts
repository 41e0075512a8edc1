import { LOG_PAGE, type Reply, type TableRequest } from "../../client/protocol.ts";
import { RemoteSeat } from "../../client/remote-seat.ts";
import type { Rolling } from "../../engine/attempt.ts";
import { isRefusal, type Refusal } from "../../engine/refusal.ts";
import type { RuleSet } from "../../engine/rule-set.ts";
import type { StoredSeat } from "../storage/database.ts";
import type { Coach, Giving, Moment, Outcome, Venue } from "../table/venue.ts";
import { Feed } from "./feed.ts";
import { SERVER } from "./links.ts";
import { reworded } from "./refusals.ts";

const DOUBLE_TAP_MS = 500;

function forPlayers<Answer>(answer: Answer | Refusal): Answer | Refusal {
  return isRefusal(answer) ? reworded(answer) : answer;
}

/** A table on a server, from one seat. */
export class SharedSeat implements Venue {
  readonly remote: RemoteSeat;
  readonly feed: Feed;
  readonly coach: Coach = {
    hints: () => this.remote.hints().then(forPlayers),
    review: () => this.remote.review().then(forPlayers),
  };
  readonly setOpponent = null;
  #sending: { readonly key: string; readonly outcome: Promise<Outcome> } | undefined;

  constructor(stored: StoredSeat, rules: RuleSet) {
    this.remote = new RemoteSeat(SERVER, stored);
    this.feed = new Feed(this.remote, stored, rules);
  }

  readonly subscribe = (listener: () => void): (() => void) => this.feed.subscribe(listener);

  readonly snapshot = (): Moment => this.feed.heard.moment;

  async give({ command, how, onGiven }: Giving, { rolls, rest }: Rolling): Promise<Outcome> {
    const { settings, unfinished } = this.snapshot();
    const rolling = { rolls, rest: settings.realDice ? rest : "roll" } as const;
    const held = unfinished?.command ? unfinished.rolls.length : 0;
    const outcome = await (how === "amend"
      ? this.ask({ type: "amend", command, rest: rolling.rest })
      : this.#send([command, rolling, held], (after) => this.remote.play({ command, ...rolling, held, after })));
    if (isRefusal(outcome)) return outcome;
    const hasRolled = rolls !== undefined || rest === "roll-next";
    if (outcome.status === "wanted" && hasRolled)
      await this.feed.until((now) => (now.unfinished?.rolls.length ?? 0) > held);
    onGiven?.();
    return outcome;
  }

  ask(request: TableRequest): Promise<Outcome> {
    return this.#send(request, (after) => this.remote.ask({ request, after }));
  }

  answer(request: number, agrees: boolean): Promise<Outcome> {
    return this.#send([request, agrees], (after) => this.remote.answer({ request, agrees, after }));
  }

  async recall(after: number): Promise<Refusal | null> {
    for (;;) {
      const { log, sight } = this.feed.heard;
      const first = log[0]?.number ?? 1;
      if (first <= Math.max(after, 0) + 1) return null;
      const page = await this.remote.log(Math.max(0, first - 1 - LOG_PAGE));
      if (isRefusal(page)) return reworded(page);
      this.feed.addEarlier(page, sight.telling);
    }
  }

  async setRealDice(realDice: boolean): Promise<null> {
    await this.feed.note({ realDice });
    return null;
  }

  /** The same change again, while the first is on its way or as the second half of a double tap, is that same change. */
  #send(what: unknown, send: (after: number) => Promise<Reply | Refusal>): Promise<Outcome> {
    const key = JSON.stringify(what);
    if (this.#sending?.key === key) return this.#sending.outcome;
    const after = this.snapshot().length;
    const sending = { key, outcome: send(after).then((reply) => this.#heardOf(reply, after)) };
    const pause = new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS));
    this.#sending = sending;
    sending.outcome.then(async ({ status }) => {
      if (status === "done") await pause;
      if (this.#sending === sending) this.#sending = undefined;
    });
    return sending.outcome;
  }

  async #heardOf(reply: Reply | Refusal, after: number): Promise<Outcome> {
    if (isRefusal(reply)) {
      if (reply.code === "stale" || reply.code === "unreachable") this.feed.reconnect();
      return reworded(reply);
    }
    if (reply.status === "done") await this.feed.until(({ length }) => length >= reply.number);
    if (reply.status === "wanted") return reply;
    return reply.status === "asked"
      ? { status: "asked", agreed: this.#isGranted(reply.request, after) }
      : { status: reply.status };
  }

  async #isGranted(number: number, after: number): Promise<boolean> {
    await this.feed.until(({ request, length }) => (request?.number ?? 0) >= number || length > after);
    const { granted } = await this.feed.when(({ request }) => request?.number !== number || request.isDeclined);
    return granted === number;
  }
}
