import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, copyFileSync, mkdirSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { describe, expect, onTestFinished, test } from "vitest";
import { RemoteSeat } from "../../src/client/index.ts";
import { Desk } from "../../src/server/owner/desk.ts";
import { eventually, finding, hosting, seatsAt } from "../server/hosting.ts";
import { cli, scratch } from "./terminal.ts";

const party = { rules: "wfrp2", name: "Tuesday" };

/** In a process of its own, as it is beside a real server. */
async function tables(folder, ...words) {
  const line = ["dist/cli/main.js", "tables", ...words, "--data", folder, "--json"];
  return JSON.parse((await promisify(execFile)(process.execPath, line)).stdout);
}

function rowsOf(database) {
  const names = ["tables", "standings", "entries", "receipts", "uses", "orders"];
  return names.map((name) => database.prepare(`SELECT count(*) FROM ${name}`).raw().get()[0]);
}

function watched(seat) {
  const seen = { length: -1, end: undefined };
  const watch = seat.watch({
    onNews: ({ sight }) => (seen.length = sight.length),
    onEnd: ({ code }) => (seen.end = code),
  });
  onTestFinished(() => watch.stop());
  return seen;
}

/** Gives commands until it is refused or told to stop, and counts those that were acknowledged. */
async function playOn(seat, goesOn = () => true) {
  for (let after = 0; ; after += 1) {
    const reply = goesOn() ? await seat.play({ after, command: finding }) : { code: null };
    if (!reply.told) return { played: after, code: reply.code };
  }
}

describe("while a table is played", () => {
  const busy = { callsPerSeat: 1e6 };

  test("a new host link works at once, the old one stops, and the players lose nothing", async () => {
    const { url, folder } = await hosting(busy);
    const [host, player] = await seatsAt(url, party, ["Heinz"]);
    const [old, other] = [watched(host), watched(player)];
    let isDone = false;
    const playing = playOn(player, () => !isDone);
    const made = await tables(folder, "host", host.card.table, "--address", "https://magic.example.com/magic");
    expect(made.link).toBe(`https://magic.example.com/magic/#/join/${host.card.table}/${made.token}`);
    const renewed = new RemoteSeat(url, made);
    expect([(await host.sight()).code, (await renewed.sight()).seat.role]).toEqual(["bad-token", "host"]);
    isDone = true;
    const { played, code } = await playing;
    await renewed.configure({ name: "Written again" });
    expect([code, (await renewed.sight()).length, (await host.sight()).code]).toEqual([null, played, "bad-token"]);
    await eventually(() => expect([old.end, other]).toEqual(["bad-token", { length: played, end: undefined }]));
  });

  test("a removal ends its streams, and nothing of it is written again", async () => {
    const { url, folder, database, upkeep } = await hosting(busy, undefined, [], { age: 30 });
    const [host] = await seatsAt(url, party);
    const [seen, playing] = [watched(host), playOn(host)];
    await tables(folder, "remove", host.card.table);
    expect([(await host.sight()).code, (await playing).code]).toEqual(["no-such-table", "no-such-table"]);
    await upkeep.round();
    await eventually(() => expect([seen.end, rowsOf(database)]).toEqual(["no-such-table", [0, 0, 0, 0, 0, 0]]));
  });
});

test("with the server stopped, tables are listed, given a new link and removed", async () => {
  const { url, folder, stop } = await hosting();
  const [[gone], [kept]] = [await seatsAt(url, { rules: "wyrd" }), await seatsAt(url, party)];
  await stop();
  const { stdout } = await cli("tables --data", folder);
  expect(stdout).toMatch(
    new RegExp(`^${kept.card.table} +Tuesday +wfrp2 +1 +\\d+ kB +\\d{4}-\\d\\d-\\d\\d \\d\\d:\\d\\d$`, "m"),
  );
  const made = await tables(folder, "host", kept.card.table, "--address", "https://a.example/magic/index.html#/lab");
  expect(made.link).toBe(`https://a.example/magic/#/join/${kept.card.table}/${made.token}`);
  await tables(folder, "remove", gone.card.table);
  const again = await hosting({}, folder);
  const sights = await Promise.all([made, kept.card, gone.card].map((card) => new RemoteSeat(again.url, card).sight()));
  expect(sights.map(({ code }) => code)).toEqual([undefined, "bad-token", "no-such-table"]);
  expect(rowsOf(again.database)).toEqual([1, 1, 0, 0, 1, 0]);
});

