import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { orThrow, Table } from "../../dist/index.js";
import { wfrp2 } from "../../dist/rules/wfrp2/index.js";
import {
  button,
  enter,
  expect,
  expectAccessible,
  importFile,
  latest,
  pick,
  startTable,
  switchToRealDice,
  tap,
  test,
} from "./app.ts";

const start = (page) => startTable(page, "The Casting Roll");
const steps = (page) => page.locator(".entries li");

async function exported(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), tap(page, name)]);
  return download.path();
}

const exportedFile = async (page, name) => JSON.parse(readFileSync(await exported(page, name), "utf8"));

test("a reload in the middle of a cast keeps the roll, which can only be finished or abandoned in the log", async ({
  page,
}) => {
  await start(page);
  await switchToRealDice(page);
  await pick(page, "Altronia");
  await pick(page, "Cinder Dart");
  await tap(page, "2 dice");
  await expectAccessible(page);
  await enter(page, "Casting Roll", 9, 9);
  await expect(page.getByRole("dialog", { name: "Curse" })).toBeVisible();
  await page.reload();
  await expect(page.getByRole("img", { name: "Casting Roll: 9, 9" })).toBeVisible();
  await expectAccessible(page);
  await tap(page, "Close");
  await tap(page, "Go on");
  await tap(page, "Roll for me");
  await expect(latest(page)).toContainText("Altronia casts Cinder Dart: 9 + 9 = 18");
  await expect(page.getByRole("radio", { name: "Cinder Dart" })).toBeChecked();

  await tap(page, "2 dice");
  await enter(page, "Casting Roll", 2, 2);
  await tap(page, "Abandon");
  await expect(latest(page)).toContainText("is abandoned after Casting Roll (2, 2)");
});

test("two tabs follow each other", async ({ page, context }) => {
  await start(page);
  const other = await context.newPage();
  await other.goto(page.url());
  await tap(other, "Start combat");
  await tap(page, "Next round");
  await expect(steps(other)).toHaveText([/A new round begins/, /Combat starts/]);
});

test("two tabs that change different house rules keep both", async ({ page, context }) => {
  await startTable(page, "Rituals and quickening");
  const other = await context.newPage();
  await other.goto(page.url());
  for (const tab of [page, other]) {
    await tap(tab, "Table menu");
    await tap(tab, "House rules");
  }
  await page.getByLabel("Check dice").fill("3");
  await tap(page, "Save");
  await expect(latest(other)).toContainText("Check dice: 3.");
  await other.getByLabel("Usual difficulty").fill("9");
  await tap(other, "Save");
  await expect(latest(page)).toContainText("The house rules change. Usual difficulty: 9.");
});

test("a tab that has not heard of another's step does not overwrite it", async ({ page, context }) => {
  await context.addInitScript(() => {
    BroadcastChannel.prototype.postMessage = () => {};
  });
  await start(page);
  const other = await context.newPage();
  await other.goto(page.url());
  await tap(other, "Start combat");
  await expect(latest(other)).toContainText("Combat starts");
  await tap(page, "2 dice");
  await expect(page.getByRole("alert")).toContainText("changed in another tab");
  await page.reload();
  await expect(steps(page)).toHaveText([/Combat starts/]);
});

test("an export verifies on the command line, and imports as a new table with its name and dice", async ({ page }) => {
  await start(page);
  await tap(page, "Start combat");
  await tap(page, "2 dice");
  await expect(latest(page)).toContainText("Earth Gate");
  const story = await steps(page).allTextContents();
  await switchToRealDice(page);
  await tap(page, "Table menu");
  await page.getByLabel("Name").fill("Tuesday: 1/2");
  await expect(page.locator("h1")).toHaveText("Tuesday: 1/2");
  await expectAccessible(page);
  const file = await exported(page, "Export");
  expect(spawnSync(process.execPath, ["dist/cli/main.js", "verify", file]).status).toBe(0);

  await page.goto("./");
  await importFile(page, "Download.table.json", `\uFEFF${readFileSync(file, "utf8")}`);
  await expect(page.getByRole("heading", { name: "Tuesday: 1/2 2" })).toBeVisible();
  await expect(page.getByRole("checkbox", { name: "Real dice" })).toBeChecked();
  await expect(steps(page)).toHaveText(story);
});

test("a bad file is refused with its cause, in view, and adds nothing", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 500 });
  await page.goto("./");
  for (const [text, cause] of [
    ["spells: []", "not a saved table"],
    ["spells: []", "not a saved table"],
    ['{"format":"spellwright-table","version":3}', "newer Spellwright"],
  ]) {
    await page.getByText("Import a table").scrollIntoViewIfNeeded();
    await importFile(page, "Bad.json", text);
    await expect(page.getByRole("alert")).toContainText(cause);
    await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
  }
  await expect(page.getByText("Your tables")).toBeHidden();
});

