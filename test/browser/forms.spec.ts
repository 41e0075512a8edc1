import { CODE } from "../code.ts";
import { button, expect, expectAccessible, latest, openSetup, pick, startTable, tap, test } from "./app.ts";

const field = (page, label) => page.getByLabel(label, { exact: true });
const sheets = (page) => page.locator("dialog[open] > .head h2");

test("Back closes one sheet at a time, and then leaves the table", async ({ page }) => {
  await startTable(page, "The Casting Roll");
  await tap(page, "Table menu");
  await tap(page, "House rules");
  await page.goBack();
  await expect(sheets(page)).toHaveText(["This table"]);
  await page.goBack();
  await expect(sheets(page)).toHaveCount(0);
  await tap(page, "New caster");
  await tap(page, "Close");
  await page.goBack();
  await expect(page.getByRole("link", { name: "The Casting Roll" })).toBeVisible();
  await page.goForward();
  await expect(button(page, "2 dice")).toBeVisible();
});

test("Back leaves each of two pages in turn, when both have had a sheet open", async ({ page }) => {
  await startTable(page, "The Casting Roll");
  await page.goto("./");
  await page.getByRole("link", { name: "Your spells" }).click();
  await tap(page, "Import");
  await tap(page, "Close");
  await page.evaluate(() => location.assign("#/spells/wyrd"));
  await tap(page, "Import");
  await tap(page, "Close");
  await page.goBack();
  await expect(page).not.toHaveURL(/wyrd/);
  await page.goBack();
  await expect(page.getByRole("link", { name: "The Casting Roll" })).toBeVisible();
});

test("Back, Escape and × each ask before they drop typing", async ({ page }) => {
  await startTable(page, "The Casting Roll");
  await tap(page, "New caster");
  await field(page, "Name").fill("Ilse");
  // Two numbers share a line.
  expect((await field(page, "Will power").boundingBox()).y).toBe((await field(page, "Magic").boundingBox()).y);
  for (const leave of [() => page.goBack(), () => page.keyboard.press("Escape"), () => tap(page, "Close")]) {
    await leave();
    await expect(sheets(page).last()).toHaveText("Drop your changes?");
    await page.keyboard.press("Escape");
    await expect(sheets(page)).toHaveCount(1);
    await expect(field(page, "Name")).toHaveValue("Ilse");
  }
  await tap(page, "Close");
  await expectAccessible(page);
  await tap(page, "Drop them");
  await expect(sheets(page)).toHaveCount(0);
  await expect(button(page, "New caster")).toBeFocused();
});

test("house rules that were saved as a file are still shown not to be in use", async ({ page }) => {
  await startTable(page, "The Casting Roll");
  await tap(page, "Table menu");
  await tap(page, "House rules");
  await page.getByText("Save, open or import").click();
  await tap(page, "Import minor curses");
  await page.getByLabel("Or paste").fill("01-50\tA sneeze\n51-00\tA cough");
  await tap(page, "Preview");
  await tap(page, "Use this table");
  await tap(page, "Save as a file");
  await expect(page.getByText("Saved as")).toBeVisible();
  await expect(page.getByText("Your changes count once you save them.")).toBeInViewport();
  await tap(page, "Close");
  await expect(sheets(page).last()).toHaveText("Drop your changes?");
});

test("a mistyped number is marked, and never taken for the default", async ({ page }) => {
  await startTable(page, "Reagents");
  await tap(page, "New mage");
  await field(page, "Fate points").fill("6e");
  await expect(field(page, "Fate points")).toHaveAccessibleDescription(/not "6e"/);
  await tap(page, "Close");
  await tap(page, "Drop them");
  await tap(page, "Return to camp");
  await field(page, "Price").pressSequentially("45-");
  await expect(field(page, "Price")).toHaveAccessibleDescription(/not "45-"/);
  await expect(button(page, /^Train/)).toBeDisabled();
});

