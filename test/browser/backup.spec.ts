import { readFileSync } from "node:fs";
import { Table } from "../../dist/index.js";
import { wfrp2 } from "../../dist/rules/wfrp2/index.js";
import { backupText } from "../../src/web/backup/backup-file.ts";
import { CODE } from "../code.ts";
import {
  button,
  expect,
  expectAccessible,
  importFile,
  latest,
  pick,
  startTable,
  steps,
  tap,
  test,
  toggle,
} from "./app.ts";
import { backUp, link, note, play } from "./backing-up.ts";

// It stands for what users have stored: never change or remake it.
const STORED = readFileSync("test/fixtures/stored/backup-v1.json", "utf8");

function contentsOf(text) {
  const { tables, lists, seats, theme } = JSON.parse(text);
  return { tables, lists, seats, theme };
}

/** The stored backup with a change, and a checksum to match. */
function remade(change) {
  const { format: _f, version: _v, warning: _w, checksum: _c, ...backup } = JSON.parse(STORED);
  change(backup);
  return backupText(backup);
}

async function offer(page, text) {
  await page.goto("./#/backup");
  const file = { name: "Backup.txt", mimeType: "text/plain", buffer: Buffer.from(text) };
  await page.getByLabel("Restore a backup").setInputFiles(file);
}

async function confirm(page) {
  await tap(page, /^Restore$/);
  await expect(page.getByText("The backup is restored.")).toBeVisible();
}

async function restore(page, text) {
  await offer(page, text);
  await confirm(page);
}

test("solo and shared tables are restored into an empty browser, and play goes on at both", async ({
  page,
  browser,
  baseURL,
}) => {
  await startTable(page, "The Casting Roll");
  await tap(page, "Start combat");
  await expect(latest(page)).toContainText("Combat starts");
  for (const name of ["Table menu", "Share", "Share this table", "Next round"]) await tap(page, name);
  await expect(steps(page)).toHaveCount(2);
  await startTable(page, "The Casting Roll");
  await tap(page, "2 dice");
  await expect(latest(page)).toContainText("Earth Gate");
  await tap(page, "Table menu");
  await page.getByLabel("Name").fill("Alone");
  await expect(page.locator("h1")).toHaveText("Alone");
  await tap(page, "Close");
  const text = await backUp(page);
  expect(JSON.parse(text).warning).toContain("keys to your seats");

  const context = await browser.newContext({ baseURL });
  const phone = await context.newPage();
  await restore(phone, text);
  expect(contentsOf(await backUp(phone))).toEqual(contentsOf(text));
  await offer(phone, text);
  await expect(phone.getByText("All of it is here already.")).toBeVisible();
  await tap(phone, "Close");
  await play(phone, "Alone", "Start combat", "Combat starts");
  await expect(steps(phone)).toHaveText([/Combat starts/, /Earth Gate/]);
  await play(phone, "You are the host", "Next round", "A new round");
  await expect(steps(phone)).toHaveCount(3);
  await context.close();
});

test("a backup of format 1 is restored whole, and seats of another address only when asked", async ({ page }) => {
  await offer(page, STORED);
  await expect(page.getByRole("dialog")).toContainText("belong to https://table.example/");
  await expect(page.getByRole("alert")).toContainText('There is no rule set called "candle"');
  await expectAccessible(page);
  await confirm(page);
  await expect(page.getByText("Its seats were left for https://table.example/.")).toBeVisible();
  await expectAccessible(page);
  expect(contentsOf(await backUp(page))).toEqual({ ...contentsOf(STORED), seats: [] });
  await offer(page, STORED);
  await toggle(page, "That server is now at this address");
  await confirm(page);
  expect(contentsOf(await backUp(page))).toEqual(contentsOf(STORED));
  await page.goto("./");
  await link(page, "Duel").click();
  await expect(page.getByText("This copy was sealed")).toBeVisible();
});

