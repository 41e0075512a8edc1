import { nanoid } from "nanoid";
import type { Advice } from "../analysis/advice/advice.ts";
import type { Hints, Review, Strength } from "../analysis/duel/index.ts";
import type { Odds } from "../analysis/odds/weighing.ts";
import type { Game, Panel } from "../engine/contract/rule-set.ts";
import { isRefusal, type Refusal } from "../engine/data/refusal.ts";
import type { Told } from "../engine/table/story.ts";
import type { TableFile } from "../engine/table/table-file.ts";
import { apiUrl, type Call, call } from "./calls.ts";
import type {
  Giving,
  Invitation,
  Invitee,
  Move,
  Reply,
  ReplyOf,
  SeatCard,
  SettingChanges,
  Sharing,
  Sight,
  Stamp,
  TableRequest,
  TableSettings,
  Transcript,
} from "./protocol.ts";
import { Watch, type Watching } from "./watch.ts";

/** With no `id`, one is made. It is kept for each try at sending. */
type Stamped = Pick<Stamp, "after"> & Partial<Stamp>;

/** Puts a table on a server, and gives the host's seat. `key` is for a server whose owner has set one. */
export function share<G extends Game>(
  server: string,
  sharing: Sharing<G>,
  key?: string,
): Promise<Invitation | Refusal> {
  // No true key is changed by this, and a header cannot hold every mistyped one.
  const token = key?.trim().replace(/[^!-~]/g, "?") || undefined;
  return call(apiUrl(server, "tables"), { method: "POST", token, body: sharing, isSlow: true });
}

/** One seat at a shared table. Nothing here throws: a server that does not answer is the refusal `unreachable`. */
export class RemoteSeat<G extends Game = Game> {
  readonly #server: string;
  readonly #table: string;
  readonly #token: string;

  constructor(server: string, { table, token }: Pick<Invitation, "table" | "token">) {
    this.#server = server;
    this.#table = table;
    this.#token = token;
  }

  sight(): Promise<Sight<G> | Refusal> {
    return this.#call("");
  }

  /** A page of the entries numbered above `after`. */
  log(after = 0): Promise<Told<G>[] | Refusal> {
    return this.#page(`/log?after=${after}`);
  }

  /** The same as a spectator is told it, which is safe to pass on to anyone. */
  spectatorLog(after = 0): Promise<Told<G>[] | Refusal> {
    return this.#page(`/spectator-log?after=${after}`);
  }

  async legal(): Promise<G["command"][] | Refusal> {
    const found = await this.#call<{ commands: G["command"][] }>("/legal");
    return isRefusal(found) ? found : found.commands;
  }

  /** The legal commands with their labels, and with their odds if those are asked for. */
  async moves({ odds = false }: { readonly odds?: boolean } = {}): Promise<Move<G>[] | Refusal> {
    const found = await this.#call<{ moves: Move<G>[] }>(`/legal?with=${odds ? "odds" : "labels"}`, { isSlow: odds });
    return isRefusal(found) ? found : found.moves;
  }

  /** This seat's view, in words. */
  async sheet(): Promise<readonly Panel[] | Refusal> {
    const found = await this.#call<ReplyOf<"sheet">>("/sheet");
    return isRefusal(found) ? found : found.panels;
  }

  odds(command: G["command"]): Promise<Odds<G> | Refusal> {
    return this.#call("/odds", { method: "POST", body: { command }, isSlow: true });
  }

  async advice(command: G["command"], aims?: Partial<G["aims"]>): Promise<Advice<G> | null | Refusal> {
    const found = await this.#call<{ advice: Advice<G> | null }>("/advice", {
      method: "POST",
      body: { command, aims },
      isSlow: true,
    });
    return isRefusal(found) ? found : found.advice;
  }

  /** In a duel whose settings allow hints. */
  hints(): Promise<Hints | Refusal> {
    return this.#call("/hints", { isSlow: true });
  }

  /** Of the last phase that is over, in a duel whose settings allow hints. */
  async review(): Promise<Review | null | Refusal> {
    const found = await this.#call<{ review: Review | null }>("/review", { isSlow: true });
    return isRefusal(found) ? found : found.review;
  }

  export(): Promise<TableFile<G> | Transcript<G> | Refusal> {
    return this.#call("/export");
  }

  watch(watching: Watching<G>): Watch<G> {
    return new Watch({ url: this.#url("/stream"), token: this.#token, logAfter: (after) => this.log(after) }, watching);
  }

  play(giving: Giving<G> & Stamped): Promise<Reply<G> | Refusal> {
    return this.#change("/commands", giving);
  }

  ask(asking: { readonly request: TableRequest<G> } & Stamped): Promise<Reply<G> | Refusal> {
    return this.#change("/requests", asking);
  }

  /** The seat that asked withdraws its request by not agreeing. */
  answer(answer: { readonly request: number; readonly agrees: boolean } & Stamped): Promise<Reply<G> | Refusal> {
    return this.#change("/answers", answer);
  }

  /** Takes a request of this seat's out of `sight.outcomes`. */
  dismiss(request: number): Promise<{ readonly status: "removed" } | Refusal> {
    return this.#call(`/outcomes/${request}`, { method: "DELETE", isRepeatable: true });
  }

  configure(changes: SettingChanges): Promise<TableSettings | Refusal> {
    return this.#call("", { method: "PATCH", body: changes });
  }

  invite(invitee: Invitee): Promise<Invitation | Refusal> {
    return this.#call("/seats", { method: "POST", body: invitee });
  }

  /** Has the server play a side of a duel that has no seat. */
  addOpponent(opponent: { readonly side: string; readonly strength: Strength }): Promise<SeatCard | Refusal> {
    return this.#call("/opponents", { method: "POST", body: opponent });
  }

  reseat(seat: string, changes: Omit<Invitee, "role">): Promise<SeatCard | Refusal> {
    return this.#call(`/seats/${encodeURIComponent(seat)}`, { method: "PATCH", body: changes });
  }

  /** The old token stops working, even if it is this one. */
  reissue(seat: string): Promise<Invitation | Refusal> {
    return this.#call(`/seats/${encodeURIComponent(seat)}/token`, { method: "POST" });
  }

  /** Replaces this seat's token with a random one of your own making. Store it first, and a lost reply loses nothing. */
  replaceToken(token: string): Promise<SeatCard | Refusal> {
    return this.#call("/token", { method: "POST", body: { token } });
  }

  revoke(seat: string): Promise<SeatCard | Refusal> {
    return this.#call(`/seats/${encodeURIComponent(seat)}`, { method: "DELETE" });
  }

  /** Takes the table off the server, for everyone and for good. */
  remove(): Promise<{ readonly status: "removed" } | Refusal> {
    return this.#call("", { method: "DELETE" });
  }

  async #page(path: string): Promise<Told<G>[] | Refusal> {
    const page = await this.#call<{ log: Told<G>[] }>(path);
    return isRefusal(page) ? page : page.log;
  }

  #url(path: string): URL {
    return apiUrl(this.#server, `tables/${encodeURIComponent(this.#table)}${path}`);
  }

  #call<Value>(path: string, what: Call = {}): Promise<Value | Refusal> {
    return call(this.#url(path), { ...what, token: this.#token });
  }

  #change(path: string, body: Stamped): Promise<Reply<G> | Refusal> {
    return this.#call(path, { method: "POST", body: { ...body, id: body.id ?? nanoid() }, isRepeatable: true });
  }
}
