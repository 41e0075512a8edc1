import { request } from "node:http";
import { expect, onTestFinished, test, vi } from "vitest";
import { finding, hosting, seatsAt, send } from "./hosting.ts";

const party = { rules: "wfrp2" };

function giving(url, { table, token }) {
  const headers = { "Content-Type": "application/json", Authorization: `Bearer ${token}` };
  return request(`${url}api/tables/${table}/commands`, { method: "POST", headers, agent: false });
}

test("a body of no stated length is read in its pieces, up to the limit", async () => {
  const { url } = await hosting({ bodyKilobytes: 1 });
  const [{ card }] = await seatsAt(url, party);
  const statusAt = (bytes, after) =>
    new Promise((resolve) => {
      const body = JSON.stringify({ id: `${after}`, after, command: finding }).padStart(bytes);
      const call = giving(url, card).on("response", (reply) => resolve(reply.resume().statusCode));
      call.write(body.slice(0, -20));
      call.end(body.slice(-20));
    });
  expect([await statusAt(1024, 0), await statusAt(1025, 1)]).toEqual([200, 413]);
});

test("a sender who goes away half way changes nothing, and is no fault", async () => {
  const { url, rooms } = await hosting();
  const [host] = await seatsAt(url, party);
  const [logging, turn] = [vi.spyOn(console, "error"), vi.spyOn(rooms.turns, "take")];
  onTestFinished(() => vi.restoreAllMocks());
  const call = giving(url, host.card).on("error", () => {});
  call.write(JSON.stringify({ id: "half", after: 0, command: finding }), () => call.destroy());
  await vi.waitFor(() => expect(turn).toHaveBeenCalled(), 10_000);
  expect((await host.sight()).length).toBe(0);
  expect(logging).not.toHaveBeenCalled();
});

test("a seat is told how many calls it has left, and when to try again", async () => {
  const { url } = await hosting({ callsPerSeat: 2 });
  const [{ card }] = await seatsAt(url, party);
  const look = async () => {
    const { status, headers } = await send(url, `/tables/${card.table}`, card);
    return [status, headers.get("RateLimit-Policy"), headers.get("RateLimit-Remaining"), headers.get("Retry-After")];
  };
  expect([await look(), await look(), await look()]).toEqual([
    [200, "2;w=10", "1", null],
    [200, "2;w=10", "0", null],
    [429, "2;w=10", "0", expect.stringMatching(/^\d+$/)],
  ]);
});

test("a reply, a stream and a refusal are each open to an allowed site, and are never cached", async () => {
  const site = "https://vtt.example";
  const { url } = await hosting({}, undefined, [site]);
  const [{ card }] = await seatsAt(url, party);
  const headersOf = async (path, token) => {
    const headers = { Origin: site, Authorization: `Bearer ${token}` };
    const reply = await fetch(`${url}api/tables/${card.table}${path}`, { headers });
    await reply.body.cancel();
    return Object.fromEntries(reply.headers);
  };
  const usual = { "access-control-allow-origin": site, "cache-control": "no-store", "x-frame-options": "SAMEORIGIN" };
  expect(await headersOf("", card.token)).toMatchObject({ ...usual, "content-type": "application/json" });
  expect(await headersOf("/stream", card.token)).toMatchObject({ ...usual, "content-type": "text/event-stream" });
  expect(await headersOf("", "wrong")).toMatchObject({ ...usual, "www-authenticate": "Bearer" });
});

test("a full server says so before it reads what is shared", async () => {
  const { url } = await hosting({ tables: 0 });
  expect((await send(url, "/tables", { method: "post", body: "{" })).status).toBe(429);
});
