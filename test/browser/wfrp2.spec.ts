import {
  button,
  enter,
  expect,
  expectAccessible,
  latest,
  openExample,
  pick,
  startTable,
  switchToRealDice,
  tap,
  test,
  toggle,
} from "./app.ts";

test("Altronia's three sevens cast the spell, and are marked as matching", async ({ page }) => {
  await openExample(page, "wfrp2-altronia");
  await expect(button(page, "3 dice")).toHaveText(/22\.0% cast.*28\.0% curse/);
  await tap(page, "3 dice");
  await enter(page, "Casting Roll", 7, 7, 7);
  await enter(page, "Curse (major, d100)", 4, 2);
  await expect(latest(page)).toContainText("Altronia casts Fiery Blast: 7 + 7 + 7 = 21, needing 21.");
  await expect(latest(page)).toContainText("a major curse: the d100 shows 42");
  await expect(latest(page)).toContainText("entered");
  await expect(latest(page).getByRole("img", { name: "7 (matching), 7 (matching), 7 (matching)" })).toBeVisible();
  await expectAccessible(page);
});

test("Heinz fails to Channel, and casts with his key", async ({ page }) => {
  await openExample(page, "wfrp2-heinz");
  await tap(page, "Channel first");
  await enter(page, "Channelling test", 7, 1);
  await expect(page.getByText("Channelling failed")).toBeVisible();
  await toggle(page, "An iron key");
  await expect(button(page, "2 dice")).toContainText("45.0% cast");
  await tap(page, "2 dice");
  await enter(page, "Casting Roll", 5, 7);
  await expect(latest(page)).toContainText("Heinz casts Earth Gate: 5 + 7 + 2 (iron key) = 14, needing 14.");
  await expect(page.getByText("No iron key in stock")).toBeVisible();
});

test("Horst rolls a 1, and gains an Insanity Point", async ({ page }) => {
  await openExample(page, "wfrp2-horst");
  await tap(page, "1 die");
  await enter(page, "Casting Roll", 1);
  await enter(page, "Will Power test", 0, 0);
  await expect(latest(page)).toContainText("fails a Will Power test: 100");
  await expect(page.locator(".stats div", { hasText: "Insanity" })).toContainText("1");
});

test("a long cast in combat shows its progress, and Fortune can save its Channelling", async ({ page }) => {
  await startTable(page, "The Casting Roll");
  await switchToRealDice(page);
  await tap(page, "Start combat");
  await toggle(page, "An iron key");
  await tap(page, "Channel first");
  await enter(page, "Channelling test", 9, 9);
  await expect(button(page, "Spend Fortune")).toContainText("45.0%");
  await expectAccessible(page);
  await tap(page, "Spend Fortune");
  await enter(page, "Channelling test", 0, 5);
  await tap(page, "Begin casting");
  await expect(page.getByRole("progressbar", { name: "1 of 2 half actions" })).toBeVisible();
  await page.getByText("Ingredients").click();
  await expectAccessible(page);
  await tap(page, "Next round");
  await tap(page, "2 dice");
  await enter(page, "Casting Roll", 5, 7);
  await expect(latest(page)).toContainText("5 + 7 + 2 (Channelling) + 2 (iron key) = 16");
});

test("an action that is not allowed says why, and links to its clause", async ({ page }) => {
  await startTable(page, "The Casting Roll");
  await pick(page, "Altronia");
  await page.getByText("Ingredients").click();
  await button(page, "Buy A salamander's egg").click({ force: true });
  await expect(page.getByRole("alert")).toContainText("is esoteric");
  await page.getByRole("link", { name: "WF6" }).click();
  await expect(page.getByRole("article").filter({ hasText: "Availability" })).toBeInViewport();
  await expectAccessible(page);
  await page.goto("./#/rules/wfrp2/TB6");
  await expect(page.getByRole("heading", { name: "TB6 Durations" })).toBeInViewport();
});
