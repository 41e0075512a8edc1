import * as z from "zod";
import { LOG_PAGE, type ReplyOf } from "../../client/protocol.ts";
import * as bodies from "../../client/schemas/bodies.ts";
import { parse } from "../../engine/data/parse.ts";
import { isRefusal, type Refusal } from "../../engine/data/refusal.ts";
import { turnAway } from "../refusals.ts";
import { ONLOOKER, type Participant } from "../tables/hosted.ts";
import { dismiss } from "../tables/outcomes.ts";
import type { Room } from "../tables/room.ts";
import { jsonReply, type Route, route, type SeatedCall } from "./route.ts";

const afterSchema = z.strictObject({
  after: z
    .string()
    .regex(/^\d{1,9}$/, "Must be the number of an entry.")
    .optional(),
});

const streamSchema = z.object({
  heartbeat: z
    .string()
    .regex(/^[1-9]$/, "Must be from 1 to 9.")
    .optional()
    .describe("Seconds between signs of life, for a reader that must soon notice a loss"),
});

const legalSchema = z.object({
  with: z
    .enum(["labels", "odds"])
    .optional()
    .describe('Adds "moves": each command with its label, or its label and odds'),
});

/** Its messages are written straight to the connection. A web stream for each would cost more than the command did. */
async function stream(call: SeatedCall<unknown, z.output<typeof streamSchema>>): Promise<Response | Refusal> {
  const { rooms, room, participant, query, context } = call;
  const resumed = parse(afterSchema, { after: context.req.header("Last-Event-ID") });
  if (isRefusal(resumed)) return resumed;
  const { streams, streamsPerSeat } = rooms.limits;
  const own = [...room.audience.streams].filter((one) => one.participant.id === participant.id).length;
  if (own >= streamsPerSeat) return turnAway("too-many", `A seat can have ${streamsPerSeat} streams at once.`);
  if (rooms.streams >= streams) return turnAway("too-many", `This server has its limit of ${streams} streams.`);
  const response = context.body(null, 200, { "Content-Type": "text/event-stream", "X-Accel-Buffering": "no" });
  const { incoming, outgoing } = context.env;
  if (incoming.method === "HEAD") return response;
  const begin = () => {
    // It ends with its connection. In chunks, each message would be written in four pieces.
    outgoing.removeHeader("Transfer-Encoding");
    outgoing.writeHead(200, { Connection: "close", ...Object.fromEntries(response.headers) }).flushHeaders();
  };
  const followed = await room.audience.follow(outgoing, participant, Number(resumed.after ?? 0), begin);
  if (query.heartbeat) followed.pulse(Number(query.heartbeat));
  return response;
}

async function logPage(room: Room, participant: Participant, after = "0"): Promise<Response> {
  const log = await room.work("log", participant, Number(after));
  return jsonReply(Buffer.concat([Buffer.from('{"log":'), log, Buffer.from("}")]));
}

async function legal(call: SeatedCall<unknown, z.output<typeof legalSchema>>): Promise<ReplyOf<"legal"> | Refusal> {
  const { rooms, analyst, room, participant, query, endTurn } = call;
  const listed = await room.work("legal", participant, { most: rooms.limits.moves, isLabelled: !!query.with });
  if (isRefusal(listed) || query.with !== "odds") return listed;
  const { commands, moves = [] } = listed;
  endTurn();
  const odds = await analyst.weighEach(room, participant, commands);
  return isRefusal(odds) ? odds : { commands, moves: moves.map((move, place) => ({ ...move, odds: odds[place] })) };
}

/** The command that is to be weighed. The table goes on meanwhile. */
async function posed({ room, participant, body, endTurn }: SeatedCall<{ readonly command: unknown }>) {
  const command = await room.work("permitted", participant, body.command);
  endTurn();
  return command;
}

