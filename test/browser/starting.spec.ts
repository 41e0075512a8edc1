import { catalogue } from "../../dist/rules/catalogue.js";
import { button, expect, expectAccessible, latest, pick, startTable, tap, test } from "./app.ts";

test.use({ viewport: { width: 390, height: 720 } });

const OWN = "Start with your own party";
const field = (page, label) => page.getByLabel(label, { exact: true });
const FIRST_CASTS = { wfrp2: /^2 dice/, wyrd: /^Cast/, reagents: /^Cast/, "magic-dice": /^1 die/ };

for (const { id, title } of catalogue.filter(({ id }) => id in FIRST_CASTS)) {
  test(`${id}: the third tap casts a sample's spell`, async ({ page }) => {
    await page.goto("./");
    for (const name of [new RegExp(`^${title}`), "Start with the samples", FIRST_CASTS[id]]) {
      await expect(button(page, name).first()).toBeInViewport();
      await button(page, name).first().click();
    }
    await expect(latest(page).getByRole("img").first()).toBeVisible();
  });

  test(`${id}: an empty table has a card, takes a copied caster, and can be shared`, async ({ page }) => {
    await startTable(page, title);
    await startTable(page, title, OWN);
    await expect(button(page, /^New (caster|mage)$/)).toHaveText(/New/);
    await expectAccessible(page);
    const address = page.url();
    await page.goto(`${address}/card`);
    await expect(page.getByRole("main")).toContainText("nobody to make a card for");
    await page.goto(address);
    for (const name of ["Table menu", "Share", "Share this table"]) await tap(page, name);
    await expect(page.getByRole("status", { name: "Connection" })).toHaveText("Connected");
    await tap(page, "Copy a caster");
    await button(page, /^Add .* to the table/)
      .first()
      .click();
    await expect(page.getByRole("dialog").getByRole("status")).toContainText("is now at the table");
    await expectAccessible(page);
    await tap(page, "Close");
    await expect(page.getByRole("radiogroup", { name: "Caster" }).getByRole("radio")).toHaveCount(1);
  });
}

test("a new Magic Dice table asks which rules it uses", async ({ page }) => {
  await page.goto("./");
  await tap(page, /^Magic Dice/);
  await pick(page, "Classic GLOG");
  await expectAccessible(page);
  for (const name of ["Start with the samples", "Table menu", "House rules"]) await tap(page, name);
  await expect(page.getByRole("checkbox", { name: "Mishaps and dooms" })).toBeChecked();
  await expect(page.getByRole("checkbox", { name: "Declaration" })).not.toBeChecked();
});

test("a copy whose name is taken can sit beside its namesake", async ({ page }) => {
  await startTable(page, "The Casting Roll");
  await tap(page, "Edit Heinz");
  await field(page, "Magic").fill("4");
  await tap(page, "Save");
  await expect(latest(page)).toContainText("magic to 4");
  await startTable(page, "The Casting Roll");
  for (const name of ["Table menu", "Copy a caster", "Add Heinz to the table"]) await tap(page, name);
  await pick(page, "Keep both");
  await tap(page, "Done");
  await expect(latest(page)).toContainText("adds Heinz 2");
});

test("a casting time can be given in full actions", async ({ page }) => {
  await startTable(page, "The Casting Roll");
  await tap(page, "New spell");
  await field(page, "Name").fill("Slow Fog");
  await field(page, "Casting number").fill("5");
  await field(page, "Casting time").selectOption("Full actions…");
  await tap(page, "Save");
  await expect(page.getByText("Must be filled in, with a number of actions or minutes, or a text.")).toBeVisible();
  await field(page, "Full actions").fill("2");
  await field(page, "Casting time").selectOption("Half actions…");
  await expect(field(page, "Half actions")).toHaveValue("4");
  await tap(page, "Save");
  await expect(page.getByRole("radio", { name: /Slow Fog.*2 full actions/ })).toBeVisible();
});