test("deleting a table asks first", async ({ page }) => {
  await start(page);
  await page.getByRole("link", { name: "All tables" }).click();
  await expectAccessible(page);
  await tap(page, "Delete The Casting Roll");
  await expectAccessible(page);
  await tap(page, "Keep it");
  await tap(page, "Delete The Casting Roll");
  await tap(page, /^Delete$/);
  await expect(page.getByText("Your tables")).toBeHidden();
  await page.reload();
  await expect(button(page, "The Casting Roll")).toHaveCount(1);
});

for (const isHeard of [true, false]) {
  test(`a table deleted in one tab stays deleted in another that ${isHeard ? "hears" : "misses"} it`, async ({
    page,
    context,
  }) => {
    await start(page);
    const other = await context.newPage();
    await other.goto("./");
    if (!isHeard) await other.evaluate("BroadcastChannel.prototype.postMessage = () => {}; null");
    await tap(other, "Delete The Casting Roll");
    await tap(other, /^Delete$/);
    await expect(other.getByText("Your tables")).toBeHidden();
    if (isHeard) await expect(page.getByText("deleted in another tab")).toBeVisible();
    await tap(page, "Start combat");
    await expect(page.getByRole("alert")).toContainText(["deleted in another tab", "cannot be changed"]);
    expect(JSON.parse(readFileSync(await exported(page, "Export"), "utf8")).entries).toEqual([]);
    await page.getByRole("link", { name: "All tables" }).click();
    await expect(page.getByText("Start a table")).toBeVisible();
    await expect(page.getByText("Your tables")).toBeHidden();
  });
}

test("when storage is full the app says so, offers an export, and catches up later", async ({ page }) => {
  await start(page);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.isFull = true;
    IDBObjectStore.prototype.put = function (...given) {
      if (window.isFull) throw new DOMException("Full", "QuotaExceededError");
      return put.apply(this, given);
    };
  });
  await tap(page, "Start combat");
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await expectAccessible(page);
  expect(JSON.parse(readFileSync(await exported(page, "Export"), "utf8")).entries).toHaveLength(1);

  await page.evaluate("window.isFull = false");
  await tap(page, "Next round");
  await expect(page.getByRole("alert")).toBeHidden();
  await page.reload();
  await expect(steps(page)).toHaveCount(2);
});

test("a write that stops after its entries and head leaves the stored table as it was", async ({ page }) => {
  await start(page);
  await page.reload();
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...given) {
      if (this.name === "tables") throw new DOMException("Too large", "UnknownError");
      return put.apply(this, given);
    };
  });
  await tap(page, "Start combat");
  await expect(page.getByRole("alert")).toContainText("Not saved");
  const other = await page.context().newPage();
  await other.goto("./");
  const file = await exportedFile(other, "Export The Casting Roll");
  expect([file.entries, file.state]).toEqual([[], file.start.state]);
});

test("with no storage at all, a table can still be played and exported", async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Denied", "SecurityError");
    };
  });
  await start(page);
  await tap(page, "2 dice");
  await expect(latest(page)).toContainText("Earth Gate");
  await page.getByRole("link", { name: "All tables" }).click();
  await expect(page.getByRole("alert")).toContainText("storage is unavailable");
  expect(JSON.parse(readFileSync(await exported(page, "Export The Casting Roll"), "utf8")).entries).toHaveLength(1);
});

test("a stored table that will not open is left alone, and can be exported", async ({ page }) => {
  await start(page);
  await page.evaluate(async () => {
    const settled = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const heads = (await settled(indexedDB.open("spellwright"))).transaction("heads", "readwrite").objectStore("heads");
    const [[id], [head]] = [await settled(heads.getAllKeys()), await settled(heads.getAll())];
    await settled(heads.put(JSON.stringify({ ...JSON.parse(head), version: 9 }), id));
  });
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("newer Spellwright");
  await expectAccessible(page);
  await page.getByRole("link", { name: "All tables" }).click();
  expect(JSON.parse(readFileSync(await exported(page, "Export The Casting Roll"), "utf8")).version).toBe(9);
});

