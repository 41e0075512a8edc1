import {
  button,
  enter,
  expect,
  expectAccessible,
  latest,
  pick,
  startTable,
  switchToRealDice,
  tap,
  test,
  toggle,
} from "./app.ts";

const field = (page, label) => page.getByRole("dialog").last().getByLabel(label, { exact: true });

test.beforeEach(({ page }) => startTable(page, "The Casting Roll"));

test("a new caster's errors are shown beside their fields, and a name stays text", async ({ page }) => {
  const name = "<img src=x onerror=alert(1)>";
  page.on("dialog", () => expect(false, "a name ran as script").toBe(true));
  await tap(page, "New caster");
  await field(page, "Name").fill("heinz");
  await field(page, "Magic").fill("12");
  await tap(page, "Save");
  await expect(field(page, "Magic")).toHaveAccessibleDescription("Must be a whole number from 0 to 10, not 12.");
  await expect(field(page, "Magic")).toBeFocused();
  await expectAccessible(page);
  await field(page, "Magic").fill("1");
  await tap(page, "Save");
  await expect(field(page, "Name")).toHaveAccessibleDescription(/is in this list twice/);
  await field(page, "Name").fill(name);
  await tap(page, "Save");
  await expect(page.getByRole("radio", { name, checked: true })).toBeInViewport({ ratio: 0.9 });

  await tap(page, "New spell");
  await field(page, "Name").fill("Spark");
  await field(page, "Casting number").fill("2");
  await field(page, "Casting time").selectOption("Minutes…");
  await field(page, "Minutes").fill("5");
  await expectAccessible(page);
  await tap(page, "Save");
  await tap(page, "1 die");
  await expect(latest(page)).toContainText("Spark:");
  await expect(latest(page)).toContainText(name);
  await page.reload();
  await expect(page.getByRole("radio", { name })).toBeChecked();
  await page.getByRole("link", { name: "All tables" }).click();
  await expect(page.getByText(name)).toBeVisible();
  await expect(page.locator('img[src="x"]')).toHaveCount(0);
});

test("the GM corrects a value, and undo takes it back but stays in the log", async ({ page }) => {
  await tap(page, "Table menu");
  await tap(page, "Correct any value");
  await page.getByText("Casters (4)").click();
  await page.locator("summary", { hasText: "Heinz" }).click();
  await field(page, "Insanity points").fill("3");
  await expectAccessible(page);
  await tap(page, "Save");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(latest(page)).toContainText("The GM sets Heinz's insanity points to 3.");
  await tap(page, "Undo");
  await expect(page.locator(".stats div", { hasText: "Insanity" })).toContainText("0");
  await tap(page, "Log");
  await expect(page.locator(".entries li")).toHaveText([/Step 1 is undone.*The GM sets/, /undone.*The GM sets/]);
  await expectAccessible(page);
});

test("a house rule changes the odds on the buttons", async ({ page }) => {
  await expect(button(page, "2 dice")).toContainText("10.0% curse");
  await tap(page, "Table menu");
  await tap(page, "House rules");
  await toggle(page, "Curses");
  await expectAccessible(page);
  await tap(page, "Save");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(button(page, "2 dice")).toHaveText(/28\.0% cast$/);
});

test("a forgotten ingredient is added on the same roll, and paid for once", async ({ page }) => {
  await switchToRealDice(page);
  await tap(page, "2 dice");
  await enter(page, "Casting Roll", 5, 7);
  await tap(page, "Change, same roll");
  await toggle(page, "An iron key");
  await expect(button(page, "Advice")).toHaveCount(0);
  await tap(page, "2 dice");
  await expect(latest(page)).toContainText("5 + 7 + 2 (iron key) = 14");
  await expect(page.getByText("(1 left)")).toBeVisible();
});

test("a cast can be made by keyboard alone, and is announced", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  const tabTo = async (control) => {
    for (
      let presses = 0;
      presses < 40 && !(await control.evaluate((element) => element === document.activeElement));
      presses++
    ) {
      await page.keyboard.press("Tab");
    }
    await expect(control).toBeFocused();
  };
  await tabTo(page.getByRole("checkbox", { name: "Real dice" }));
  await page.keyboard.press("Space");
  await tabTo(button(page, "2 dice"));
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toBeVisible();
  for (const key of ["3", "Backspace", "0", "6"]) await page.keyboard.press(key);
  await expect(page.getByRole("complementary").getByRole("status")).toHaveText(
    "Heinz casts Earth Gate: 10 + 6 = 16, needing 14.",
  );
  await expect(button(page, "2 dice")).toBeFocused();
  await expectAccessible(page);
});

test("a choice outlives a keypad that is closed, and a long cast has advice", async ({ page }) => {
  await switchToRealDice(page);
  await toggle(page, /An iron key/);
  await tap(page, "1 die");
  await tap(page, "Close");
  await tap(page, "2 dice");
  await enter(page, "Casting Roll", 5, 7);
  await expect(latest(page)).toContainText("5 + 7 + 2 (iron key) = 14");
  await expect(page.getByRole("checkbox", { name: /An iron key/, checked: true })).toHaveCount(0);
  await tap(page, "Start combat");
  await pick(page, /Ask the Roots/);
  await expect(button(page, "Begin casting")).toBeVisible();
  await expect(button(page, "Advice:")).toBeVisible();
});

test("an editor refuses a mistyped number, and keeps its place through a removal and a new name", async ({ page }) => {
  await pick(page, "Altronia");
  await tap(page, "Edit Altronia");
  await field(page, "Name").fill("Alta");
  await field(page, "Will power").fill("45");
  await field(page, "Will power").press("-");
  await tap(page, "Save");
  await expect(field(page, "Will power")).toBeFocused();
  await field(page, "Will power").fill("46");
  await field(page, "Fortune points").clear();

  const spells = page.getByRole("dialog").locator("details", { hasText: /^Spells/ });
  await spells.locator("summary").first().click();
  await spells.locator("li summary").first().click();
  await field(page, "Casting time").selectOption("Minutes…");
  await tap(page, /^Remove Fiery Blast/);
  await expect(field(page, "Minutes")).toHaveCount(0);
  await tap(page, "Save");
  await expect(latest(page)).toContainText(/will power to 46.*fortune points to 0/i);
  await expect(page.getByRole("radio", { name: "Alta" })).toBeChecked();
});