test("a clash is asked about, and each answer is kept to", async ({ page, context }) => {
  await restore(page, STORED);
  const other = await context.newPage();
  await play(other, "Tuesday", "Next round", "A new round");
  const hooks = (use) =>
    page.evaluate(async (use) => {
      const settled = (request) =>
        new Promise((done) => request.addEventListener("success", () => done(request.result)));
      const database = await settled(indexedDB.open("spellwright-webhooks"));
      const store = database.transaction("webhooks", "readwrite").objectStore("webhooks");
      if (use === "add") store.put({ address: "a-secret-address", stopped: { code: "", message: "" } }, "tuesday");
      return settled(store.count()).finally(() => database.close());
    }, use);
  await hooks("add");
  const played = await backUp(page);
  expect(played).not.toContain("a-secret-address");

  await offer(page, STORED);
  await expect(page.getByText("Mine has all of the backup's, and 1 more step.")).toBeVisible();
  await expect(button(page, "1 choice to make")).toBeDisabled();
  await expectAccessible(page);
  await pick(page, "Keep mine");
  await confirm(page);
  expect(contentsOf(await backUp(page))).toEqual(contentsOf(played));
  expect(await hooks()).toBe(1);

  await offer(page, STORED);
  await pick(page, "Take backup's");
  await tap(other, "Next round");
  await expect(steps(other)).toHaveCount(4);
  await tap(page, /^Restore$/);
  await expect(page.getByRole("alert")).toContainText("Nothing was restored. Another tab");
  await expect(page.getByText("2 more steps")).toBeVisible();
  await pick(page, "Take backup's");
  await confirm(page);
  expect(await hooks()).toBe(0);
  await tap(other, "Open it");
  await expect(steps(other)).toHaveCount(2);

  await offer(page, played);
  await expect(page.getByText("The backup's has all of mine")).toBeVisible();
  await pick(page, "Keep both");
  await confirm(page);
  await offer(page, played);
  await expect(page.getByText("All of it is here already.")).toBeVisible();
  await tap(page, "Close");
  await page.goto("./");
  await expect(link(page, "Tuesday")).toHaveText([/from backup.*3 steps/, /2 steps/]);
});

test("the copy of a table with the longest name can be shared", async ({ page }) => {
  const named = (name) => remade((backup) => (backup.tables.find(({ id }) => id === "tuesday").name = name));
  await restore(page, STORED);
  await offer(page, named("Long ".repeat(24).trim()));
  await pick(page, "Keep both");
  await confirm(page);
  await page.goto("./");
  await link(page, "from backup").click();
  for (const name of ["Table menu", "Share", "Share this table"]) await tap(page, name);
  await expect(page).toHaveURL(/shared/);
});

test("spells are merged by name, and a seat's key is replaced only when asked", async ({ page, baseURL }) => {
  const changed = (change) => remade((backup) => change(Object.assign(backup, { address: baseURL, tables: [] })));
  await restore(
    page,
    changed(() => {}),
  );
  const other = changed(({ lists: [, list], seats }) => {
    list.spells = [
      { ...list.spells[0], castingNumber: 5 },
      { ...list.spells[1], name: "Clay Boots" },
    ];
    seats[0].token = "another-key";
  });
  await offer(page, other);
  await expect(button(page, "2 choices to make")).toBeDisabled();
  await expectAccessible(page);
  await pick(page, "Keep both");
  await pick(page, "Take backup's");
  await confirm(page);
  const { lists, seats } = contentsOf(await backUp(page));
  expect(lists[1].spells.map(({ name }) => name)).toEqual([
    "Candle Thief",
    "Mud Boots",
    "Candle Thief 2",
    "Clay Boots",
  ]);
  expect(seats.map(({ token }) => token)).toEqual(["another-key"]);
  await offer(page, other);
  await expect(page.getByText("All of it is here already.")).toBeVisible();
});