/** Puts a dump of a database back. Each stands for what users have stored: never change or remake one. */
async function restore(page, version) {
  const dump = JSON.parse(readFileSync(`test/fixtures/stored/browser-v${version}.json`, "utf8"));
  // A page of the app's origin that is not the app, which would create the database itself.
  await page.route("**/blank", (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await page.goto("./blank");
  await page.evaluate(async ({ name, version, stores }) => {
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = () => {
      for (const [storeName, { keyPath, records }] of Object.entries(stores)) {
        const store = opening.result.createObjectStore(storeName, { keyPath });
        for (const { key, value } of records) store.put(value, key);
      }
    };
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    opening.result.close();
  }, dump);
  await page.goto("./");
  return dump.stores;
}

test("a browser's database of version 1 opens whole", async ({ page }) => {
  const { tables, entries, seats } = await restore(page, 1);
  for (const { value: table } of tables.records) {
    const log = entries.records.filter(({ key }) => key[0] === table.id).map(({ value }) => value);
    const file = JSON.parse(readFileSync(await exported(page, `Export ${table.name}`), "utf8"));
    const { name, realDice, realCards } = table;
    expect(file).toEqual({ ...table.head, version: 2, settings: { name, realDice, realCards }, entries: log });
  }
  await page.getByRole("link", { name: "Tuesday" }).click();
  await enter(page, "Curse", 0, 7);
  await expect(steps(page)).toHaveText([/Candle Thief: 9 \+ 9/, /Step 2 is undone/, /undone/, /Mud Boots/]);
  await expect(page.getByRole("checkbox", { name: "Real dice" })).toBeChecked();

  await page.goBack();
  await page.getByRole("link", { name: "Duel" }).click();
  await expect(page.getByRole("heading", { name: "Ashmark's hand" })).toBeVisible();

  await page.goto("./#/spells/wfrp2");
  await expect(page.locator("summary b")).toHaveText(["Mathilde", "Candle Thief", "Mud Boots"]);

  // The seat's server is long gone, so the request is left unanswered.
  const [{ value: seat }] = seats.records;
  await page.route("**/api/**", () => {});
  await page.goto("./#/");
  const asking = page.waitForRequest(`**/api/tables/${seat.table}/**`);
  await page.getByRole("link", { name: "Friday You are the host" }).click();
  expect((await asking).headers().authorization).toBe(`Bearer ${seat.token}`);
});

test("a table of version 1 is moved by its next step, and loses nothing", async ({ page }) => {
  await restore(page, 1);
  const before = orThrow(Table.load(wfrp2, await exportedFile(page, "Export Tuesday"))).toJSON();
  await page.getByRole("link", { name: "Tuesday" }).click();
  await enter(page, "Curse", 0, 7);
  await expect(steps(page)).toHaveCount(4);
  await page.goto("./");
  const after = await exportedFile(page, "Export Tuesday");
  expect(after).toEqual({
    ...before,
    entries: [...before.entries, after.entries[3]],
    state: after.state,
    unfinished: null,
  });
  expect(orThrow(Table.load(wfrp2, after)).verify()).toBeNull();
});

test("a browser's database of version 2 opens whole", async ({ page }) => {
  const { heads, entries } = await restore(page, 2);
  await page.getByRole("link", { name: "Siege" }).click();
  await expect(button(page, "Round 450")).toBeVisible();
  await tap(page, "Table menu");
  expect(await exportedFile(page, "Export")).toMatchObject({
    ...JSON.parse(heads.records[0].value),
    version: 2,
    entries: entries.records.map(({ value }) => value),
  });
});

test("a browser's database of version 3 opens whole, with the changes to its head", async ({ page }) => {
  const { tables, entries } = await restore(page, 3);
  expect(tables.records[0].value.changes).not.toEqual([]);
  await page.getByRole("link", { name: "The Casting Roll" }).click();
  await enter(page, "Curse", 0, 7);
  await expect(latest(page)).toContainText("Altronia casts Cinder Dart: 9 + 9 = 18");
  await page.goto("./");
  const file = await exportedFile(page, "Export The Casting Roll");
  expect(file.entries.slice(0, -1)).toEqual(entries.records.map(({ value }) => value));
  expect(orThrow(Table.load(wfrp2, file)).verify()).toBeNull();
});

test("a step stores only what it has changed, whichever tab takes it", async ({ page, context }) => {
  await context.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    window.headsWritten = 0;
    IDBObjectStore.prototype.put = function (...given) {
      if (this.name === "heads") window.headsWritten++;
      return put.apply(this, given);
    };
  });
  await start(page);
  await tap(page, "Start combat");
  await tap(page, "Next round");
  await expect(steps(page)).toHaveCount(2);
  expect(await page.evaluate("headsWritten")).toBe(1);

  const other = await context.newPage();
  await other.goto(page.url());
  await tap(other, "Next round");
  await expect(steps(page)).toHaveCount(3);
  await tap(page, "End combat");
  await expect(steps(other)).toHaveCount(4);
  await other.goto("./");
  await other.reload();
  const file = await exportedFile(other, "Export The Casting Roll");
  expect(file.state.combat).toBe(false);
  expect(orThrow(Table.load(wfrp2, file)).verify()).toBeNull();
});

