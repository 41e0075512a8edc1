import { createHistogram } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { wfrp2 } from "../dist/rules/wfrp2/index.js";
import { follow, requestText, serve, socketTo, stop, usage } from "./serving.js";

// The server at its usual limit of streams. `--every` is the seconds between lines of the report.
const USUAL = { tables: 2500, rate: 1000, seconds: 600, every: 60 };
const [LISTENERS, CALLERS, TARGET_MS, TARGET_GROWTH, SPARE_SECONDS] = [4, 128, 100, 0.1, 300];

const options = Object.fromEntries(Object.keys(USUAL).map((flag) => [flag, { type: "string" }]));
const { values } = parseArgs({ options });
const [tables, rate, seconds, every] = Object.entries(USUAL).map(([flag, usual]) => Number(values[flag] ?? usual));
if (![tables, rate, seconds, every].every((figure) => Number.isInteger(figure) && figure > 0))
  throw new Error("--tables, --rate, --seconds and --every must be whole numbers above 0");
setTimeout(
  () => {
    throw new Error("The benchmark ran out of time");
  },
  (seconds + SPARE_SECONDS) * 1000,
).unref();
process.on("uncaughtExceptionMonitor", ({ code }) => {
  if (code === "EMFILE") console.error(`Allow more open files first: ulimit -n ${tables * LISTENERS + 1000}`);
});

// With no Fortune to spend, no cast leaves a decision open, so the next is always legal.
const setup = { casters: wfrp2.starter.setup.casters.map((caster) => ({ ...caster, fortunePoints: 0 })) };
const command = { type: "cast", caster: "Heinz", spell: "Earth Gate", dice: 2 };
const streams = tables * LISTENERS;
const port = await serve({ tables, newTablesPerAddress: tables, streams, callsPerSeat: 20 * rate + 200 });

const [idle, queued] = [[], []];

/** A connection that makes one call at a time. Each takes its turn, so none is idle for long enough to be closed. */
function addCaller() {
  let [text, answer] = ["", undefined];
  const socket = socketTo(port, (bytes) => {
    text += bytes.latin1Slice();
    const start = text.indexOf("\r\n\r\n") + 4;
    if (start < 4 || text.length < start + Number(/content-length: (\d+)/i.exec(text)[1])) return;
    answer(text.slice(start));
    [text, answer] = ["", undefined];
    offer();
  });
  const call = ({ request, resolve }) => {
    answer = resolve;
    socket.write(request);
  };
  const offer = () => (queued.length > 0 ? call(queued.shift()) : idle.push(call));
  socket.on("error", ({ code }) => code === "EMFILE" && process.exit(1));
  socket.on("close", () => {
    if (answer) answer('{"code":"connection-lost"}');
    else idle.splice(idle.indexOf(call), 1);
    if (!socket.errored) addCaller();
  });
  offer();
}
for (let count = 0; count < CALLERS; count += 1) addCaller();

function post(path, token, body) {
  const request = requestText(path, token, body);
  return new Promise((resolve) => (idle.shift() ?? ((call) => queued.push(call)))({ request, resolve }));
}

/** In microseconds. `ownDelays` is how late each command was sent, which shows this process's own pauses. */
const [delays, recentDelays, ownDelays] = [createHistogram(), createHistogram(), createHistogram()];
const microsecondsSince = (time) => Math.max(1, Math.ceil((performance.now() - time) * 1000));

/** One message may cover several commands. */
function listen(seat, dueAt) {
  let [heard, partial] = [0, ""];
  return follow(port, seat, (bytes) => {
    const text = partial + bytes.latin1Slice();
    const end = text.lastIndexOf("\n\n");
    partial = text.slice(end + 1).trimStart();
    const at = text.lastIndexOf("id: ", end);
    const last = end < 0 || at < 0 ? 0 : Number.parseInt(text.slice(at + 4, at + 14), 10);
    for (; heard < last; heard += 1) {
      const delay = microsecondsSince(dueAt(heard));
      delays.record(delay);
      recentDelays.record(delay);
    }
  });
}

let start;
const timeOf = (sent) => start + (sent * 1000) / rate;

