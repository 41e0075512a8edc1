import { onTestFinished, vi } from "vitest";
import { BUILT } from "../../src/cli/built.ts";
import { RemoteSeat, share } from "../../src/client/index.ts";
import { orThrow } from "../../src/engine/data/refusal.ts";
import { startServer } from "../../src/server/server.ts";
import { openDatabase } from "../../src/server/storage/database.ts";
import { scratch } from "../cli/terminal.ts";

export const cast = { type: "cast", caster: "Heinz", spell: "Earth Gate", dice: 2 };
export const finding = { type: "find", caster: "Heinz", ingredient: "An iron key" };

export async function hosting(limits = {}, folder = scratch("data"), origins = [], more = {}) {
  const opened = openDatabase(folder);
  const { addresses, rooms, upkeep, ...running } = await startServer(opened, {
    built: BUILT,
    port: 0,
    host: "127.0.0.1",
    limits,
    origins,
    ...more,
  });
  let stopped: Promise<void> | undefined;
  const stop = () => {
    stopped ??= running.stop();
    return stopped;
  };
  onTestFinished(stop);
  return { url: addresses[0], rooms, upkeep, folder, database: opened.database, stop };
}

export const eventually = (check) => vi.waitFor(check, { interval: 5, timeout: 60_000 });

/** The host's seat, and then one for each list of casters. An empty list is a spectator's. */
export async function seatsAt(url, sharing, ...lists) {
  const seated = (card) => Object.assign(new RemoteSeat(url, orThrow(card)), { card });
  const seats = [seated(await share(url, sharing))];
  for (const plays of lists)
    seats.push(seated(await seats[0].invite({ role: plays[0] ? "player" : "spectator", plays })));
  return seats;
}

export function send(url, path, { method = "get", token = "", body = undefined } = {}) {
  const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
  return fetch(`${url}api${path}`, { method: method.toUpperCase(), headers, body });
}

/** Gives the whole messages that a stream has sent so far, as they were sent. */
export function listenTo(url, { table, token }) {
  let text = "";
  send(url, `/tables/${table}/stream`, { token }).then(async ({ body }) => {
    for await (const more of body.pipeThrough(new TextDecoderStream())) text += more;
  });
  return () =>
    text
      .split("\n\n")
      .slice(0, -1)
      .filter((message) => message !== ":");
}