test("steps before and after a large edit all outlast a reload", async ({ page }) => {
  const table = Table.start(wfrp2);
  const spell = (at) => ({ name: `Spell ${at}`, castingNumber: 5, castingTime: { halfActions: 1 } });
  const spells = Array.from({ length: 200 }, (_, at) => spell(at));
  orThrow(table.correct([{ op: "set", path: ["casters", 0, "spells"], value: spells }]));
  await page.goto("./");
  await importFile(page, "Library.json", JSON.stringify(table));
  for (const [at, step] of ["Start combat", "Undo", "Undo", "Start combat"].entries()) {
    await tap(page, step);
    await expect(steps(page)).toHaveCount(at + 2);
  }
  await page.goto("./");
  const file = await exportedFile(page, "Export Library");
  expect(file.state).toEqual({ ...file.start.state, combat: true });
});

for (const version of [1, 2, 3]) {
  test(`a browser's database of version ${version} makes a backup that restores`, async ({ page }) => {
    const { tables, entries } = await restore(page, version);
    await page.getByRole("link", { name: "Back up or restore" }).click();
    await tap(page, "Back up everything");
    const path = await exported(page, "Save as a file");
    const files = JSON.parse(readFileSync(path, "utf8")).tables.map(({ file }) => file);
    expect(files.map((file) => file.format)).toEqual(tables.records.map(() => "spellwright-table"));
    expect(files.flatMap((file) => file.entries)).toEqual(entries.records.map(({ value }) => value));
    await page.getByLabel("Restore a backup").setInputFiles(path);
    await expect(page.getByText("All of it is here already.")).toBeVisible();
  });
}

/** Opens a fight of this many rounds afresh, and notes how many entries each read of them gives. */
async function openLongFight(page, rounds) {
  const table = Table.start(wfrp2);
  while (table.length < rounds) table.play({ type: table.length > 0 ? "next-round" : "start-combat" });
  await page.goto("./");
  await importFile(page, "Siege.json", JSON.stringify(table));
  await expect(latest(page)).toBeVisible();
  await page.addInitScript(() => {
    const { getAll } = IDBObjectStore.prototype;
    window.entriesRead = [];
    IDBObjectStore.prototype.getAll = function (...given) {
      const request = getAll.apply(this, given);
      if (this.name === "entries") request.addEventListener("success", () => entriesRead.push(request.result.length));
      return request;
    };
  });
  await page.reload();
  await expect(button(page, `Round ${rounds}`)).toBeVisible();
  return table.toJSON();
}

test("a long table opens from its last entries, and the others are there when they are wanted", async ({ page }) => {
  const { entries } = await openLongFight(page, 700);
  expect(await page.evaluate("entriesRead[0]")).toBe(401);
  await tap(page, "Undo");
  await expect(button(page, "Round 699")).toBeVisible();
  await tap(page, "Table menu");
  expect((await exportedFile(page, "Export")).entries).toEqual([...entries, { kind: "undo", undoes: 700 }]);
  await tap(page, "Close");
  await tap(page, "Log");
  for (const shown of [240, 440, 640, 701]) {
    await page.locator(".earlier").click();
    await expect(steps(page)).toHaveCount(shown);
  }
  await expect(steps(page).last()).toContainText("Combat starts");
});

test("a long table can be undone past what was read to open it", async ({ page }) => {
  await openLongFight(page, 420);
  await page.getByLabel("Undo").evaluate((undo) => Array.from({ length: 419 }, () => undo.click()));
  await expect(latest(page)).toContainText("Step 2 is undone", { timeout: 100_000 });
  await page.reload();
  await expect(button(page, /^Round 1 /)).toBeVisible();
});

test("a long table that another tab deletes can still be exported whole", async ({ page, context }) => {
  const { entries } = await openLongFight(page, 500);
  await expect.poll(() => page.evaluate("entriesRead.length")).toBe(2);
  const other = await context.newPage();
  await other.goto("./");
  await tap(other, "Delete Siege");
  await tap(other, /^Delete$/);
  await expect(page.getByText("deleted in another tab")).toBeVisible();
  expect((await exportedFile(page, "Export")).entries).toEqual(entries);
});

test("a step draws its own entry of the log, and leaves the others alone", async ({ page }) => {
  await start(page);
  await tap(page, "Start combat");
  const first = await latest(page).elementHandle();
  await tap(page, "Next round");
  await expect(steps(page)).toHaveCount(2);
  expect(await first.evaluate(({ isConnected }) => isConnected)).toBe(true);
});
