import { orThrow, Table } from "../../dist/index.js";
import { wfrp2 } from "../../dist/rules/wfrp2/index.js";
import { button, expect, exportedFile, importFile, latest, startTable, steps, tap, test } from "./app.ts";

const start = (page) => startTable(page, "The Casting Roll");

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
