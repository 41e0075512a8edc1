import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import {
  button,
  enter,
  expect,
  expectAccessible,
  exported,
  exportedFile,
  importFile,
  latest,
  pick,
  startTable,
  steps,
  switchToRealDice,
  tap,
  test,
} from "./app.ts";

const start = (page) => startTable(page, "The Casting Roll");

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
  expect((await exportedFile(page, "Export")).entries).toHaveLength(1);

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
  expect((await exportedFile(page, "Export The Casting Roll")).entries).toHaveLength(1);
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
  expect((await exportedFile(page, "Export The Casting Roll")).version).toBe(9);
});
