import { request } from "node:http";
import { expect, test } from "vitest";
import { RemoteSeat, share } from "../../src/client/index.ts";
import { REPLIES } from "../../src/client/schemas/replies.ts";
import { cli, scratch } from "../cli/terminal.ts";
import { hosting, send } from "./hosting.ts";

const party = { rules: "wfrp2" };
const key = "open-sesame";

test("a key is needed for a new table and for nothing else, and guesses are limited", async () => {
  const { url } = await hosting({ newTablesPerAddress: 4 }, undefined, [], { key });
  expect(REPLIES.health.parse(await (await send(url, "/health")).json()).needsKey).toBe(true);
  const codes = [];
  for (const typed of [undefined, "wrong", "ключ"]) codes.push((await share(url, party, typed)).code);
  expect(codes).toEqual(["no-key", "bad-key", "bad-key"]);
  const host = new RemoteSeat(url, await share(url, party, ` ${key}\n`));
  expect(await host.invite({ role: "spectator" })).toHaveProperty("token");
  expect((await share(url, party, key)).code).toBe("too-many");
});

test.each([
  [[], ["192.0.2.1", "192.0.2.2"], 429],
  [["192.0.2.9"], ["192.0.2.1", "192.0.2.2"], 429],
  [["127.0.0.1"], ["192.0.2.1", "192.0.2.2"], 201],
  [["127.0.0.1"], ["192.0.2.1", "192.0.2.2, 192.0.2.1"], 429],
  [["127.0.0.1"], ["192.0.2.1", "::ffff:192.0.2.1"], 429],
  [["127.0.0.1"], ["one", "another"], 429],
  [["127.0.0.0/8", "192.0.2.9"], ["192.0.2.1, 192.0.2.9", "192.0.2.2, 192.0.2.9"], 201],
  [["127.0.0.1"], ["2001:db8::1", "2001:DB8:0:0:1::2"], 429],
  [["127.0.0.1"], ["2001:db8::1", "2001:db8:0:1::1"], 201],
])("with the proxies %j, the second of %j gets %i", async (proxies, senders, status) => {
  const { url } = await hosting({ newTablesPerAddress: 1 }, undefined, [], { proxies });
  const statuses = [];
  for (const sender of senders) {
    const headers = { "Content-Type": "application/json", "X-Forwarded-For": sender };
    statuses.push((await fetch(`${url}api/tables`, { method: "POST", headers, body: JSON.stringify(party) })).status);
  }
  expect(statuses).toEqual([201, status]);
});

test("an upload that is refused is heard out, so that a slow sender gets the refusal", async () => {
  const { url } = await hosting({ tableMegabytes: 1 });
  const headers = { "Content-Type": "application/json", "Content-Length": 2 ** 21 };
  const call = request(`${url}api/tables`, { method: "POST", headers, agent: false });
  const status = new Promise((resolve) => call.on("response", (reply) => resolve(reply.resume().statusCode)));
  await new Promise((resolve) => call.write(Buffer.alloc(2 ** 20), resolve));
  await send(url, "/health");
  expect(await Promise.race([status, "no answer yet"])).toBe("no answer yet");
  call.end(Buffer.alloc(2 ** 20));
  expect(await status).toBe(413);
});

test("the description's address leads to its routes", async () => {
  const { url } = await hosting();
  const { servers, paths } = await (await send(url, "/openapi.json")).json();
  expect(`${new URL(servers[0].url, `${url}api/openapi.json`)}/health`).toBe(`${url}api/health`);
  const { parameters } = paths["/tables/{table}/stream"].get;
  expect(parameters).toContainEqual(expect.objectContaining({ in: "header", name: "Last-Event-ID" }));
});

test.each([
  ["--proxy", "caddy"],
  ["--proxy", "127.0.0.1/33"],
  ["--key", "short"],
  ["--key", ""],
  ["--remove-after", "0"],
  ["--remove-after", "30d"],
])("%s %j is refused", async (flag, value) => {
  const refused = await cli("serve --port 0 --data", scratch("data"), flag, value);
  expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining(`error: ${flag}`) });
});
