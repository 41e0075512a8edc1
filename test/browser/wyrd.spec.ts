import {
  button,
  enter,
  expect,
  expectAccessible,
  latest,
  openExample,
  openSetup,
  pick,
  startTable,
  tap,
  test,
  toggle,
} from "./app.ts";

const slot = (page, level) => page.locator(".wyrd-slot").nth(level - 1);
const cast = (page) => button(page, /^Cast (?!and)/);

test("Rue quickens her shield, and her next check is at -1 and Disadvantage", async ({ page }) => {
  await openExample(page, "wyrd-shield");
  await expect(slot(page, 2)).toContainText("would fill Flame Shield");
  await cast(page).click();
  await expect(button(page, "Sustain it")).toContainText("Level 2: -1 and Disadvantage");
  await tap(page, "Sustain it");
  await expect(button(page, "Level 2: Sustaining Flame Shield")).toBeVisible();
  await tap(page, "In combat");
  await toggle(page, "In haste");
  await expect(page.getByText("already has Disadvantage from injury level 2")).toBeVisible();
  await toggle(page, "In haste");
  await expect(cast(page)).toContainText("47.7%");
  await cast(page).click();
  await enter(page, "Wyrd check", 4, 3, 4);
  await expect(latest(page)).toContainText("4 + 3 + 2 (Wyrd) - 1 (injury level 2) = 8, needing 7");
  await expect(latest(page).getByRole("img", { name: "4, 3, 4 (highest left out)" })).toBeVisible();
  await expectAccessible(page);
});

