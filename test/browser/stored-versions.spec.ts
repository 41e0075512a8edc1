import { readFileSync } from "node:fs";
import { orThrow, Table } from "../../dist/index.js";
import { wfrp2 } from "../../dist/rules/wfrp2/index.js";
import { button, enter, expect, exported, exportedFile, latest, steps, tap, test } from "./app.ts";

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
    const file = await exportedFile(page, `Export ${table.name}`);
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
