import type { IncomingMessage } from "node:http";
import type { Context } from "hono";
import * as bodies from "../../client/schemas/bodies.ts";
import { parse } from "../../engine/data/parse.ts";
import { isRefusal, type Refusal } from "../../engine/data/refusal.ts";
import { turnAway } from "../refusals.ts";
import type { Participant } from "../tables/hosted.ts";
import { rest } from "../turns.ts";
import type { BodyName } from "../workers/jobs.ts";
import { bearerOf, type Door } from "./door.ts";
import { shareRoute } from "./host-routes.ts";
import { rate } from "./rate.ts";
import type { Env, Route, Services } from "./route.ts";

const BODY_NAMES = new Map<unknown, string>(Object.entries(bodies).map(([name, schema]) => [schema, name]));
const NO_BYTES = new Uint8Array();
const MOST_DISCARDED = 64 * 2 ** 20;

function bytesOf(incoming: IncomingMessage, kilobytes: number): Promise<Uint8Array | Refusal> | Refusal {
  const most = kilobytes * 1024;
  const tooLarge = () => turnAway("too-large", `The body is larger than the limit of ${kilobytes} kB.`);
  if (Number(incoming.headers["content-length"]) > most) return tooLarge();
  // A page on another site cannot send this type without the browser asking first.
  if (!/^application\/json\b/i.test(incoming.headers["content-type"] ?? ""))
    return turnAway("not-json", 'Send the body as JSON, with "Content-Type: application/json".');
  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    let size = 0;
    incoming.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size > most) resolve(tooLarge());
      else chunks.push(chunk);
    });
    // A sender who goes away half way is no fault of the server's.
    incoming.on("end", () => resolve(Buffer.concat(chunks))).on("close", () => resolve(NO_BYTES));
  });
}

/** A sender that is cut off half way through its upload sees a broken connection, and not the refusal. */
function discard(incoming: IncomingMessage): Promise<unknown> | undefined {
  if (incoming.complete || incoming.destroyed || Number(incoming.headers["content-length"]) > MOST_DISCARDED) return;
  return new Promise((resolve) => {
    let size = 0;
    incoming.on("end", resolve).on("close", resolve);
    incoming.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size > MOST_DISCARDED) resolve(undefined);
    });
  });
}

/** Takes a call past its route's guards, and hands it over. A seat's call waits for its table's turn. */
export function answering(services: Services, door: Door): (route: Route, context: Context<Env>) => Promise<unknown> {
  const { rooms, helpers } = services;
  const { callsPerSeat, bodyKilobytes, tableMegabytes } = rooms.limits;
  const perSeat = rate(10, callsPerSeat);
  const tooLong = turnAway("too-large", `This table is too large to share. The limit here is ${tableMegabytes} MB.`);

  function seatOf(route: Route, table: string, { incoming, outgoing }: Env["Bindings"]): Participant | Refusal {
    const participant = rooms.participant(table, bearerOf(incoming));
    if (isRefusal(participant)) return participant;
    if (route.for === "host" && participant.role !== "host")
      return turnAway("not-allowed", "Only the host can do that.");
    // Not by its token, which a player could replace in order to start the count again.
    return perSeat(`${table} ${participant.id}`, outgoing) ?? participant;
  }

  async function inputOf(route: Route, { env, req }: Context<Env>, kilobytes: number) {
    const bytes = route.body ? await bytesOf(env.incoming, kilobytes) : NO_BYTES;
    if (isRefusal(bytes)) return bytes;
    const query = route.query && parse(route.query, req.query());
    return isRefusal(query) ? query : { bytes, query };
  }

  return async (route, context) => {
    if (route.for === "anyone") {
      const { incoming, outgoing } = context.env;
      const barred = route === shareRoute ? door.refusalOf(incoming, outgoing) : null;
      const input = barred ?? (await inputOf(route, context, tableMegabytes * 1024));
      if (!isRefusal(input)) return route.handle({ context, ...input, ...services });
      await discard(incoming);
      return input.code === "too-large" ? tooLong : input;
    }
    const table = context.req.param("table") ?? "";
    const seat = seatOf(route, table, context.env);
    if (isRefusal(seat)) return seat;
    const input = await inputOf(route, context, bodyKilobytes);
    if (isRefusal(input)) return input;
    const { bytes, query } = input;
    // Streams come in bursts, and each may be sent a long table. Others are answered between the burst and the first.
    if (route.reply === "stream") await rest();
    return rooms.turns.take(table, async (endTurn) => {
      // Found again, since the seat may have been revoked while the call waited.
      const participant = rooms.participantWith(table, seat.hash);
      if (isRefusal(participant)) return participant;
      const body = route.body && (await helpers.run("body", { name: BODY_NAMES.get(route.body) as BodyName, bytes }));
      if (isRefusal(body)) return body;
      // The spread comes last: on Node 20, each key added after one leaves garbage in the old generation.
      if ("handleUnread" in route)
        return route.handleUnread({ body, query, context, table, participant, endTurn, ...services });
      const room = await rooms.room(table);
      return route.handle({ room, body, query, context, table, participant, endTurn, ...services });
    });
  };
}
