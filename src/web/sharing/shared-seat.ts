import { LOG_PAGE, type Reply, type Sight, type TableRequest } from "../../client/protocol.ts";
import { RemoteSeat } from "../../client/remote-seat.ts";
import type { RuleSet } from "../../engine/contract/rule-set.ts";
import { isRefusal, type Refusal, refuse } from "../../engine/data/refusal.ts";
import type { Rolling } from "../../engine/table/attempt.ts";
import type { StoredSeat } from "../storage/database.ts";
import type { Backend, Coach, Giving, Outcome, Picture } from "../table/backend.ts";
import { Feed } from "./feed.ts";
import { SERVER } from "./links.ts";
import { endingOf, reworded } from "./refusals.ts";

const IN_FLIGHT = refuse(null, "in-flight", "Your last step was still on its way, so this one was not taken.");

/** How far a reply may trail the news of its own change. */
const TRAIL_MS = 200;

/** A change that has been sent, and is not yet both answered and shown. */
interface InFlight {
  /** What the seat saw when it was sent. */
  readonly from: Sight;
  readonly outcome: Promise<Outcome>;
}

function forPlayers<Answer>(answer: Answer | Refusal): Answer | Refusal {
  return isRefusal(answer) ? reworded(answer) : answer;
}

/** A table on a server, from one seat. */
export class SharedSeat implements Backend {
  readonly remote: RemoteSeat;
  readonly feed: Feed;
  readonly coach: Coach = {
    hints: () => this.remote.hints().then(forPlayers),
    review: () => this.remote.review().then(forPlayers),
  };
  readonly setOpponent = null;
  #inFlight: InFlight | undefined;

  constructor(stored: StoredSeat, rules: RuleSet) {
    this.remote = new RemoteSeat(SERVER, stored);
    this.feed = new Feed(this.remote, stored, rules);
  }

  readonly subscribe = (listener: () => void): (() => void) => this.feed.subscribe(listener);

  readonly snapshot = (): Picture => this.feed.heard.picture;

  async give({ command, how, onGiven }: Giving, { rolls, rest }: Rolling): Promise<Outcome> {
    const { settings, unfinished } = this.snapshot();
    const rolling = { rolls, rest: settings.realDice ? rest : "roll" } as const;
    const held = unfinished?.command ? unfinished.rolls.length : 0;
    const hasRolled = rolls !== undefined || rest === "roll-next";
    const play = async (after: number) => {
      const reply = await this.remote.play({ command, ...rolling, held, after });
      if (reply.status === "wanted" && hasRolled)
        await this.feed.until((now) => (now.unfinished?.rolls.length ?? 0) > held);
      return reply;
    };
    const amend = async (after: number) => {
      const reply = await this.remote.ask({ request: { type: "amend", command, rest: rolling.rest }, after });
      if (reply.status === "wanted") await this.feed.until(({ length }) => length > after);
      return reply;
    };
    const outcome = await this.#send(how === "amend" ? amend : play);
    if (!isRefusal(outcome)) onGiven?.();
    return outcome;
  }

  ask(request: TableRequest): Promise<Outcome> {
    return this.#send((after) => this.remote.ask({ request, after }));
  }

  answer(request: number, agrees: boolean): Promise<Outcome> {
    return this.#send((after) => this.remote.answer({ request, agrees, after }));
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

  /** One change at a time. A tap made before the last one's result was in the log must not become a step after it. */
  async #send(send: (after: number) => Promise<Reply | Refusal>): Promise<Outcome> {
    const from = this.feed.heard.sight;
    if (this.#inFlight && this.#inFlight.from !== from)
      await Promise.race([this.#inFlight.outcome, new Promise((resolve) => setTimeout(resolve, TRAIL_MS))]);
    if (this.#inFlight) return IN_FLIGHT;
    const outcome = this.feed.sending(send(from.length).then((reply) => this.#heardOf(reply))).finally(() => {
      this.#inFlight = undefined;
    });
    this.#inFlight = { from, outcome };
    return outcome;
  }

  async #heardOf(reply: Reply | Refusal): Promise<Outcome> {
    if (isRefusal(reply)) {
      if (reply.code === "stale" || reply.code === "unreachable") this.feed.reconnect();
      return reworded(reply);
    }
    if (reply.status === "done") await this.feed.until(({ length }) => length >= reply.number);
    if (reply.status === "wanted") return reply;
    return reply.status === "asked"
      ? { status: "asked", refusal: this.#refusalOf(reply.request) }
      : { status: reply.status };
  }

  async #refusalOf(request: number): Promise<Refusal | null> {
    const endOf = ({ outcomes }: Sight) => outcomes.find(({ number }) => number === request);
    const end = endOf(await this.feed.when((sight) => endOf(sight) !== undefined));
    return end && end.outcome !== "granted" ? refuse(null, "not-agreed", `${endingOf(end)} You can ask again.`) : null;
  }
}
