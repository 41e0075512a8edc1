import type { Invitation } from "../../client/protocol.ts";
import * as bodies from "../../client/schemas/bodies.ts";
import { isRefusal, type Refusal } from "../../engine/data/refusal.ts";
import { turnAway } from "../refusals.ts";
import { invite, reissue, replaceToken, reseat, revoke } from "../tables/seats.ts";
import { type Route, route, type SeatedCall } from "./route.ts";

async function invitation({ room }: SeatedCall, change: ReturnType<typeof invite>): Promise<Invitation | Refusal> {
  const seat = await room.commit(change);
  return isRefusal(seat) ? seat : { table: room.id, ...seat };
}

function seatIn({ context }: SeatedCall): string {
  return context.req.param("seat") ?? "";
}

export function noRoomForSeat({ room, rooms }: SeatedCall): Refusal | null {
  const most = rooms.limits.seatsPerTable;
  return room.hosted.terms.seats.length < most ? null : turnAway("too-many", `A table has at most ${most} seats.`);
}

export const shareRoute: Route = route({
  name: "share",
  method: "post",
  path: "/tables",
  summary: "Share a new table, or one in progress. The reply is the host's seat",
  for: "anyone",
  body: bodies.sharing,
  reply: "invitation",
  status: 201,
  async handle({ rooms, uploads, bytes }) {
    // A full server does not read the upload, which may take seconds, even to find fault with it.
    const draft = rooms.noRoomForTable() ?? (await uploads.open(bytes));
    return isRefusal(draft) ? draft : rooms.add(draft);
  },
});

export const hostRoutes: readonly Route[] = [
  shareRoute,
  route({
    name: "configure",
    method: "patch",
    path: "/tables/:table",
    summary: "Change the table's settings",
    for: "host",
    body: bodies.settingChanges,
    reply: "settings",
    handle: ({ room, participant, body }) => room.change("configure", participant, body),
  }),
  route({
    name: "remove",
    method: "delete",
    path: "/tables/:table",
    summary: "Remove the table, for everyone and for good",
    for: "host",
    reply: "removed",
    handleUnread: ({ rooms, table }) => rooms.remove(table),
  }),
  route({
    name: "invite",
    method: "post",
    path: "/tables/:table/seats",
    summary: "Add a seat. Its token is told this once",
    for: "host",
    body: bodies.invitee,
    reply: "invitation",
    status: 201,
    handle: (call) => noRoomForSeat(call) ?? invitation(call, invite(call.room.hosted, call.body)),
  }),
  route({
    name: "reseat",
    method: "patch",
    path: "/tables/:table/seats/:seat",
    summary: "Rename a seat, or change its casters",
    for: "host",
    body: bodies.seatChanges,
    reply: "seat",
    handle: (call) => call.room.commit(reseat(call.room.hosted, seatIn(call), call.body)),
  }),
  route({
    name: "reissue",
    method: "post",
    path: "/tables/:table/seats/:seat/token",
    summary: "Replace a seat's token. The host can do so for any seat, and a player for their own",
    for: "seat",
    reply: "invitation",
    handle: (call) => invitation(call, reissue(call.room.hosted, call.participant, seatIn(call))),
  }),
  route({
    name: "replaceToken",
    method: "post",
    path: "/tables/:table/token",
    summary: "Replace your own token with one of your making, which a lost reply cannot take from you",
    for: "seat",
    body: bodies.ownToken,
    reply: "seat",
    handle: ({ room, participant, body }) => room.commit(replaceToken(room.hosted, participant, body.token)),
  }),
  route({
    name: "revoke",
    method: "delete",
    path: "/tables/:table/seats/:seat",
    summary: "Revoke a seat",
    for: "host",
    reply: "seat",
    handle: (call) => call.room.commit(revoke(call.room.hosted, seatIn(call))),
  }),
];
