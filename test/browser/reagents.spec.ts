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
  switchToRealDice,
  tap,
  test,
  toggle,
} from "./app.ts";

const TITLE = "Reagents and the Warp die";

const nextTurn = (page) => button(page, "Next turn").first().click();
const field = (page, label) => page.getByLabel(label, { exact: true });

test("Ilse takes two turns over Molten Floor, fails on the Warp, and takes 2 Wounds", async ({ page }) => {
  await openExample(page, "reagents-ilse");
  await expect(button(page, "Begin casting")).toHaveText(/75\.0% cast.*2\.1% death/);
  await tap(page, "Begin casting");
  await nextTurn(page);
  await expect(button(page, "Risk the Warp")).toHaveText(/75\.0% cast.*2\.1% death/);
  await expectAccessible(page);
  await tap(page, "Risk the Warp");
  await enter(page, "Warp check", 11);
  await expect(button(page, "Accept")).toHaveText(/8\.3% death.*16\.7% party wounded.*25\.0% turn lost/);
  await expect(button(page, "Accept")).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await tap(page, "Accept");
  await enter(page, "Warp die", 4);
  await expect(latest(page)).toContainText("Ilse takes 2 Wounds, going from 4 to 2.");
  await expect(button(page, /^Wounds/)).toHaveText(/Ilse\s+2/);
  await nextTurn(page);
  await tap(page, "Drop sword");
  await expect(button(page, "Risk the Warp")).toContainText("10.4% death");
  await expect(page.getByRole("listitem").filter({ hasText: "kills Ilse" })).toHaveCount(3);
});

test("a control zone bars a spell, Fate saves a check, and a weapon takes a turn to pick up", async ({ page }) => {
  await startTable(page, TITLE);
  await expect(button(page, /^Cast/)).toBeInViewport({ ratio: 1 });
  await switchToRealDice(page);
  await tap(page, "Start combat");
  await tap(page, "Enter zone");
  await expect(page.getByText("cannot cast Spit Sparks inside an enemy's control zone")).toBeVisible();
  await pick(page, "Clay Skin");
  await tap(page, /^Cast/);
  await enter(page, "Intelligence check", 12);
  await expect(button(page, "Accept")).toContainText("keeps the Red clay");
  await tap(page, "Spend Fate");
  await expect(page.getByRole("img", { name: "Pouch: 3 of 4" })).toBeVisible();
  await tap(page, "Leave zone");
  await tap(page, "Drop sword");
  await nextTurn(page);
  await tap(page, "Pick up sword");
  await expect(page.getByText("may only move this turn")).toBeVisible();
  await pick(page, "Tobren");
  await tap(page, "Give spells");
  await expect(page.getByRole("dialog").locator(".tick").first()).toContainText("Well College");
  await tap(page, "Close");
  await tap(page, "Other action");
  await expectAccessible(page);
  await tap(page, "End combat");
  await expect(latest(page)).toContainText("Combat ends.");
});

test("a step that could only have been given one way is not offered for change", async ({ page }) => {
  await startTable(page, TITLE);
  await switchToRealDice(page);
  await pick(page, "Molten Floor");
  await tap(page, "Risk the Warp");
  await enter(page, "Warp check", 12);
  await expect(button(page, "Change, same roll")).toBeVisible();
  await tap(page, "Accept");
  await enter(page, "Warp die", 4);
  await expect(latest(page)).toContainText("Wounds");
  await expect(button(page, "Change, same roll")).toHaveCount(0);
});