export const playRoutes: readonly Route[] = [
  route({
    name: "sight",
    method: "get",
    path: "/tables/:table",
    summary: "The table, as your seat may know it",
    for: "seat",
    reply: "sight",
    handle: async ({ room, participant }) => room.dated(await room.work("sight", participant, null)),
  }),
  route({
    name: "log",
    method: "get",
    path: "/tables/:table/log",
    summary: `The first ${LOG_PAGE} entries numbered above "after"`,
    for: "seat",
    query: afterSchema,
    reply: "log",
    handle: ({ room, participant, query }) => logPage(room, participant, query.after),
  }),
  route({
    name: "spectatorLog",
    method: "get",
    path: "/tables/:table/spectator-log",
    summary: "The same entries as a spectator is told them, which are safe to pass on",
    for: "seat",
    query: afterSchema,
    reply: "log",
    handle: ({ room, query }) => logPage(room, ONLOOKER, query.after),
  }),
  route({
    name: "stream",
    method: "get",
    path: "/tables/:table/stream",
    summary:
      'Server-sent events: "table" with { sight, log }, then "change" with { patch, log }. Last-Event-ID resumes',
    for: "seat",
    query: streamSchema,
    headers: z.object({ "Last-Event-ID": afterSchema.shape.after.describe("The last entry that you have") }),
    reply: "stream",
    handle: stream,
  }),
  route({
    name: "legal",
    method: "get",
    path: "/tables/:table/legal",
    summary: "The commands that your seat can give now",
    for: "seat",
    query: legalSchema,
    reply: "legal",
    handle: legal,
  }),
  route({
    name: "sheet",
    method: "get",
    path: "/tables/:table/sheet",
    summary: "Your seat's view of the table, in words",
    for: "seat",
    reply: "sheet",
    handle: async ({ room, participant }) => ({ panels: await room.work("sheet", participant, null) }),
  }),
  route({
    name: "odds",
    method: "post",
    path: "/tables/:table/odds",
    summary: "The exact odds of a command of yours, from what your seat knows",
    for: "seat",
    body: bodies.weighing,
    reply: "odds",
    async handle(call) {
      const [{ analyst, room, participant }, command] = [call, await posed(call)];
      return isRefusal(command) ? command : analyst.weigh(room, participant, command);
    },
  }),
  route({
    name: "advice",
    method: "post",
    path: "/tables/:table/advice",
    summary: "Advice on the decision in which a command of yours is one choice",
    for: "seat",
    body: bodies.seeking,
    reply: "advice",
    async handle(call) {
      const [{ analyst, room, participant, body }, command] = [call, await posed(call)];
      const advice = isRefusal(command) ? command : await analyst.advise(room, participant, command, body.aims);
      return isRefusal(advice) ? advice : { advice };
    },
  }),
  route({
    name: "play",
    method: "post",
    path: "/tables/:table/commands",
    summary: "Give a command",
    for: "seat",
    body: bodies.giving,
    reply: "change",
    handle: ({ room, participant, body }) => room.changeOnce("give", participant, body),
  }),
  route({
    name: "ask",
    method: "post",
    path: "/tables/:table/requests",
    summary: "Ask for a step outside the rules. It is taken at once if it needs nobody else's consent",
    for: "seat",
    body: bodies.asking,
    reply: "change",
    handle: ({ room, participant, body }) => room.changeOnce("ask", participant, body),
  }),
  route({
    name: "answer",
    method: "post",
    path: "/tables/:table/answers",
    summary: "Agree to an open request, decline it, or withdraw your own",
    for: "seat",
    body: bodies.answering,
    reply: "change",
    handle: ({ room, participant, body }) => room.changeOnce("answer", participant, body),
  }),
  route({
    name: "dismiss",
    method: "delete",
    path: "/tables/:table/outcomes/:request",
    summary: "Take a request of yours out of your sight's outcomes",
    for: "seat",
    reply: "removed",
    handle({ room, participant, context }) {
      const hosted = dismiss(room.hosted, participant, Number(context.req.param("request")));
      return room.commit({ hosted, reply: { status: "removed" } as const });
    },
  }),
  route({
    name: "export",
    method: "get",
    path: "/tables/:table/export",
    summary: "The table file, for a seat that may see everything, or else that seat's transcript",
    for: "seat",
    reply: "file",
    handleUnread: async ({ rooms, table, participant }) => jsonReply(await rooms.export(table, participant)),
  }),
];
