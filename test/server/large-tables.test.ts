import { afterEach, expect, test, vi } from "vitest";
import { weighEach } from "../../src/analysis/live.ts";
import { secureRandom } from "../../src/chance/random.ts";
import { RemoteSeat, share } from "../../src/client/index.ts";
import { orThrow } from "../../src/engine/data/refusal.ts";
import { Table } from "../../src/engine/table/table.ts";
import { wfrp2 } from "../../src/rules/wfrp2/index.ts";
import { wyrd } from "../../src/rules/wyrd/index.ts";
import { Store } from "../../src/server/storage/store.ts";
import { Turns } from "../../src/server/turns.ts";
import { Helpers } from "../../src/server/workers/helpers.ts";
import { cast, eventually, hosting, listenTo, seatsAt } from "./hosting.ts";

// The server runs in this process and its helpers do not, so a spy counts only what would hold up other tables.

afterEach(() => vi.restoreAllMocks());

const setup = { casters: wfrp2.starter.setup.casters.map((caster) => ({ ...caster, fortunePoints: 0 })) };
const long = orThrow(Table.start(wfrp2, { setup }));
while (long.length < 2500) long.play(cast);
const rowsIn = (database) =>
  ["tables", "entries"].map((name) => database.prepare(`SELECT count(*) FROM ${name}`).raw().get()[0]);

test("a long log is uploaded, opened, exported and removed without the main thread reading it", async () => {
  const log = long.log("spectator");
  const [read, told, transacted] = [
    vi.spyOn(Store.prototype, "entry"),
    vi.spyOn(wfrp2, "narrate"),
    vi.spyOn(Store.prototype, "transact"),
  ];
  const first = await hosting();
  const seats = await seatsAt(first.url, { file: long.toJSON() }, []);
  expect(transacted.mock.calls.length).toBeGreaterThan(5);
  await first.stop();
  const { url, database } = await hosting({}, first.folder);
  const [host, watcher] = seats.map(({ card }) => new RemoteSeat(url, card));
  expect(await host.export()).toEqual(long.toJSON());
  expect((await watcher.export()).log).toEqual(log);
  expect([read.mock.calls.length, told.mock.calls.length]).toEqual([0, 0]);
  transacted.mockClear();
  await host.remove();
  expect([transacted.mock.calls.length, ...rowsIn(database)]).toEqual([3, 0, 0]);
});

test("a command is told once for all who hear it alike, reads no entry, and leaves nothing in memory", async () => {
  const { url, rooms } = await hosting();
  const seats = await seatsAt(url, { rules: "wfrp2", setup }, ["Heinz"], [], []);
  const heard = seats.map(({ card }) => listenTo(url, card));
  await eventually(() => expect(heard.map((messages) => messages().length)).toEqual([1, 1, 1, 1]));
  const spies = [vi.spyOn(Store.prototype, "entry"), vi.spyOn(Helpers.prototype, "send")];
  const told = vi.spyOn(wfrp2, "narrate");
  let events = 0;
  for (let after = 0; after < 40; after += 1)
    events += (await seats[1].play({ after, command: cast })).told.events.length;
  await eventually(() => expect(heard.map((messages) => messages().length)).toEqual([41, 41, 41, 41]));
  // The other telling is the sender's reply.
  expect([...spies, told].map(({ mock }) => mock.calls.length)).toEqual([0, 0, 2 * events]);
  const { table } = (await rooms.room(seats[0].card.table)).hosted;
  expect([table.summary.index.breaks, table.log("gm").length, spies[0].mock.calls.length]).toEqual([[], 40, 39]);
});

test("helpers list the commands of a table with many spells and correct it, and its seats hear", async () => {
  const spells = Array.from({ length: 1000 }, (_, place) => ({ name: `Spell ${place}`, kind: "combat-rite" }));
  const opening = { setup: { casters: [{ name: "Ash", wyrd: 3, spells }] } };
  const own = orThrow(Table.start(wyrd, opening));
  const commands = own.legal("gm");
  const [applied, checked] = [vi.spyOn(wyrd, "apply"), vi.spyOn(wyrd.schemas.state, "safeParse")];
  const { url, rooms } = await hosting();
  const [host, player] = await seatsAt(url, { rules: "wyrd", ...opening }, ["Ash"]);
  const lastSpell = async () => (await rooms.room(host.card.table)).hosted.table.state.casters[0].spells.at(-1);
  const untouched = await lastSpell();
  const heard = listenTo(url, player.card);
  expect(await host.legal()).toEqual(commands);
  const corrections = [{ op: "remove", path: ["casters", "Ash", "spells", "Spell 0"] }];
  const { request } = await player.ask({ after: 0, request: { type: "correct", corrections } });
  const agreeing = { id: "a", after: 0, request, agrees: true };
  expect(await host.answer(agreeing)).toEqual(await host.answer(agreeing));
  await host.ask({ after: 1, request: { type: "undo" } });
  await host.ask({ after: 2, request: { type: "redo" } });
  await eventually(() => expect(heard().at(-1)).toMatch(/^id: 3\n.*"redoes":1/s));
  expect([applied, checked].map(({ mock }) => mock.calls.length)).toEqual([0, 0]);
  expect(await lastSpell()).toBe(untouched);
  own.correct(corrections);
  expect((await host.sight()).known.state).toEqual(own.state);
});

