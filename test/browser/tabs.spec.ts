import { expect, exportedFile, latest, startTable, steps, tap, test } from "./app.ts";

const start = (page) => startTable(page, "The Casting Roll");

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
    expect((await exportedFile(page, "Export")).entries).toEqual([]);
    await page.getByRole("link", { name: "All tables" }).click();
    await expect(page.getByText("Start a table")).toBeVisible();
    await expect(page.getByText("Your tables")).toBeHidden();
  });
}
