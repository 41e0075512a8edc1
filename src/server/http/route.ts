import type { HttpBindings } from "@hono/node-server";
import type { Context } from "hono";
import type * as z from "zod";
import type { ReplyName, ReplyOf } from "../../client/protocol.ts";
import type { RuleSetFault } from "../../engine/contract/guard.ts";
import type { Refusal } from "../../engine/data/refusal.ts";
import type { Participant } from "../tables/hosted.ts";
import type { Room } from "../tables/room.ts";
import type { Rooms } from "../tables/rooms.ts";
import type { Analyst } from "../workers/analyst.ts";
import type { Helpers } from "../workers/helpers.ts";
import type { Uploads } from "../workers/uploads.ts";

export interface Env {
  readonly Bindings: HttpBindings;
}

export interface Services {
  readonly rooms: Rooms;
  readonly analyst: Analyst;
  readonly helpers: Helpers;
  readonly uploads: Uploads;
  /** With the addresses at which other devices can reach the server. */
  health(): ReplyOf<"health">;
  description(): object;
  onFault(fault: RuleSetFault): void;
}

interface Call<Query> extends Services {
  readonly query: Query;
  readonly context: Context<Env>;
}

/** It is handled in its table's turn. */
interface TableCall<Body, Query> extends Call<Query> {
  readonly body: Body;
  readonly table: string;
  readonly participant: Participant;
  /** Lets the table go on, while this call waits for something slow. */
  endTurn(): void;
}

export interface SeatedCall<Body = unknown, Query = unknown> extends TableCall<Body, Query> {
  readonly room: Room;
}

type Answer<Name extends ReplyName> = (Name extends "stream" | "log" | "file" ? Response : ReplyOf<Name>) | Refusal;
type Handled<Name extends ReplyName> = NoInfer<Answer<Name> | Promise<Answer<Name>>>;

/** One route of the API. Its guards, its handler's types and its place in the API's description are made from this. */
export type Route<Body = unknown, Query = unknown, Name extends ReplyName = ReplyName> = {
  readonly name: string;
  readonly method: "get" | "post" | "patch" | "delete";
  readonly path: string;
  readonly summary: string;
  readonly body?: z.ZodType<Body>;
  readonly query?: z.ZodType<Query> & z.ZodObject;
  /** Only for the description: the handler reads them. */
  readonly headers?: z.ZodObject;
  readonly reply: Name;
  readonly status?: 201;
} & (
  | { readonly for: "anyone"; handle(call: Call<Query> & { readonly bytes: Uint8Array }): Handled<Name> }
  | { readonly for: "seat" | "host"; handle(call: SeatedCall<Body, Query>): Handled<Name> }
  // For a table that may not open.
  | { readonly for: "seat" | "host"; handleUnread(call: TableCall<Body, Query>): Handled<Name> }
);

/** It takes text, since a helper may have written a reply that would be slow to read only to write again. */
export function jsonReply(json: string | Uint8Array, status = 200): Response {
  return new Response(json as string, { status, headers: { "Content-Type": "application/json" } });
}

export function route<Body, Query, Name extends ReplyName>(definition: Route<Body, Query, Name>): Route {
  return definition;
}
