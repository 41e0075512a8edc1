import { copyFileSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { RemoteSeat } from "../src/client/index.ts";
import { changedParts } from "../src/engine/data/patch.ts";
import { tableText } from "../src/engine/table/table-file.ts";
import { orThrow, Table } from "../src/index.ts";
import { catalogue } from "../src/rules/catalogue.ts";
import { wfrp2 } from "../src/rules/wfrp2/index.ts";
import { cli, scratch } from "./cli/terminal.ts";
import { hosting } from "./server/hosting.ts";

// These files stand for what users have stored. Never change or remake one: add another for a new version.
const STORED = "test/fixtures/stored";
const stored = (name) => JSON.parse(readFileSync(join(STORED, name), "utf8"));

/** An option that is newer than a file is added to it at its default, wherever the options are stored. */
const withOptions = (file, change) =>
  JSON.parse(JSON.stringify(file), (key, value) => (key === "options" ? change(value) : value));

test.each(catalogue)("a $id table of format 1 opens whole, plays on, and undoes to its start", async ({ id, load }) => {
  const [rules, file] = [await load(), stored(`${id}-v1.table.json`)];
  const table = orThrow(Table.load(rules, file));
  const expected = withOptions(file, (options) => rules.schemas.options.parse(options));
  expect(table.toJSON()).toMatchObject(file);
  expect(table.toJSON()).toEqual(expected);
  expect(table.log("gm").filter(({ sentences }) => sentences.length > 0)).toHaveLength(file.entries.length);
  expect(table.verify()).toBeNull();
  expect(table.play(table.unfinished?.command ?? table.legal("gm")[0]).status).toBe("done");
  while (table.standing !== null) orThrow(table.undo());
  expect({ state: table.state, options: table.options }).toEqual(expected.start);
});

test.each(catalogue)(
  "a $id table from before an option was added takes that option's default",
  async ({ id, load }) => {
    const [rules, file] = [await load(), stored(`${id}-v1.table.json`)];
    const usual = rules.schemas.options.parse({});
    const older = withOptions(file, (options) => changedParts(usual, options));
    expect(older.start.options).not.toEqual(file.start.options);
    const table = orThrow(Table.load(rules, older));
    expect(table.toJSON()).toMatchObject(file);
    expect(table.verify()).toBeNull();
  },
);

test("TB7: a table whose curse and spell named [Magic] before that meant anything verifies, and is told as it was", () => {
  const table = orThrow(Table.load(wfrp2, stored("../brackets-v1.table.json")));
  expect(table.verify()).toBeNull();
  expect(table.log("gm")[0].sentences).toEqual([
    "Ada casts Spark: 4 + 4 = 8, needing 8.",
    "Ada suffers a minor curse: the d100 shows 50. Blind for [Magic] rounds.",
  ]);
  orThrow(table.play({ type: "cast", caster: "Ada", spell: "Spark", dice: 2 }, { rolls: [[4, 4], 50] }));
  expect(table.log("gm")[1].sentences.join(" ")).toMatch(/Deals 1d10\+2 damage.*Blind for 2 rounds/);
  expect(table.verify()).toBeNull();
});

test("a table of format 2 opens whole, and keeps its settings through every kind of step", () => {
  const file = stored("wfrp2-v2.table.json");
  const table = orThrow(Table.load(wfrp2, file));
  expect(table.toJSON()).toMatchObject(file);
  expect(table.verify()).toBeNull();
  orThrow(table.play({ type: "next-round" }));
  orThrow(table.correct([{ op: "set", path: ["casters", 0, "magic"], value: 2 }]));
  orThrow(table.setHouseRules({ curses: false }));
  orThrow(table.undo());
  expect(JSON.parse(tableText(table.toJSON()))).toMatchObject({
    version: 2,
    settings: { name: "Tuesday: 1/2", realDice: true, realCards: false },
  });
});

test("a table with rulings, items and conditions opens whole, and undoes to its start", () => {
  const file = stored("wfrp2-v1-rulings.table.json");
  const table = orThrow(Table.load(wfrp2, file));
  expect(table.toJSON()).toMatchObject(file);
  expect(table.verify()).toBeNull();
  while (table.standing !== null) orThrow(table.undo());
  expect(table.state).toEqual(file.start.state);
});

test("the command line keeps the settings of a table that it saves again", async () => {
  const file = scratch("kept.table.json", readFileSync(join(STORED, "wfrp2-v2.table.json"), "utf8"));
  await cli("import examples/spells.csv --rules wfrp2 --caster Horst --into", file);
  const { settings, entries } = JSON.parse(readFileSync(file, "utf8"));
  expect(entries).toHaveLength(3);
  expect(settings).toEqual(stored("wfrp2-v2.table.json").settings);
});

test.each([1, 2, 3])("a database of schema %i opens whole, and every seat is sent what it was", async (version) => {
  const folder = scratch("data");
  mkdirSync(folder);
  copyFileSync(join(STORED, `server-v${version}.db`), join(folder, "spellwright.db"));
  const { url } = await hosting({}, folder);
  const { seats, repeat } = stored(`server-v${version}.json`);
  for (const { ticket, sight, exported } of seats) {
    const seat = new RemoteSeat(url, ticket);
    expect(await seat.sight()).toMatchObject(sight);
    expect(await seat.export()).toMatchObject(exported);
  }
  const [seat, { giving, reply }] = [new RemoteSeat(url, repeat.ticket), repeat];
  expect(await seat.play(giving)).toEqual(reply);
  expect(await seat.play({ command: giving.command, after: (await seat.sight()).length })).toMatchObject({
    status: "done",
  });
});
