import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { Agent, request } from "node:http";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { wfrp2 } from "../dist/rules/wfrp2/index.js";

const USUAL = { tables: 1000, rate: 500, seconds: 30 };
const [HOST, LISTENERS, TARGET_MS, TARGET_MEGABYTES, SPARE_SECONDS] = ["127.0.0.1", 4, 100, 500, 120];
const REPORTER = `data:text/javascript,process.on("message", () => {
  const usage = process.resourceUsage();
  gc();
  process.send({ ...usage, ...process.memoryUsage() });
})`;

const options = Object.fromEntries(Object.keys(USUAL).map((flag) => [flag, { type: "string" }]));
const { values } = parseArgs({ options });
const [tables, rate, seconds] = Object.entries(USUAL).map(([flag, usual]) => Number(values[flag] ?? usual));
if (![tables, rate, seconds].every((figure) => Number.isInteger(figure) && figure > 0))
  throw new Error("--tables, --rate and --seconds must be whole numbers above 0");

// With no Fortune to spend, no cast leaves a decision open, so the next is always legal.
const setup = { casters: wfrp2.starter.setup.casters.map((caster) => ({ ...caster, fortunePoints: 0 })) };
const command = { type: "cast", caster: "Heinz", spell: "Earth Gate", dice: 2 };

const folder = mkdtempSync(join(tmpdir(), "spellwright-load-"));
const limits = { tables, newTablesPerAddress: tables, streams: tables * LISTENERS, callsPerSeat: 20 * rate + 200 };
const flags = Object.entries(limits).flatMap(([name, most]) => ["--limit", `${name}=${most}`]);
const server = fork("dist/cli/main.js", ["serve", "--port", "0", "--host", HOST, "--data", folder, ...flags], {
  execArgv: [...process.execArgv, "--expose-gc", "--import", REPORTER],
  stdio: ["ignore", "pipe", "inherit", "ipc"],
});
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));
process.on("exit", () => {
  server.kill("SIGKILL");
  rmSync(folder, { recursive: true, force: true });
});
setTimeout(
  () => {
    throw new Error("The benchmark ran out of time");
  },
  (seconds + SPARE_SECONDS) * 1000,
).unref();
const port = Number(/:(\d+)\//.exec(await once(server.stdout, "data"))[1]);
const agent = new Agent({ keepAlive: true, maxSockets: 128, timeout: 4000 });

async function usage() {
  server.send("usage");
  const [{ userCPUTime, systemCPUTime, maxRSS, heapUsed }] = await once(server, "message");
  return { cpuMs: (userCPUTime + systemCPUTime) / 1000, megabytes: (maxRSS * 1024) / 1e6, live: heapUsed / 1e6 };
}

async function post(path, token, body) {
  const headers = { "Content-Type": "application/json", Authorization: `Bearer ${token}` };
  const sent = request({ host: HOST, port, agent, method: "POST", path: `/api/tables${path}`, headers });
  const [response] = await once(sent.end(JSON.stringify(body)), "response");
  return json(response);
}

const delays = [];

/** A bare socket, since the generator shares the machine. One message may cover several commands. */
async function listen({ table, token }, due) {
  const socket = connect(port, HOST).setEncoding("latin1");
  socket.write(`GET /api/tables/${table}/stream HTTP/1.1\r\nHost: ${HOST}\r\nAuthorization: Bearer ${token}\r\n\r\n`);
  let [heard, partial] = [0, ""];
  socket.on("data", (text) => {
    const messages = (partial + text).split("\n\n");
    partial = messages.pop();
    const last = Number(/^id: (\d+)/m.exec(messages.at(-1) ?? "")?.[1] ?? 0);
    while (heard < last) delays.push(performance.now() - due[heard++]);
  });
  const [head] = await once(socket, "data");
  if (!head.startsWith("HTTP/1.1 200")) throw new Error(`A stream was refused: ${head}`);
}

async function openTable() {
  const host = await post("", "", { rules: "wfrp2", setup });
  const invitees = [["Heinz"], [setup.casters.at(-1).name], []];
  const [seats, due] = [[host], []];
  for (const plays of invitees)
    seats.push(await post(`/${host.table}/seats`, host.token, { role: plays[0] ? "player" : "spectator", plays }));
  await Promise.all(seats.map((seat) => listen(seat, due)));
  return { player: seats[1], due };
}

const games = [];
while (games.length < tables)
  games.push(...(await Promise.all(Array.from({ length: Math.min(20, tables - games.length) }, openTable))));

// Open-loop: each command has its time, whatever became of the last, and its delay is counted from that time.
const [total, before, start, replies] = [rate * seconds, await usage(), performance.now(), []];
for (let sent = 0; sent < total; sent += 1) {
  const time = start + (sent * 1000) / rate;
  while (performance.now() < time) await sleep(1);
  const { player, due } = games[sent % tables];
  const body = { id: `${sent}`, after: due.push(time) - 1, command };
  const reply = post(`/${player.table}/commands`, player.token, body).catch((error) => error);
  replies.push(reply.then(({ status, code }) => code ?? status));
}
const refusals = (await Promise.all(replies)).filter((status) => status !== "done");
const [done, elapsed] = [total - refusals.length, (performance.now() - start) / 1000];
for (let tries = 0; tries < 50 && delays.length < done * LISTENERS; tries += 1) await sleep(100);
const { cpuMs, megabytes, live } = await usage();

delays.sort((a, b) => a - b);
const percentile = (share) => delays[Math.ceil(delays.length * share) - 1] ?? Infinity;
const ms = (share) => `${percentile(share).toFixed(1)} ms`;
const lost = done * LISTENERS - delays.length;
const isMet = !refusals.length && !lost && percentile(0.99) < TARGET_MS && megabytes < TARGET_MEGABYTES;
console.log(`${tables} tables with ${LISTENERS} listeners each, for ${seconds} s
Rate reached         ${(done / elapsed).toFixed(1)} commands a second, of ${rate} offered
Command to listener  median ${ms(0.5)}, 99th percentile ${ms(0.99)} (target: under ${TARGET_MS}), most ${ms(1)}
Refused or failed    ${[refusals.length, ...new Set(refusals)].join(" ")}
Never heard          ${lost} of ${done * LISTENERS}
Server's CPU time    ${((cpuMs - before.cpuMs) / total).toFixed(2)} ms a command
Server's peak memory ${megabytes.toFixed(0)} MB (target: under ${TARGET_MEGABYTES})
Its live objects     ${before.live.toFixed(0)} MB before the commands, and ${live.toFixed(0)} MB after
${isMet ? "The targets are met." : "A target is missed."}`);
server.disconnect();
server.kill("SIGTERM");
await once(server, "exit");
process.exit(isMet ? 0 : 1);
