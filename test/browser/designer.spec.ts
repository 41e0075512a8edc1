import { readFileSync } from "node:fs";
import { downloadBy, expect, expectAccessible, pick, tap, test, toggle } from "./app.ts";

test.use({ viewport: { width: 390, height: 720 } });

const row = (page, name) => page.getByRole("row", { name });
const heading = (page, name) => expect(page.getByRole("heading", { name })).toBeVisible();
const charts = (page) => page.locator('[aria-busy="false"] .chart:has(svg)');

async function ask(page, rules, question) {
  await page.goto("./");
  await page.getByRole("link", { name: "Odds lab" }).click();
  await page.getByLabel("Rule set").selectOption(rules);
  await page.getByLabel("Question").selectOption(question);
  await page.getByText("Inputs", { exact: true }).click();
}

async function fill(page, inputs) {
  for (const [name, typed] of Object.entries(inputs))
    await page.getByRole("textbox", { name, exact: true }).fill(typed);
}

test("how likely is an Insanity Point in 30 casts?", async ({ page }) => {
  await ask(page, "The Casting Roll", "Campaign");
  await fill(page, { "Casts tried": "30", "Casting Number": "12", Dice: "2", Channel: "", "Will Power": "48" });
  await expect(row(page, /^Insanity \d/)).toContainText("14.5%");
  await toggle(page, "Exact fractions");
  await expectAccessible(page);
  await pick(page, "Distribution");
  await expect(row(page, /^0 /)).toContainText("85.5%");

  await pick(page, "Figures");
  await fill(page, { "Casts tried": "1 to 100", "At least": "1-3" });
  await heading(page, "Insanity Points reached: the chance, by Casts tried and At least");
  await expect(row(page, /^1 30 /)).toContainText("14.5%");
});

test("how likely is a third Doom in a campaign?", async ({ page, context }) => {
  await ask(page, "Magic Dice", "Campaign");
  await fill(page, { Days: "1-30", Pool: "4" });
  await tap(page, "Compare");
  await tap(page, "Rules B");
  await tap(page, "Use the glog preset");
  await tap(page, "Save");
  await page.getByLabel("Figure", { exact: true }).selectOption("Third Doom");
  await expect(row(page, /^10 /)).toContainText(/0%.*1\.1%.*\+1\.1 pts/);
  await expect(charts(page)).toHaveCount(2);

  const download = await downloadBy(page, "Export CSV");
  const lines = readFileSync(await download.path(), "utf8").split("\n");
  expect(lines[0]).toContain("thirdDoomExact (Rules B)");
  expect(lines[10]).toContain("29003806545672712803632631278887455/2658455991569831745807614120560689152");
  expect(lines[10]).toMatch(/campaign,the usual rules,"returningFaces=1,2,3; mishapsAndDooms=true"$/);

  const other = await context.newPage();
  await other.goto(page.url());
  await heading(other, "Third Doom: the chance, by Days");
  await pick(other, "Distribution");
  await expect(charts(other)).toHaveCount(3);
});

test("how likely is a [sum] of at least 10?", async ({ page }) => {
  await ask(page, "Magic Dice", "Cast");
  await fill(page, { Hits: "0", "At least": "10" });
  await heading(page, "Sum, 10 or more: the chance, by Dice");
  await expect(row(page, /^3 /)).toContainText("62.5%");
  await fill(page, { Dice: "1-4", "At least": "4 to 18" });
  await pick(page, "Heat map");
  await expect(charts(page)).toContainText("62.5%");
  await expectAccessible(page);
  await fill(page, { "At least": "" });
  await heading(page, "Cast: the chance, by Dice");
  await expect(page.getByRole("alert")).toHaveCount(0);
});