test("a command that is given up after its roll is done by a helper on the same dice", async () => {
  const table = Table.start(wfrp2);
  const path = ["casters", 0, "spells", 0, "description"];
  while (table.length < 60) table.correct([{ op: "set", path, value: `${table.length}`.padEnd(9000, "a") }]);
  const [host] = await seatsAt((await hosting()).url, { file: table.toJSON() });
  // The first step at an uploaded table goes on to read its last entries.
  const faces = [3, 9];
  const [rolled, sent] = [vi.spyOn(secureRandom, "face"), vi.spyOn(Helpers.prototype, "send")];
  rolled.mockImplementation(() => faces[rolled.mock.calls.length - 1]);
  const { told } = await host.play({ after: 60, command: cast });
  expect([sent.mock.calls.length, told.rolls.flatMap((roll) => roll.faces)]).toEqual([1, faces]);
});

test("a list's odds stop looking at the table once their budget is spent", () => {
  const table = Table.start(wyrd);
  const [commands, forecast] = [table.legal("gm"), vi.spyOn(wyrd, "forecast")];
  const codes = weighEach(table, commands, { budget: 1 }).map(({ code }) => code);
  expect([codes, forecast.mock.calls.length]).toEqual([commands.map(() => "too-much-work"), 1]);
});

test("a page of large entries is given up early, and a helper tells it", async () => {
  const table = Table.start(wfrp2);
  const path = ["casters", 0, "spells", 0, "description"];
  while (table.length < 60) table.correct([{ op: "set", path, value: `${table.length}`.padEnd(9000, "a") }]);
  const [host] = await seatsAt((await hosting()).url, { file: table.toJSON() });
  const read = vi.spyOn(Store.prototype, "entry");
  expect(await host.log()).toEqual(table.log("gm"));
  expect(read.mock.calls.length).toBeLessThan(20);
});

test("nothing is left of a long table that could not be stored, or whose removal was cut short", async () => {
  vi.spyOn(console, "error").mockImplementation(() => {});
  const { url, database, folder, stop } = await hosting();
  const jam = (when) => database.exec(`CREATE TRIGGER jam BEFORE ${when} BEGIN SELECT raise(FAIL, 'jammed'); END`);
  jam("INSERT ON entries WHEN new.number = 2400");
  expect([(await share(url, { file: long.toJSON() })).code, ...rowsIn(database)]).toEqual(["not-stored", 0, 0]);
  database.exec("DROP TRIGGER jam");
  await seatsAt(url, { rules: "wfrp2" });
  const [host] = await seatsAt(url, { file: long.toJSON() });
  jam("DELETE ON entries WHEN old.number = 1");
  expect([(await host.remove()).status, (await host.sight()).code]).toEqual(["removed", "no-such-table"]);
  expect(rowsIn(database)).toEqual([2, 2000]);
  database.exec("DROP TRIGGER jam");
  await stop();
  const again = await hosting({}, folder);
  await eventually(() => expect(rowsIn(again.database)).toEqual([1, 0]));
});

test("damage that a helper finds is reported as damage", async () => {
  vi.spyOn(console, "error").mockImplementation(() => {});
  const { url, database, rooms } = await hosting({ idleSeconds: 0 });
  const [host] = await seatsAt(url, { file: long.toJSON() });
  database.exec("UPDATE entries SET entry = '{' WHERE number = 2222");
  rooms.tend();
  expect([(await host.sight()).code, (await host.remove()).status]).toEqual(["table-damaged", "removed"]);
});

test("a table with much to do keeps its order, and lets another go first", async () => {
  const [turns, done] = [new Turns(), []];
  const busy = [1, 2, 3].map((job) => turns.take("busy", () => done.push(job)));
  await Promise.all([...busy, new Promise(setImmediate).then(() => turns.take("other", () => done.push("other")))]);
  expect(done).toEqual([1, "other", 2, 3]);
});
