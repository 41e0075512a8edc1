import { copyFileSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { RemoteSeat } from "../../src/client/index.ts";
import { Store } from "../../src/server/storage/store.ts";
import { scratch } from "../cli/terminal.ts";
import { eventually, finding, hosting, seatsAt } from "./hosting.ts";

beforeEach(() => {
  vi.useFakeTimers({ toFake: ["Date"], now: new Date("2030-01-01T12:00Z") });
  vi.spyOn(console, "log").mockImplementation(() => {});
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

async function serving(age, folder?) {
  const server = await hosting({}, folder, [], { age });
  const { register } = new Store(server.database);
  /** Lets the time pass, and gives how many tables are left. */
  async function leftOn(date) {
    await server.upkeep.round();
    vi.setSystemTime(new Date(`${date}T12:00Z`));
    await server.upkeep.round();
    return register.list().length;
  }
  return { ...server, register, leftOn };
}

/** A server with one table, whose seat has been shown the date. */
async function shown(age) {
  const server = await serving(age);
  const [host] = await seatsAt(server.url, { rules: "wfrp2" });
  const { keptUntil } = await host.sight();
  vi.setSystemTime(Date.now() + 1000);
  return { ...server, host, keptUntil };
}

test("with no age, no date is shown and nothing is removed, but use is recorded", async () => {
  const { host, keptUntil, leftOn, register, upkeep } = await shown(undefined);
  expect([keptUntil, await leftOn("2040-01-01")]).toEqual([undefined, 1]);
  await host.play({ after: 0, command: finding });
  await upkeep.round();
  expect(register.list()).toMatchObject([{ used: Date.now(), keptUntil: null }]);
});

test("a table is removed once the date that it showed is over everywhere", async () => {
  const { host, keptUntil, leftOn } = await shown(30);
  expect([keptUntil, await leftOn("2030-02-01"), await leftOn("2030-02-02")]).toEqual(["2030-01-31", 1, 0]);
  expect((await host.sight()).code).toBe("no-such-table");
});

test("a command puts the date off, even at the last moment", async () => {
  const { host, leftOn } = await shown(30);
  await leftOn("2030-02-01");
  vi.setSystemTime(new Date("2030-02-02T00:00Z"));
  await host.play({ after: 0, command: finding });
  vi.setSystemTime(Date.now() + 1000);
  expect([await leftOn("2030-03-05"), await leftOn("2030-03-06")]).toEqual([1, 0]);
});

test("a table that is followed is kept, and its seats are told each new date", async () => {
  const { host, leftOn } = await shown(30);
  let last = {};
  const watch = host.watch({ onNews: ({ sight }) => (last = sight) });
  onTestFinished(() => watch.stop());
  await eventually(() => expect(last.keptUntil).toBe("2030-01-31"));
  expect(await leftOn("2030-06-01")).toBe(1);
  await host.play({ after: 0, command: finding });
  await eventually(() => expect(last).toMatchObject({ length: 1, keptUntil: "2030-07-01" }));
});

test.each([
  [2, 1],
  [3, 0],
])("of a database of schema %i, %i table is left when only those that showed a date go", async (version, left) => {
  const folder = scratch("data");
  mkdirSync(folder);
  copyFileSync(`test/fixtures/stored/server-v${version}.db`, join(folder, "spellwright.db"));
  const { url, leftOn } = await serving(30, folder);
  expect(await leftOn("2030-01-09")).toBe(1);
  expect(await leftOn("2040-01-01")).toBe(left);
  const { ticket } = JSON.parse(readFileSync(`test/fixtures/stored/server-v${version}.json`, "utf8")).repeat;
  expect((await new RemoteSeat(url, ticket).sight()).keptUntil).toBe(left ? "2040-01-31" : undefined);
});

test.each([
  ["shortened", [1], "2030-02-01", "2030-02-02"],
  ["lengthened", [59], "2030-03-02", "2030-03-03"],
  ["turned off and on", [undefined, 30], "2040-01-01", undefined],
])("when the age is %s, no table goes sooner than was said", async (_, ages, kept, gone) => {
  let server = await shown(30);
  for (const age of ages) {
    await server.stop();
    server = await serving(age, server.folder);
  }
  expect(await server.leftOn(kept)).toBe(1);
  if (gone) expect(await server.leftOn(gone)).toBe(0);
});