async function openTable(place) {
  const host = JSON.parse(await post("", "", { rules: "wfrp2", setup }));
  const seats = [host];
  for (const plays of [["Heinz"], [setup.casters.at(-1).name], []]) {
    const invitee = { role: plays[0] ? "player" : "spectator", plays };
    seats.push(JSON.parse(await post(`/${host.table}/seats`, host.token, invitee)));
  }
  await Promise.all(seats.map((seat) => listen(seat, (entry) => timeOf(entry * tables + place))));
  return seats[1];
}

const players = [];
while (players.length < tables) {
  const places = Array.from({ length: Math.min(20, tables - players.length) }, (_, place) => players.length + place);
  players.push(...(await Promise.all(places.map(openTable))));
}

const ms = (histogram, percent) => `${(histogram.percentile(percent) / 1000).toFixed(1)} ms`;
const megabytes = (bytes) => `${(bytes / 1e6).toFixed(0)} MB`;
const row = (...cells) => console.log(cells.map((cell) => `${cell}`.padStart(10)).join(""));
const sizes = [];

async function report(second) {
  const figures = [ms(recentDelays, 50), ms(recentDelays, 99), ms(recentDelays, 100)];
  recentDelays.reset();
  const { rss, heapUsed } = await usage();
  sizes.push(rss);
  row(second, ...figures, megabytes(rss), megabytes(heapUsed));
}

console.log(`${tables} tables, ${streams} streams and ${rate} commands a second, for ${seconds} s`);
row("Second", "Median", "99th", "Most", "Memory", "Heap");
const [total, before, ownBefore, refusals] = [rate * seconds, await usage({ collects: true }), process.cpuUsage(), []];
let done = 0;
const count = (reply) => (reply.startsWith('{"status":"done"') ? done++ : refusals.push(JSON.parse(reply).code));

// Open-loop: each command has its time, whatever became of the last, and its delay is counted from that time.
start = performance.now();
for (let sent = 0; sent < total; sent += 1) {
  while (performance.now() < timeOf(sent)) await sleep(1);
  ownDelays.record(microsecondsSince(timeOf(sent)));
  const { table, token } = players[sent % tables];
  post(`/${table}/commands`, token, { id: `${sent}`, after: Math.floor(sent / tables), command }).then(count);
  if (sent > 0 && sent % (rate * every) === 0) report(sent / rate);
}
while (done + refusals.length < total) await sleep(1);
const elapsed = (performance.now() - start) / 1000;
for (let tries = 0; tries < 50 && delays.count < done * LISTENERS; tries += 1) await sleep(100);
const own = process.cpuUsage(ownBefore);
await report(seconds);
const after = await usage({ collects: true });

// The first lines are left out, while the heap finds its size.
const growth = sizes.at(-1) / Math.max(...sizes.slice(0, Math.ceil(sizes.length / 3))) - 1;
const lost = done * LISTENERS - delays.count;
const isMet = !refusals.length && !lost && delays.percentile(99) < TARGET_MS * 1000 && growth < TARGET_GROWTH;
const each = (cpuMs) => `${(cpuMs / total).toFixed(2)} ms`;
console.log(`Rate reached         ${(done / elapsed).toFixed(1)} commands a second
Command to listener  median ${ms(delays, 50)}, 99th percentile ${ms(delays, 99)} (target: under ${TARGET_MS})
Sent late from here  median ${ms(ownDelays, 50)}, 99th percentile ${ms(ownDelays, 99)}, which those include
Refused or failed    ${[refusals.length, ...new Set(refusals)].join(" ")}
Never heard          ${lost} of ${done * LISTENERS}
CPU time a command   ${each(after.cpuMs - before.cpuMs)} in the server, and ${each((own.user + own.system) / 1000)} here
Server's memory      ${megabytes(after.peak)} at most. It grew ${(growth * 100).toFixed(1)}% after the first third (target: under ${TARGET_GROWTH * 100})
Its live objects     ${megabytes(before.heapUsed)} before the commands, and ${megabytes(after.heapUsed)} after
${isMet ? "The targets are met." : "A target is missed."}`);
await stop();
process.exit(isMet ? 0 : 1);
