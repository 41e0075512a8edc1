import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Table } from "../dist/index.js";
import { wfrp2 } from "../dist/rules/wfrp2/index.js";

// How long other tables wait for the largest things that one table can ask of the server.
const BYTES = 7.9 * 2 ** 20;

const folder = mkdtempSync(join(tmpdir(), "spellwright-stalls-"));
let [server, api] = [];
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));
process.on("exit", () => {
  server?.kill("SIGKILL");
  rmSync(folder, { recursive: true, force: true });
});

async function restart() {
  if (server?.kill("SIGTERM")) await once(server, "exit");
  server = spawn(process.execPath, ["dist/cli/main.js", "serve", "--port", "0", "--data", folder]);
  api = `${/http:\S+\//.exec(await once(server.stdout, "data"))[0]}api`;
  await fetch(`${api}/health`);
}

async function measure(name, path, { token, body }) {
  const headers = { "Content-Type": "application/json", Authorization: `Bearer ${token}` };
  let [longest, reply] = [0, undefined];
  const start = performance.now();
  fetch(`${api}/tables${path}`, { method: body ? "POST" : "GET", headers, body }).then(async (response) => {
    reply = { status: response.status, text: await response.text() };
  });
  while (!reply) {
    const asked = performance.now();
    await fetch(`${api}/health`);
    longest = Math.max(longest, performance.now() - asked);
    await sleep(2);
  }
  const took = (performance.now() - start).toFixed(0);
  console.log(`${name.padEnd(32)} ${reply.status} in ${took} ms. Others waited ${longest.toFixed(0)} ms at most`);
  return JSON.parse(reply.text);
}

const casters = wfrp2.starter.setup.casters.map((caster) => ({ ...caster, fortunePoints: 0 }));
const table = Table.start(wfrp2, { setup: { casters } });
for (let bytes = JSON.stringify(table).length; bytes < BYTES; ) {
  table.play({ type: "cast", caster: "Heinz", spell: "Earth Gate", dice: 2 });
  bytes += Buffer.byteLength(JSON.stringify(table.since(table.length - 1).entries[0])) + 1;
}
const file = table.toJSON();
const faults = (count) => Array(Math.floor(count)).fill({});

await restart();
const host = await measure(`An upload of ${table.length} entries`, "", { body: JSON.stringify({ file }) });
await restart();
await measure("Reading it from the disk", `/${host.table}`, host);
await measure("Exporting it", `/${host.table}/export`, host);
const { token } = await fetch(`${api}/tables/${host.table}/seats`, {
  method: "POST",
  headers: { "Content-Type": "application/json", Authorization: `Bearer ${host.token}` },
  body: JSON.stringify({ role: "spectator" }),
}).then((response) => response.json());
await measure("Exporting its transcript", `/${host.table}/export`, { token });
const corrections = [{ op: "set", path: ["casters"], value: faults(2 ** 19 / 3.1) }];
const request = { type: "correct", corrections };
await measure("A correction that is all faults", `/${host.table}/requests`, {
  ...host,
  body: JSON.stringify({ id: "a", after: table.length, request }),
});
await measure("An upload that is all faults", "", {
  body: JSON.stringify({ file: { ...file, entries: faults(BYTES / 3) } }),
});
await measure("A setup that is all faults", "", {
  body: JSON.stringify({ rules: "wfrp2", setup: { casters: faults(BYTES / 3) } }),
});
process.exit(0);
