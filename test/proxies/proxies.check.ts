import { execFile, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect } from "node:http2";
import { resolve } from "node:path";
import { json, text } from "node:stream/consumers";
import { promisify } from "node:util";
import { describe, expect, onTestFinished, test } from "vitest";
import { scratch } from "../cli/terminal.ts";
import { cast, eventually } from "../server/hosting.ts";
import { behind, blockOf, KEY } from "./recipes.ts";

const party = { rules: "wfrp2" };

/** One HTTP/2 connection, from an address of the loopback. It fails if the proxy has only HTTP/1.1. */
function visitor({ url, cert }, localAddress = "127.0.0.1") {
  const session = connect(url, { ca: readFileSync(cert), localAddress, family: 4 });
  onTestFinished(() => session.destroy());
  return async (path, { token, body, headers, megabytes = 0 } = {}) => {
    const stream = session.request({
      ":path": new URL(path, url).pathname,
      ...(body && { ":method": "POST", "content-type": "application/json" }),
      ...(token && { authorization: `Bearer ${token}` }),
      ...headers,
    });
    if (body) stream.end(JSON.stringify(body).padStart(megabytes * 2 ** 20));
    const [head] = await once(stream, "response");
    return Object.assign(stream, { status: head[":status"] });
  };
}

/** What the typed client, and so the app, makes of sharing so many megabytes. */
async function uploading({ url, cert }, megabytes, key) {
  const program = `import { share } from "spellwright/client";
    const file = { padding: "x".repeat(${megabytes} * 2 ** 20) };
    console.log(JSON.stringify(await share("${url}", { file }, "${key}")));`;
  const words = ["--dns-result-order=ipv4first", "--input-type=module", "--eval", program];
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: cert };
  return JSON.parse((await promisify(execFile)(process.execPath, words, { env })).stdout);
}

describe.each(["Caddy", "nginx"])("behind %s", (proxy) => {
  test("a table is shared, and eight streams hear of a cast on one HTTP/2 connection", async () => {
    const site = await behind(proxy);
    const ask = visitor(site);
    expect(await text(await ask(""))).toContain("<title>Spellwright");
    const { servers } = await json(await ask("api/openapi.json"));
    const api = new URL(servers[0].url, `${site.url}api/openapi.json`).href;
    expect(await json(await ask(`${api}/health`))).toEqual({
      status: "ok",
      version: expect.any(String),
      addresses: [],
      needsKey: true,
    });
    const { table, token } = await json(await ask(`${api}/tables`, { token: KEY, body: party }));
    const at = `${api}/tables/${table}`;
    const guest = await json(await ask(`${at}/seats`, { token, body: { role: "spectator" } }));
    const heard = Array(8).fill("");
    for (const place of heard.keys()) (await ask(`${at}/stream`, guest)).on("data", (more) => (heard[place] += more));
    await eventually(() => expect(heard).toEqual(Array(8).fill(expect.stringContaining("event: table"))));
    const reply = await json(await ask(`${at}/commands`, { token, body: { id: "a", after: 0, command: cast } }));
    const told = expect.stringContaining(JSON.stringify(reply.told.sentences));
    await eventually(() => expect(heard).toEqual(Array(8).fill(told)));
  });

  test("an upload past the limit is told so, and one within it arrives", async () => {
    const site = await behind(proxy);
    const tooLarge = { code: "too-large", message: expect.stringContaining("The limit here is 8 MB") };
    const sharing = (megabytes) => visitor(site)("api/tables", { token: KEY, body: party, megabytes });
    expect((await sharing(8)).status).toBe(201);
    const reply = await sharing(9);
    expect([reply.status, await json(reply)]).toMatchObject([413, tooLarge]);
    expect(await uploading(site, 9, KEY)).toMatchObject(tooLarge);
    expect(await uploading(site, 20, KEY)).toMatchObject({ code: "too-large" });
    expect(await uploading(site, 7, "wrong")).toMatchObject({ code: "bad-key" });
  });

  test("each address has a limit of its own, whoever it says that it is", async () => {
    const site = await behind(proxy, "--limit", "newTablesPerAddress=1");
    const [one, other] = [visitor(site, "127.0.0.2"), visitor(site, "127.0.0.3")];
    const sharing = async (ask, headers?) => (await ask("api/tables", { token: KEY, body: party, headers })).status;
    const posing = { "x-forwarded-for": "127.0.0.4" };
    expect([await sharing(one), await sharing(one, posing), await sharing(other)]).toEqual([201, 429, 201]);
  });
});

test("systemd finds no fault in the service", () => {
  const unit = blockOf("hosting.md", "ini").replace(
    "ExecStart=spellwright",
    `ExecStart=${resolve("dist/cli/main.js")}`,
  );
  const words = ["verify", "--recursive-errors=no", scratch("spellwright.service", unit)];
  expect(spawnSync("systemd-analyze", words, { encoding: "utf8" })).toMatchObject({ status: 0, stderr: "" });
  expect(unit).toMatch(/^Restart=always$/m);
});