test("a wound row of the Warp die opens as that kind, and a row keeps its faces when its kind changes", async ({
  page,
}) => {
  await startTable(page, "Reagents");
  await tap(page, "Table menu");
  await tap(page, "House rules");
  await page.getByText("Warp die (6)").click();
  const rows = page.locator("dialog .item");
  await rows.nth(1).locator("summary").click();
  await expect(field(rows.nth(1), "Wounds")).toHaveValue("3");
  await rows.nth(0).locator("summary").click();
  await field(rows.nth(0), "Kind").selectOption({ index: 1 });
  await tap(page, "Save");
  await expect(field(rows.nth(0), "Wounds")).toBeFocused();
  await field(rows.nth(0), "Wounds").fill("4");
  await tap(page, "Save");
  await expect(latest(page)).toContainText("Warp die: replaced");
});

test("a step in another tab ends the chance to change one, and the next tap is no new cast", async ({
  page,
  context,
}) => {
  await startTable(page, "The Casting Roll");
  await tap(page, "1 die");
  await tap(page, "Change, same roll");
  const other = await context.newPage();
  await other.goto(page.url());
  await tap(other, "2 dice");
  await expect(page.getByRole("alert")).toContainText("can no longer be changed");
  await button(page, "1 die").click({ force: true });
  await tap(page, "Keep the step as it is");
  await tap(page, "Undo");
  await expect(latest(page)).toContainText("Step 2 is undone");
});

test("a form that outlasts a Wound in another tab slays its wizard by the rules", async ({ page, context }) => {
  const sides = [
    { name: "Red", wizards: [{ name: "Corvin", level: 2, wounds: 2 }] },
    { name: "Blue", wizards: [{ name: "Morwen", level: 2 }] },
  ];
  await openSetup(page, { rules: "battle-magic", setup: { sides } });
  for (const name of [/^Corvin/, "Edit Corvin"]) await tap(page, name);
  await field(page, "Wounds").fill("1");
  const other = await context.newPage();
  await other.goto(page.url());
  for (const name of [/^Corvin/, "Take 1 Wound"]) await tap(other, name);
  await expect(latest(page)).toContainText("Corvin");
  await tap(page, "Save");
  await expect(latest(other)).toContainText("just slain to Corvin");
});

test("a new wizard's form shows no switch of play and no code, and a table's cleared name comes back", async ({
  page,
}) => {
  await openSetup(page, { rules: "battle-magic" });
  await button(page, /^New wizard for/)
    .first()
    .click();
  await page.getByText("Spells (0)").click();
  await tap(page, "Add to spells");
  await field(page, "Cost").fill('a "b"');
  await tap(page, "Save");
  await expect(field(page, "Name").first()).toHaveAccessibleDescription("Must not be empty.");
  await expect(page.getByRole("dialog")).not.toContainText(/this turn|In play|Set by play/, { useInnerText: true });
  await expect(page.getByRole("dialog")).not.toContainText(CODE, { useInnerText: true });
  await tap(page, "Close");
  await tap(page, "Drop them");

  await tap(page, "Table menu");
  await field(page, "Name").fill("E");
  await expect(page.locator("h1")).toHaveText("E");
  await page.keyboard.press("Backspace");
  await expect(page.locator("h1")).toHaveText("Example");
});

test("very long names stay within their tiles", async ({ page }) => {
  const spell = (_, place) => ({
    name: `${"Wolken".repeat(19)} ${place}`,
    castingNumber: 5,
    castingTime: { minutes: 1 },
  });
  const casters = [6, 8].map((length) => ({ name: `Of ${length}`, magic: 1, spells: Array.from({ length }, spell) }));
  await openSetup(page, { rules: "wfrp2", setup: { casters } });
  const spilling = (tiles) =>
    tiles.filter((tile) => tile.scrollHeight > tile.offsetHeight || tile.scrollWidth > tile.offsetWidth).length;
  for (const { name, spells } of casters) {
    await pick(page, name);
    const tiles = page.locator(".spells .choice");
    await expect(tiles).toHaveCount(spells.length);
    expect(await tiles.evaluateAll(spilling)).toBe(0);
  }
});