test("a damaged or newer backup is refused with its cause, and changes nothing", async ({ page }) => {
  await startTable(page, "The Casting Roll");
  const before = contentsOf(await backUp(page));
  for (const [text, cause] of [
    [STORED.slice(0, -200), "may have been cut short"],
    [STORED.replace("Mud Boots", "Mud Roots"), "checksum does not match"],
    [STORED.replace('"token":', '"tokem":'), /is damaged.*, token: Must not be empty/s],
    [remade(({ seats }) => delete seats[0].token), ", token: Must not be empty"],
    [
      remade(({ tables }) => Object.assign(tables[0], { music: true })),
      /not damaged.*needs updating.*, music: Is not known/s,
    ],
    [
      remade(({ lists }) => Object.assign(lists[1].spells[0], { hue: 1 })),
      /not damaged.*needs updating.*List 2, .*, hue: Is not known/s,
    ],
    [remade(({ tables }) => tables.push(tables[0])), "Tables: Has one of them twice"],
    [remade(({ lists }) => Object.assign(lists[1].spells[0], { castingNumber: "x" })), ", casting number: Must be"],
    [JSON.stringify(Table.start(wfrp2)), "Use Import a table"],
    ["null", "not a backup"],
    [STORED.replace('"version": 1', '"version": 2'), "from a newer Spellwright"],
  ]) {
    await expect(note(page)).toBeHidden();
    await offer(page, text);
    await expect(page.getByRole("alert")).toContainText(cause);
    expect((await page.getByRole("alert").innerText()).replace("Backup.txt", "")).not.toMatch(CODE);
  }
  await expect(note(page)).toContainText("needs updating");
  await tap(page, "Not now");
  await expect(note(page)).toBeHidden();
  expect(contentsOf(await backUp(page))).toEqual(before);
  await page.goto("./");
  await importFile(page, "Backup.json", STORED);
  await expect(page.getByRole("alert")).toContainText("This is a backup");
});

for (const how of ["throws", "aborts"]) {
  test(`a restore whose last write ${how} leaves nothing behind`, async ({ page }) => {
    await startTable(page, "The Casting Roll");
    const before = contentsOf(await backUp(page));
    await page.evaluate((how) => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (...given) {
        if (this.name === "lists" && how === "throws") throw new DOMException("Full", "QuotaExceededError");
        const request = put.apply(this, given);
        if (given[0].rules === "wfrp2" && this.name === "lists") request.onsuccess = () => this.transaction.abort();
        return request;
      };
    }, how);
    await offer(page, STORED);
    await tap(page, /^Restore$/);
    await expect(
      page.getByText(`Nothing was restored. This browser's storage is ${how === "throws" ? "full" : ""}`),
    ).toBeVisible();
    await tap(page, "Close");
    expect(contentsOf(await backUp(page))).toEqual(before);
  });
}

test("steps that could not be stored are backed up", async ({ page }) => {
  await startTable(page, "The Casting Roll");
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await tap(page, "Start combat");
  await expect(page.getByRole("alert")).toContainText("storage is full");
  expect(contentsOf(await backUp(page)).tables.map(({ file }) => file.entries.length)).toEqual([1]);
});

test("a share sheet is given plain text, and only what it takes counts as a backup", async ({ page }) => {
  await page.addInitScript(() => {
    const answers = ["AbortError", "NotAllowedError"];
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => {
      if (answers.length > 0) throw new DOMException("", answers.shift());
      window.shared = { name: file.name, type: file.type, text: await file.text() };
    };
  });
  await startTable(page, "The Casting Roll");
  await page.goto("./#/backup");
  await tap(page, "Back up everything");
  await expectAccessible(page);
  for (const _ of [1, 2]) await tap(page, "Share");
  await expect(page.getByText("Save it instead")).toBeVisible();
  await expect(page.getByText("No backup has been made")).toBeAttached();
  await tap(page, "Share");
  await expect(page.getByText("Last backup")).toBeVisible();
  const { name, type, text } = await page.evaluate("shared");
  expect([name, type]).toEqual([expect.stringMatching(/^spellwright-backup-[\d-]{10}\.txt$/), "text/plain"]);
  expect(contentsOf(text).tables).toHaveLength(1);
});