test("Rue adds a large or a small elemental, and makes each choice for a level 1 wound", async ({ page }) => {
  await openExample(page, "wyrd-keep-both");
  await tap(page, /^Cast and sustain/);
  await pick(page, "Flame Elemental");
  await tap(page, "Raise Power");
  await expect(slot(page, 3)).toContainText("would fill Flame Elemental");
  await expect(button(page, /^Cast and sustain/)).toContainText("Level 3, up from 2: casting Restricted");
  await tap(page, /^Cast and sustain/);
  await expect(button(page, "Level 3: Sustaining Flame Elemental")).toBeVisible();
  await expect(page.getByText("casting is Restricted: no new spell")).toBeVisible();
  await tap(page, "Undo");

  await tap(page, "Lower Power");
  await expect(button(page, /^Cast and sustain/)).toContainText("Level 1: no new penalty");
  await tap(page, /^Cast and sustain/);
  await expect(button(page, "Level 1: Sustaining Flame Elemental")).toBeVisible();
  await expect(cast(page)).toBeEnabled();

  await tap(page, "Take a wound");
  await expectAccessible(page);
  await tap(page, /^Level 1/);
  await expect(button(page, "Release Flame Elemental and Flame Shield")).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await tap(page, "Advice: Release Flame Elemental (wound on level 1");
  await page.getByLabel("Restricted", { exact: true }).fill("5");
  await expect(page.getByRole("row", { name: /^Release nothing/ })).toContainText("best");
  expect(await page.locator(".advice").evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  await expectAccessible(page);
  await tap(page, "Close");
  for (const [released, level, cost] of [
    ["nothing", 3, "casting Restricted"],
    ["Flame Elemental", 1, "-1 and Disadvantage, as now"],
    ["Flame Shield", 2, "-1 and Disadvantage, as now"],
  ]) {
    await tap(page, `Release ${released} Wound on level ${level}: ${cost}`);
    await expect(button(page, `Level ${level}: wound`)).toBeVisible();
    await tap(page, "Undo");
  }
});

test("Forms, haste and the GM's terms change the cast", async ({ page }) => {
  await startTable(page, "Rituals and quickening");
  await expect(button(page, /^Cast and sustain/)).toBeInViewport({ ratio: 1 });
  await pick(page, "Tobias Fenn");
  await expect(slot(page, 2)).toContainText("would fill");
  await toggle(page, "In haste");
  await expect(page.getByText("Haste forfeits Range 1")).toBeVisible();
  await expect(slot(page, 1)).toContainText("would fill");
  await toggle(page, "In haste");
  await expect(button(page, "Advice")).toContainText("(level 2, -1 and Disadvantage)");
  await tap(page, "Raise Power");
  await expect(button(page, "Advice")).toHaveText("Advice: Cast");
  await tap(page, "Lower Power");

  await tap(page, "Remove Power");
  await tap(page, "Add a Form");
  await tap(page, /^Add$/);
  await expect(page.getByLabel("Another Form")).toHaveAccessibleDescription("Must not be empty.");
  await expectAccessible(page);
  await page.getByLabel("Another Form").fill("Far Scrying");
  await page.keyboard.press("Enter");

  await tap(page, "GM");
  await page.getByRole("spinbutton", { name: "Difficulty" }).fill("9");
  await toggle(page, "Disadvantage from the circumstances");
  await expectAccessible(page);
  await tap(page, "Back to the cast");
  await expect(cast(page)).toContainText("Lowest 2 of 3d6 +1, needing 9");
  await tap(page, "GM");
  await tap(page, "Passed, and sustain");
  await expect(latest(page)).toContainText("with Far Scrying 1, by the GM's verdict");

  await tap(page, "Level 2: Sustaining");
  await expectAccessible(page);
  await tap(page, "Sense it");
  await expect(latest(page)).toContainText("sees more by scrying");
});

test("a left spell runs down, and a ritual needs its prop and its chant", async ({ page }) => {
  const spells = [{ name: "Hush", kind: "combat-rite", prop: "mint" }];
  await openSetup(page, { rules: "wyrd", setup: { casters: [{ name: "Rue", wyrd: 2, spells }] } });
  await expect(page.getByText("does not have the prop")).toBeVisible();
  await tap(page, "Get 1 × mint");
  await page.getByText("Props", { exact: true }).click();
  await tap(page, "How many: more");
  await tap(page, "Get 2 × mint");
  await expect(latest(page)).toContainText("now has 3");
  await cast(page).click();
  await tap(page, "Do something else");
  await tap(page, "Pass 10 minutes");
  await tap(page, "Pass some other time");
  await tap(page, "Pass 5 minutes");
  await page.getByText("Gags and bonds").click();
  await tap(page, "Be gagged");
  await expect(page.getByText("only a Quiet Caster")).toBeVisible();
  await expectAccessible(page);
  await tap(page, "Be ungagged");
  await tap(page, "Hush 45 minutes left");
  await tap(page, "Leave its presence");
  await expect(latest(page)).toContainText("Rue loses Hush");
});

test("a new wizard falls into a coma, wakes, is healed and dies", async ({ page }) => {
  await openSetup(page, { rules: "wyrd", setup: { casters: [] } });
  await tap(page, "New caster");
  await page.getByLabel("Name").fill("Ash");
  await tap(page, "Save");
  await expect(page.getByLabel("Wyrd", { exact: true })).toHaveAttribute("aria-invalid", "true");
  await page.getByLabel("Wyrd", { exact: true }).fill("1");
  await tap(page, "Save");
  await tap(page, "New spell");
  await page.getByLabel("Name").fill("Ward");
  await tap(page, "Save");
  await tap(page, "Add a Form");
  await page.getByLabel("Another Form").fill("Power");
  await tap(page, /^Add$/);
  for (const _ of [2, 3, 4]) await tap(page, "Raise Power");
  await tap(page, /^Cast and sustain.*Level 4: in a coma/);
  await expect(page.getByRole("heading", { name: "In a coma", exact: true })).toBeInViewport();
  await expectAccessible(page);
  await tap(page, "Level 4: Sustaining Ward");
  await tap(page, "Control it");
  await tap(page, "Release Ward");
  await expect(latest(page)).toContainText("comes round");

  await tap(page, "Take a wound");
  await tap(page, /^Level 2/);
  await tap(page, "Level 2: wound");
  await tap(page, "Heal it");
  await tap(page, "Take a wound");
  await tap(page, /^Level 4.*in shock and dying/);
  await tap(page, "Ash dies");
  await expect(page.getByText("Ash is dead.")).toBeVisible();
});