test("a tool that finds another at work, and no server, makes its change once that one is done", async () => {
  const { url, folder, stop } = await hosting();
  const [[gone], [kept]] = [await seatsAt(url, party), await seatsAt(url, party)];
  await stop();
  const [first, second, third] = [new Desk(folder), new Desk(folder), new Desk(folder)];
  const changes = Promise.all([
    second.rehost(kept.card.table).finally(() => second.close()),
    third.remove(gone.card.table).finally(() => third.close()),
  ]);
  first.close();
  const [token] = await changes;
  const again = await hosting({}, folder);
  const sights = await Promise.all(
    [{ ...kept.card, token }, gone.card].map((card) => new RemoteSeat(again.url, card).sight()),
  );
  expect(sights.map(({ code }) => code)).toEqual([undefined, "no-such-table"]);
});

test("an order that was left waiting does not undo a later one", async () => {
  const { url, folder, database, stop } = await hosting();
  const [{ card }] = await seatsAt(url, party);
  const stopped = stop();
  database.prepare("INSERT INTO orders VALUES (NULL, ?, 'lost')").run(card.table);
  await stopped;
  const made = await tables(folder, "host", card.table);
  const again = await hosting({}, folder);
  expect(rowsOf(again.database).at(-1)).toBe(0);
  expect((await new RemoteSeat(again.url, made).sight()).seat.role).toBe("host");
});

test("a damaged table is listed and removed, and gets no link", async () => {
  const { url, folder, database } = await hosting();
  const [{ card }] = await seatsAt(url, party);
  database.exec("UPDATE tables SET head = CAST(x'ff' AS TEXT); UPDATE standings SET terms = '{'");
  expect((await tables(folder)).tables).toMatchObject([{ id: card.table, name: null, rules: null }]);
  await expect(tables(folder, "host", card.table)).rejects.toThrow("Its seats are damaged");
  await tables(folder, "remove", card.table);
  expect(await tables(folder)).toEqual({ tables: [] });
});

test("a table of an older database has no last use yet", async () => {
  const folder = scratch("data");
  mkdirSync(folder);
  copyFileSync("test/fixtures/stored/server-v2.db", join(folder, "spellwright.db"));
  expect((await cli("tables --data", folder)).stdout).toMatch(/wfrp2 .* not recorded/);
});

test("the list says that a table with no date is not removed for its age", async () => {
  const { url, folder, stop } = await hosting({}, undefined, [], { age: 30 });
  const [[shown], [unseen]] = [await seatsAt(url, party), await seatsAt(url, party)];
  const { keptUntil } = await shown.sight();
  await stop();
  const { stdout } = await cli("tables --data", folder);
  expect(stdout).toMatch(new RegExp(`^${shown.card.table} .* ${keptUntil}$`, "m"));
  expect(stdout).toMatch(new RegExp(`^${unseen.card.table} .* you remove it$`, "m"));
});

test("a server with an age says at its start which tables it will keep", async () => {
  const flags = ["--port", "0", "--data", scratch("data"), "--remove-after", "30"];
  const server = spawn(process.execPath, ["dist/cli/main.js", "serve", ...flags]);
  const [output] = await once(server.stdout, "data");
  server.kill();
  await once(server, "exit");
  expect(`${output}`).toMatch(/30 days is removed\.\nOne that no seat has opened .* kept until you remove it/);
});

test.runIf(process.getuid?.() === 0)("root leaves no file that the server's own user cannot write", async () => {
  const folder = scratch("data");
  mkdirSync(folder);
  copyFileSync("test/fixtures/stored/server-v3.db", join(folder, "spellwright.db"));
  for (const path of [folder, join(folder, "spellwright.db")]) chownSync(path, 65_534, 65_534);
  await tables(folder);
  expect(readdirSync(folder).filter((name) => statSync(join(folder, name)).uid === 0)).toEqual([]);
});

test("a wrong folder, id or address is named, and an id may look like a flag", async () => {
  const { folder, stop } = await hosting();
  await stop();
  for (const [line, data, named] of [
    ["tables", scratch("none"), "holds no spellwright.db"],
    ["tables remove -V1StGXR8_Z5jdHi", folder, 'no table with the id "-V1StGXR8_Z5jdHi"'],
    ["tables host x --address magic.example.com", folder, "--address: Must be"],
    ["tables remvoe x", folder, "error:"],
  ])
    expect(await cli(`${line} --data`, data)).toMatchObject({ status: 2, stderr: expect.stringContaining(named) });
});
