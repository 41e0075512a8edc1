import { once } from "node:events";
import { Agent, request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { cast, largeDuel, longLog, MOST_BYTES, manySpells, manyUndos, oneHugeEntry, times } from "./at-the-limits.js";
import { follow, serve, stop, usage } from "./serving.js";

// How long a small table's commands wait behind the largest things that another table can ask of the server.
// Name some of the groups below to run only those.
const [TARGET_MS, MOST_WAIT_MS] = [200, 60_000];

let [port, other, ids, worst] = [0, undefined, 0, 0];

/** Only a short reply is read as JSON, since this process keeps the time. */
async function call({ table, token }, path, body, method = body ? "POST" : "GET") {
  const headers = { "Content-Type": "application/json", Authorization: `Bearer ${token}` };
  const url = `http://127.0.0.1:${port}/api/tables${table ? `/${table}` : ""}${path}`;
  const sent = Buffer.isBuffer(body) ? body : JSON.stringify(body);
  const response = await fetch(url, { method, headers, body: sent });
  const chunks = [];
  for await (const chunk of response.body) if (chunks.length < 3) chunks.push(chunk);
  const isShort = Number(response.headers.get("Content-Length") ?? Infinity) < 10_000;
  return { ...(isShort && JSON.parse(Buffer.concat(chunks))), http: response.status };
}

const bytesOf = (body) => Buffer.from(JSON.stringify(body));
const stamped = (after, body) => bytesOf({ id: `${ids++}`, after, ...body });
const invite = (host, plays) => call(host, "/seats", { role: plays[0] ? "player" : "spectator", plays });

const agent = new Agent({ keepAlive: true, timeout: 4000 });

async function otherPlays() {
  const command = { type: "find", caster: "Heinz", ingredient: "An iron key" };
  const [path, body] = other.length % 2 ? ["/requests", { request: { type: "undo" } }] : ["/commands", { command }];
  const headers = { "Content-Type": "application/json", Authorization: `Bearer ${other.token}` };
  const sent = request(`http://127.0.0.1:${port}/api/tables/${other.table}${path}`, { method: "POST", headers, agent });
  const [response] = await once(sent.end(stamped(other.length++, body)), "response");
  if (response.statusCode !== 200) throw new Error(`The small table was refused with ${response.statusCode}`);
  await once(response.resume(), "end");
}

async function restart() {
  port = await serve({ callsPerSeat: 100_000 });
  other = { ...(await call({}, "", { rules: "wfrp2" })), length: 0 };
  for (let steps = 0; steps < 4; steps += 1) await otherPlays();
}

async function measure(name, work) {
  await usage();
  let [longest, isOver] = [0, false];
  const start = performance.now();
  const working = work().finally(() => {
    isOver = true;
  });
  while (!isOver) {
    const asked = performance.now();
    await otherPlays();
    longest = Math.max(longest, performance.now() - asked);
    await sleep(10);
  }
  const [reply, took, { longestStretch }] = [await working, performance.now() - start, await usage()];
  worst = Math.max(worst, longest);
  row(name, reply.http ?? "", ...[took, longest, longestStretch].map((ms) => `${ms.toFixed(0)} ms`));
  return reply;
}

const row = (name, ...cells) => console.log(name.padEnd(50) + cells.map((cell) => `${cell}`.padStart(13)).join(""));
const measureCall = (name, ...given) => measure(name, () => call(...given));

/** Opens each seat's streams, and gives a way to wait until all have heard of an entry. */
async function followAll(seats, each) {
  const heard = times(seats.length * each, () => -1);
  const listen = (_, place) =>
    follow(port, seats[place % seats.length], (bytes) => {
      // A message starts a line, or else what was read.
      const at = bytes.lastIndexOf("\nid: ") + 1;
      const [, id] = /^id: (\d+)/.exec(bytes.subarray(at, at + 15).latin1Slice()) ?? [];
      if (id) heard[place] = Number(id);
    });
  const sockets = await Promise.all(heard.map(listen));
  async function until(entry) {
    for (let waited = 0; heard.some((last) => last < entry); waited += 20) {
      if (waited > MOST_WAIT_MS) throw new Error(`A stream never heard of entry ${entry}`);
      await sleep(20);
    }
    return {};
  }
  await until(0);
  return { until, close: () => sockets.map((socket) => socket.destroy()) };
}

async function log(name, file) {
  const { length } = file.entries;
  const host = await measureCall(`Uploading ${name}`, {}, "", bytesOf({ file }));
  const spectator = await invite(host, []);
  await restart();
  await measureCall("  Reading it from the disk", host, "");
  await measureCall("  The start of its log", spectator, "/log");
  (await measure("  25 streams", () => followAll([spectator], 25))).close();
  await measureCall("  Its export", host, "/export");
  await measureCall("  A spectator's transcript", spectator, "/export");
  await measureCall("  A command", host, "/commands", stamped(length, { command: cast }));
  for (const after of [length + 1, length + 2])
    await measureCall("  An undo", host, "/requests", stamped(after, { request: { type: "undo" } }));
  await measureCall("  Removing it", host, "", undefined, "DELETE");
}

async function spells() {
  const host = await measureCall("Sharing 3 x 1,000 Wyrd spells", {}, "", bytesOf(manySpells));
  await restart();
  await measureCall("  Reading it from the disk", host, "");
  for (const path of ["/legal", "/legal?with=labels", "/legal?with=odds", "/sheet", "/export"])
    await measureCall(`  ${path}`, host, path);
  const command = { type: "cast", caster: "Cedar", spell: "Spell 999" };
  for (const path of ["/odds", "/advice"]) await measureCall(`  ${path}`, host, path, { command });
  await measureCall("  A misspelt command", host, "/commands", stamped(0, { command: { ...command, spell: "Spill" } }));
  await measureCall("  Hiding a caster", host, "", { hide: ["Birch"] }, "PATCH");
  let length = 0;
  const step = async (seat, path, body) => {
    const reply = await call(seat, path, stamped(length, body));
    if (reply.http === 200 && reply.status !== "asked") length += 1;
    return reply;
  };
  const correct = (seat, corrections) => step(seat, "/requests", { request: { type: "correct", corrections } });
  const setting = (spell) => ({ op: "set", path: ["casters", "Ash", "spells", `Spell ${spell}`, "prop"], value: "A" });
  await measure("  A command", () => step(host, "/commands", { command }));
  await measure("  An undo", () => step(host, "/requests", { request: { type: "undo" } }));
  await measure("  1,000 corrections", () => correct(host, times(1000, setting)));
  await measure("  Their undo", () => step(host, "/requests", { request: { type: "undo" } }));
  await measure("  100 sights at once", async () => (await Promise.all(times(100, () => call(host, ""))))[0]);
  const seats = [
    host,
    ...(await measure("  49 invitations at once", () => Promise.all(times(49, () => invite(host, ["Ash"]))))),
  ];
  const streams = await measure("  Opening 1,250 streams", () => followAll(seats, 25));
  const heard = async (change) => ({ ...(await change), ...(await streams.until(length)) });
  await measure("  A command that they all hear of", () => heard(step(host, "/commands", { command })));
  await measure("  A correction that they all hear of", () => heard(correct(host, [setting(0)])));
  streams.close();
  await measure(
    "  32 requests",
    async () => (await Promise.all(times(32, (one) => correct(seats[one + 1], [setting(one + 1)]))))[0],
  );
  await measure("  A step that tries them all again", () =>
    step(host, "/requests", { request: { type: "house-rules", houseRules: {} } }),
  );
}

async function duel() {
  const host = await measureCall(
    "Uploading a large duel",
    {},
    "",
    bytesOf({ file: largeDuel(), hints: true, plays: ["A"] }),
  );
  const seats = [host, await invite(host, ["B"])];
  for (const path of ["/legal", "/hints", "/review"])
    for (const seat of seats) await measureCall(`  ${path}`, seat, path);
}

async function faults() {
  const host = await call({}, "", { rules: "wfrp2" });
  const [few, many] = [times(2 ** 19 / 3.1, () => ({})), times(MOST_BYTES / 3, () => ({}))];
  const asking = (request) => [host, "/requests", stamped(0, { request })];
  const setting = (value) => asking({ type: "correct", corrections: [{ op: "set", path: ["casters"], value }] });
  await measureCall("A correction that is all faults", ...setting(few));
  await measureCall("A short one", ...setting(few.slice(0, 2500)));
  await measureCall("A list of corrections that is all faults", ...asking({ type: "correct", corrections: few }));
  const command = { ...cast, adjustments: few };
  await measureCall("A command that is all faults", host, "/commands", stamped(0, { command }));
  await measureCall("Its odds", host, "/odds", bytesOf({ command }));
  await measureCall("An invitation that is all faults", host, "/seats", bytesOf({ role: "player", plays: few }));
  await measureCall("An upload that is all faults", {}, "", bytesOf({ file: { ...oneHugeEntry(), entries: many } }));
  await measureCall("A setup that is all faults", {}, "", bytesOf({ rules: "wfrp2", setup: { casters: many } }));
  await measure("The API's description", async () => ({
    http: (await fetch(`http://127.0.0.1:${port}/api/openapi.json`)).status,
  }));
}

const GROUPS = {
  log: () => log("8 MB of casts in one fight", longLog()),
  undos: () => log("8 MB of corrections and undos", manyUndos()),
  entry: () => log("one entry of 8 MB", oneHugeEntry()),
  spells,
  duel,
  faults,
};
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(GROUPS);
if (!names.every((name) => name in GROUPS)) throw new Error(`The groups are ${Object.keys(GROUPS).join(", ")}`);
row("", "Status", "Took", "Others waited", "CPU at once");
for (const name of names) {
  await restart();
  await GROUPS[name]();
}
console.log(`Others waited ${worst.toFixed(0)} ms at most (target: under ${TARGET_MS})`);
await stop();
process.exit(worst < TARGET_MS ? 0 : 1);
