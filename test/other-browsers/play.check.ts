import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { RemoteSeat, share } from "../../dist/client/index.js";
import { orThrow } from "../../dist/index.js";
import { serve } from "../browser/serve.ts";
import { BROWSERS, launch, patiently } from "./browsers.ts";

const LATEST = ".entries li";

/** Each party's tile, its button for a cast, and what the log then says. */
const GAMES = [
  ["The Casting Roll", /^2 dice/, /Heinz .* needing 14|all ones/i],
  ["Rituals and quickening", /Cast/, /casts|fails/],
  ["Reagents", /Cast/, /casts|fails/],
  ["Magic Dice", /^1 die/, /Maud casts/],
];

describe.each(Object.keys(BROWSERS))("in %s", (name) => {
  const data = mkdtempSync(join(tmpdir(), "spellwright-"));
  let [server, page] = [];
  beforeAll(async () => {
    server = await serve(data);
    page = await launch(BROWSERS[name]);
  });
  afterEach(async () => expect(await page.faults()).toEqual([]));
  afterAll(async () => {
    await Promise.all([page?.quit(), server.stop()]);
    rmSync(data, { recursive: true });
  });

  const shows = (selector, text) => patiently(async () => expect(await page.text(selector)).toMatch(text));

  async function start(title, taps) {
    await page.open(server.address);
    await page.tap(new RegExp(title), "button.tile");
    for (const control of taps) await page.tap(control);
  }

  async function outlastsReload() {
    const told = await page.text(`${LATEST} .sentence`);
    await page.reload();
    await shows(`${LATEST} .sentence`, told);
  }

  test.each(GAMES)("%s shows its odds, plays a cast, and outlasts a reload", async (title, cast, told) => {
    await start(title, [/^Start with the samples/]);
    await shows(".act .figures", /\d/);
    await page.tap(cast, ".act");
    await shows(LATEST, told);
    await outlastsReload();
  });

  test("the duel deals its cards, plays a step from a hand, and outlasts a reload", async () => {
    await start("The card duel", [/^Roll the winds/]);
    await shows(LATEST, /winds/i);
    await page.tap(/^(Cast with|End the phase)/);
    await shows(`${LATEST} .number`, /^2$/);
    await outlastsReload();
  });

  test("a spreadsheet is imported, and its spells are given to a caster", async () => {
    await start("The Casting Roll", [/^Start with the samples/, /^Give spells/, /^Import/]);
    await page.type("dialog[open] input[type=file]", resolve("examples/spells.csv"));
    await page.tap(/^Import 3 spells/);
    await page.tap(/^Give 3 spells/);
    await shows(`${LATEST} .number`, /^1$/);
    await outlastsReload();
  });

  test("a step at a shared table reaches the server, and another's is heard of", async () => {
    const host = orThrow(await share(server.address, { rules: "magic-dice" }));
    const seat = new RemoteSeat(server.address, host);
    const player = orThrow(await seat.invite({ role: "player", plays: ["Maud"] }));
    await page.open(`${server.address}#/join/${player.table}/${player.token}`);
    await page.tap(/^1 die/, ".act");
    await shows(LATEST, /Maud casts/);
    orThrow(await seat.ask({ after: 1, request: { type: "undo" } }));
    await shows(LATEST, /Step 1 is undone/);
  });
});