test("in camp a mage learns, trades and trains, and a new mage joins", async ({ page }) => {
  await startTable(page, TITLE);
  await tap(page, "Return to camp");
  await expect(page.getByRole("heading", { name: "In camp" })).toBeInViewport();
  await tap(page, "Learn Glaze the Lock");
  await tap(page, "3 × Ember salt");
  await tap(page, "Discard 2");
  await tap(page, "Buy Glass bead");
  await field(page, "Train in").fill("Carrying reagents");
  await field(page, "Price").fill("15");
  await tap(page, /^Train/);
  await expect(page.getByRole("img", { name: "Pouch: 3 of 5" })).toBeVisible();
  await expectAccessible(page);
  await tap(page, /^25 crowns/);
  await field(page, "Another sum").fill("-1");
  await expect(field(page, "Another sum")).toHaveAttribute("aria-invalid", "true");
  await expectAccessible(page);
  await tap(page, "+50");
  await tap(page, /^75 crowns/);
  await field(page, "Another sum").fill("7");
  await page.keyboard.press("Enter");
  await expect(latest(page)).toContainText("now has 82");
  await tap(page, /^82 crowns/);
  await pick(page, "Spend");
  await tap(page, "−25");
  await expect(latest(page)).toContainText("spends 25 crowns, and now has 57");

  await page.getByText("Colleges", { exact: true }).click();
  await tap(page, "Edit Well College");
  await field(page, "Name").fill("Deep College");
  await page.getByText("Reagents (4)").click();
  await tap(page, "Remove Wet rope");
  await tap(page, "Save");

  await tap(page, "New mage");
  await field(page, "Name").fill("Orla");
  await pick(page, "Deep College");
  await tap(page, "Set prices");
  await tap(page, "Save");
  for (const spell of ["Haul Under", "Slip Away", "Long Drop"]) await toggle(page, spell);
  await expect(page.getByText("A new mage picks 4 reagents, not 0.")).toBeVisible();
  for (const reagent of ["Wet rope", "Wet rope", "Newt skin", "Wishing coin"]) await tap(page, `${reagent}: more`);
  await expectAccessible(page);
  await tap(page, "Join the party");
  await expect(page.getByRole("radio", { name: "Orla" })).toBeChecked();
  await tap(page, "Set out");
  await expect(page.getByRole("list", { name: "In the pouch" })).toContainText("2 Wet rope");
});

test("the Warp kills a companion, who is raised, and then destroys the mage", async ({ page }) => {
  const casters = [{ name: "Ilse", intelligence: 9, spells: [{ name: "Spit Sparks", reagents: ["Ember salt"] }] }];
  const companions = [{ name: "Pell", wounds: 1, fullWounds: 3 }];
  await openSetup(page, { rules: "reagents", setup: { casters, companions } });
  await expect(page.getByRole("listitem").filter({ hasText: "Party wounded" })).toContainText("kills Pell");
  await tap(page, "Risk the Warp");
  await enter(page, "Warp check", 10);
  await enter(page, "Warp die", "Party wounded");
  await expect(latest(page)).toContainText("Pell dies.");
  await tap(page, /^Wounds/);
  await expectAccessible(page);
  await tap(page, "Resurrect Pell");
  await tap(page, "Wounds: less");
  await tap(page, /^Resurrect$/);
  await tap(page, "Heal, wound or edit Pell");
  await tap(page, "Heal 1");
  await tap(page, "Wound Ilse by 2");
  await tap(page, "Close");
  await expect(button(page, /^Wounds/)).toHaveText(/Ilse\s+2.*Pell\s+3/);
  await tap(page, "Risk the Warp");
  await enter(page, "Warp check", 10);
  await enter(page, "Warp die", 1);
  await expect(page.getByText("nothing can bring them back")).toBeVisible();
  await expect(button(page, "Resurrect")).toHaveCount(0);
  await tap(page, "Return to camp");
  await expect(page.getByRole("heading", { name: "In camp" })).toBeVisible();
  await expect(page.getByText("nothing can bring them back")).toBeVisible();
  await expect(button(page, /^(Buy|Train)/)).toHaveCount(0);
});

test("an empty table gets a college, a companion, a veteran and a spell", async ({ page }) => {
  await openSetup(page, { rules: "reagents", setup: { casters: [] } });
  await page.getByText("Colleges").click();
  for (const [form, name] of [
    ["New college", "Ash College"],
    ["New companion", "Dagna"],
  ]) {
    await tap(page, form);
    await field(page, "Name").fill(name);
    await tap(page, "Save");
    await expect(button(page, `Edit ${name}`)).toBeVisible();
  }
  await expectAccessible(page);
  await tap(page, "New mage");
  await tap(page, "Enter a veteran");
  const veteran = page.getByRole("dialog", { name: "A veteran" });
  await field(veteran, "Name").fill("Orla");
  await field(veteran, "Intelligence").fill("13");
  await tap(page, "Save");
  await expect(field(veteran, "Intelligence")).toHaveAttribute("aria-invalid", "true");
  await field(veteran, "Intelligence").fill("6");
  await tap(page, "Save");
  await tap(page, "New spell");
  await field(page, "Name").fill("Cinder");
  await field(page, "Reagents 1").fill("Ash");
  await tap(page, "Save");
  await expect(button(page, "Risk the Warp")).toContainText("50.0% cast");
  await tap(page, "Return to camp");
  await expect(page.getByText("Not sold · Cinder")).toBeVisible();
});
