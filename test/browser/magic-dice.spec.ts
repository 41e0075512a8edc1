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

const pool = (page) => page.getByRole("region", { name: "Pool" });
const board = (page) => page.getByRole("main");

test("an arrow breaks Maud's Concentration, so she burns a die and casts with two", async ({ page }) => {
  await openExample(page, "magic-dice-arrow");
  await expect(button(page, "3 dice")).toHaveText(/10\.50? avg sum.*1\.50? avg spent/);
  await tap(page, "3 dice");
  await expect(pool(page)).toContainText("0 free 3 committed 0 spent");
  await expect(button(page, "Take a hit")).toContainText("35.0% to pass");
  await expectAccessible(page);
  await tap(page, "Take a hit");
  await enter(page, "Concentration", 9);
  await expect(button(page, "Lose the spell")).toBeInViewport();
  await expectAccessible(page);
  await tap(page, "Burn a die");
  await tap(page, "Go off");
  await enter(page, "Magic Dice", 2, 5);
  await expect(board(page).getByText("You cross 70 ft in one step.")).toBeInViewport();
  await expect(latest(page).getByRole("img", { name: "Magic Dice: 2, 5 (comes back)" })).toBeVisible();
  await expect(pool(page)).toContainText("1 free 0 committed 2 spent");
  await tap(page, "Next round");
  await tap(page, "Enter melee");
  await expect(board(page)).toContainText("Maud is in melee, and cannot declare a spell. MD11");
  await tap(page, "Leave melee");
  await tap(page, "1 die");
  await tap(page, "Abort");
  await tap(page, "Next round");
  await tap(page, "Close declarations");
  await tap(page, "Do something else");
  await tap(page, "End combat");
  await expect(latest(page)).toContainText("Combat ends.");
});

test("spells are maintained and readied, and the GM can threaten one of them", async ({ page }) => {
  await startTable(page, "Magic Dice");
  await expect(button(page, "3 dice")).toBeInViewport({ ratio: 1 });
  await switchToRealDice(page);
  await pick(page, "Tobiah");
  await pick(page, "Soup Fog");
  await tap(page, "2 dice");
  await enter(page, "Magic Dice", 6, 1);
  await expect(board(page)).toContainText("Thick fog fills 40 ft around you.");
  await expect(board(page)).toContainText("2 dice, 1 to come back");
  await pick(page, "Bottled Gale");
  await toggle(page, "Ready for later");
  await tap(page, "2 dice");
  await expectAccessible(page);
  await tap(page, "Check without damage");
  await expectAccessible(page);
  await tap(page, "Bottled Gale");
  await enter(page, "Concentration", 2);
  await tap(page, "Lose the spell");
  await tap(page, "Check without damage");
  await enter(page, "Concentration", 20);
  await tap(page, "End Soup Fog");
  await expect(pool(page)).toContainText("3 free 0 committed 2 spent");
  await toggle(page, "Ready for later");
  await tap(page, "1 die");
  await tap(page, "Start combat");
  await tap(page, "Set off");
  await enter(page, "Magic Dice", 4);
  await expect(board(page)).toContainText("A blast deals 1d6 damage, and throws a foe 20 ft.");
});

test("Pim improvises with his only die, casts as a last resort, and rests", async ({ page }) => {
  await startTable(page, "Magic Dice");
  await switchToRealDice(page);
  await pick(page, "Pim");
  await tap(page, "Improvise");
  await page.getByLabel("Effect").fill("[sum]×10 ft of rope");
  await expectAccessible(page);
  await tap(page, "1 die");
  await enter(page, "Magic Dice", 3);
  await expect(page.getByRole("dialog", { name: "Mishap" })).toBeVisible();
  await page.reload();
  await enter(page, "Mishap", 1);
  await expect(board(page)).toContainText("30 ft of rope");
  await expect(button(page, "last resort")).toContainText(/100.*% Mishap/);
  await tap(page, "last resort");
  await enter(page, "Magic Dice", 6);
  await enter(page, "Mishap", 2);
  await expect(latest(page).getByRole("img", { name: "Magic Dice: 6", exact: true })).toBeVisible();
  await expect(board(page)).toContainText("Pim has already cast as a last resort today. MD6");
  await expectAccessible(page);
  await tap(page, /^Rest/);
  await expect(pool(page)).toContainText("1 free 0 committed 0 spent");
  await expect(pool(page)).not.toContainText("Last resort used");
});

test("a level 20 pool needs three buttons, and the house rules say which dice come back", async ({ page }) => {
  const casters = [{ name: "Ysolde", level: 20, spells: [{ name: "Starfall" }] }];
  const houseRules = { returningFaces: [1, 2, 3], mishapsAndDooms: true };
  await openSetup(page, { rules: "magic-dice", setup: { casters }, houseRules });
  await expect(page.getByRole("group", { name: "Cast with" }).getByRole("button")).toHaveCount(3);
  await page.getByRole("slider").press("End");
  await expect(button(page, "20 dice")).toContainText(/100.*% Doom/);
  await expectAccessible(page);
  await page.getByRole("slider").press("Home");
  await tap(page, "Dice: more");
  await tap(page, "4 dice");
  await enter(page, "Magic Dice", 5, 5, 5, 2);
  await expect(latest(page).getByRole("img", { name: "5 (matching), 5 (matching), 2 (comes back)" })).toBeVisible();
  await expect(pool(page)).toContainText("17 free 0 committed 3 spent 1 Doom");
});

test("a caster and a spell are made at an empty table", async ({ page }) => {
  await openSetup(page, { rules: "magic-dice", setup: { casters: [] } });
  await tap(page, "New caster");
  await page.getByLabel("Name").fill("Wren");
  await page.getByLabel("Level").fill("2");
  await page.getByLabel("Spent").fill("3");
  await tap(page, "Save");
  await expect(page.getByLabel("Spent")).toHaveAccessibleDescription(/no more than the caster's level/);
  await page.getByLabel("Spent").fill("1");
  await tap(page, "Save");
  await tap(page, "New spell");
  await page.getByLabel("Name").fill("Spark");
  await toggle(page, "Cantrip");
  await tap(page, "Save");
  await tap(page, "Cast without dice");
  await expect(latest(page)).toContainText("Wren casts Spark, a cantrip.");
  await tap(page, "Everyone rests");
  await expect(pool(page)).toContainText("2 free");
});
