import { readFileSync } from "node:fs";
import { longTable } from "../long-table.ts";
import { button, downloadBy, expect, expectAccessible, pick, tap, test, toggle } from "./app.ts";

const open = (page, rest) => page.goto(`./#/lab/${rest}`);
const charts = (page) => page.locator('[aria-busy="false"] .chart:has(svg)');
const row = (page, name) => page.getByRole("row", { name });
const input = (page, name) => page.getByRole("textbox", { name, exact: true });
const unfold = (page) => page.getByText("Inputs", { exact: true }).click();

async function exported(page, kind) {
  const download = await downloadBy(page, `Export ${kind}`);
  return readFileSync(await download.path(), "utf8");
}

test("the lab is loaded on demand, opens on a curve, and follows Back and Forward", async ({ page }) => {
  const scripts = [];
  page.on("request", (request) => scripts.push(request.url()));
  await page.goto("./");
  const link = page.getByRole("link", { name: "Odds lab" });
  await link.waitFor();
  expect(scripts.join()).not.toContain("lab-page");
  await link.click();
  await expect(charts(page)).toContainText("Dice 4");
  await unfold(page);
  await expectAccessible(page);

  await input(page, "Dice").fill("2");
  await expect(page).toHaveURL(/\/#\/lab\/wfrp2\/cast\?cn=4\.\.24&dice=2&channel=45&ingredient=2$/);
  await page.getByLabel("Figure", { exact: true }).selectOption("Curse");
  await expect(page.getByRole("heading", { name: "Curse: the chance, by Casting Number" })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("heading", { name: /^Cast: / })).toBeVisible();
  await page.goBack();
  await expect(input(page, "Dice")).toHaveValue("1..4");
  await page.goForward();
  await expect(input(page, "Dice")).toHaveValue("2");

  await page.getByLabel("Rule set").selectOption("Magic Dice");
  await page.getByLabel("Question").selectOption("Day");
  await expect(page.getByRole("heading", { name: "Casts: the mean, by Pool and Dice" })).toBeVisible();
});

test("a heat map writes its figures, and a refused row leads to its clause", async ({ page }) => {
  await open(page, "wfrp2/cast?cn=19..21&dice=3,4&magic=3&chart=heat");
  await expect(charts(page)).toContainText(/22\.0%.*WF1/);
  await toggle(page, "Exact fractions");
  await expect(row(page, /^3 21/)).toContainText("22.0% 11/50");
  await expectAccessible(page);
  await row(page, /^4 21/).getByRole("link").first().click();
  await expect(page.locator(".urgent")).toContainText("WF1");
  await page.goBack();
  await expect(row(page, /^3 21/)).toContainText("11/50");
});

test("a distribution states its tail", async ({ page }) => {
  await open(page, "magic-dice/day?pool=1..6&dice=2");
  await pick(page, "Distribution");
  await expect(row(page, /^2 /)).toContainText("6.3%");
  await expect(page.getByText(/The last bar is the tail, \d+ or more/)).toBeVisible();
  await expect(charts(page)).toContainText("or more");
  await expectAccessible(page);
  await page.getByLabel("At Pool").selectOption("1");
  await expect(row(page, /^1 /)).toContainText("50.0%");
});

test("two sets of house rules are compared, and the link keeps only what differs", async ({ page }) => {
  await open(page, "magic-dice/cast?dice=1..3&show=diceLost");
  await tap(page, "Compare");
  await tap(page, "Rules B");
  await tap(page, "Use the glog preset");
  await expectAccessible(page);
  await tap(page, "Save");
  await expect(page).toHaveURL(/\?dice=1\.\.3&b\.returningFaces=1,2,3&b\.mishapsAndDooms=true&show=diceLost$/);
  await page.getByLabel("Figure", { exact: true }).selectOption("mishap");
  await expect(row(page, /^2 /)).toContainText(/0%.*16\.7%.*\+16\.7 pts/);
  await expect(charts(page)).toHaveCount(2);
  await expectAccessible(page);
  await pick(page, "Distribution");
  await expect(charts(page)).toHaveCount(3);
});

test("stopping a comparison while Doom is shown is no error, in the page or in its link", async ({ page }) => {
  await open(page, "magic-dice/cast?dice=1 to 4&b.mishapsAndDooms=true&show=doom");
  await expect(page.getByRole("heading", { name: /^Doom: / })).toBeVisible();
  expect((await exported(page, "CSV")).split("\n")[0]).toMatch(/doom \(Rules B\).*,Rules A,Rules B$/);
  await tap(page, "Stop comparing");
  await expect(page).toHaveURL(/\?dice=1\+to\+4$/);
  await expect(page.getByRole("heading", { name: /^Cast: / })).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.goBack();
  await expect(page.getByRole("heading", { name: /^Doom: / })).toBeVisible();
});

test("a file of three long tables is summed up, and gives a link that opens", async ({ page, context }) => {
  const tables = ["minorCurses", "majorCurses", "catastrophicCurses"].map((key) => [key, longTable(key, 100, 500)]);
  const buffer = Buffer.from(JSON.stringify({ rules: "wfrp2", houseRules: Object.fromEntries(tables) }));
  await open(page, "wfrp2/cast?cn=1-8&dice=2");
  await tap(page, "House rules");
  await page.getByText("Save, open or import").click();
  await page.getByLabel("Open a file").setInputFiles({ name: "Grim.json", mimeType: "application/json", buffer });
  await expect(page.getByText("Save to use it.")).toBeVisible();
  await page.getByRole("button", { name: "Save", exact: true }).click();
  await tap(page, "Compare");
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(button(other, "Rules B")).toHaveText(
    "Rules B Minor curses: a table of 100 rows; major curses: a table of 100 rows; catastrophic curses: a table of 100 rows",
  );
  await expect(other.getByRole("row")).toHaveCount(9);
  await expectAccessible(other);
});

test("the CSV has every row, and the SVG stands alone on white even from the dark theme", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await open(page, "wfrp2/cast?cn=1..30&dice=2,3");
  await expect(charts(page)).toHaveCount(1);
  const lines = (await exported(page, "CSV")).trim().split("\n");
  expect(lines).toHaveLength(61);
  expect(lines[0]).toMatch(/^dice,cn,cast,castExact,/);
  expect(lines[51]).toMatch(/^3,21,0\.22,11\/50,/);
  const svg = await exported(page, "SVG");
  expect(svg).toMatch(/^<svg xmlns=.*color="rgb\(35, 30, 48\)".*<title>Cast: the chance.*fill="white".*Dice 3/s);
  expect(svg).not.toContain("var(");
});

test("long work can be cancelled, taken up again, or replaced", async ({ page }) => {
  await open(page, "wyrd/cast?wyrd=1&difficulty=7");
  await expect(row(page, /^Cast/)).toBeVisible();
  expect(page.workers()).toHaveLength(1);
  const [worker] = page.workers();
  // A worker that is stuck makes the work last for as long as the test needs.
  await worker.evaluate(() =>
    setTimeout(() => {
      for (;;);
    }),
  );
  const closed = worker.waitForEvent("close");
  await unfold(page);
  await input(page, "Wyrd").fill("1..4");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await tap(page, "Cancel");
  await closed;
  await expect(page.getByText("Cancelled.", { exact: true })).toBeVisible();
  await expectAccessible(page);
  await tap(page, "Work it out");
  await expect(charts(page)).toHaveCount(1);

  await open(page, "reagents/expedition?intelligence=1..12&wounds=1..800&reagents=9&attempts=36");
  await expect(button(page, "Cancel")).toBeVisible();
  await input(page, "Attempts").fill("1");
  await expect(page.getByLabel("Rows", { exact: true })).toContainText("of 9600");
  await expect(charts(page)).toHaveCount(1);
  await expect(page.getByRole("row")).toHaveCount(51);
  await tap(page, "Later rows");
  await expect(row(page, /^1 51 /)).toBeVisible();
});

test("a link can be copied without a clipboard, and opens the same answer", async ({ page, context }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await open(page, "battle-magic/hand?cost=1..3&b.deck.power=26&exact=true");
  await tap(page, "Copy link");
  await expectAccessible(page);
  const other = await context.newPage();
  await other.goto(await input(page, "Link").inputValue());
  await expect(other.locator("table")).toHaveText(await page.locator("table").textContent());
  await expect(button(other, "Rules B")).toContainText("Deck power: 26");
});

test("a malformed link names its cause, and offers a way on", async ({ page }) => {
  const causes = {
    wfrp3: 'Did you mean "wfrp2"?',
    "%E0%A4%A/?%": "There is no rule set",
    "wfrp2/cast?<img src=x onerror=alert(1)>": "There is no input or setting",
    "wfrp2/cast?cn=1..999999999&dice=2": "the limit is 10000",
    "wfrp2/cast?cn=1..200&dice=1..99": "the limit is 10,000",
    "wfrp2/cast?cn=1..3&dice=2&show=curze": 'Did you mean "curse"?',
    "wyrd/cast?wyrd=1&difficulty=7&b.checkDice=1e9": "check dice: Must be a whole number",
  };
  for (const [rest, cause] of Object.entries(causes)) {
    await open(page, rest);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  await expectAccessible(page);
  await page.getByRole("link", { name: "Start from an example" }).click();
  await expect(charts(page)).toHaveCount(1);

  await open(page, "wfrp2/cast?cn=900&dice=1..3");
  await expect(input(page, "Casting Number")).toHaveAccessibleDescription(/from 1 to 200/);
  await expectAccessible(page);
  await input(page, "Casting Number").fill("9");
  await expect(charts(page)).toHaveCount(1);
});

test("Back closes a sheet that was opened after another was saved, and keeps what that one changed", async ({
  page,
}) => {
  await open(page, "magic-dice/cast?dice=1..4");
  await tap(page, "House rules");
  await tap(page, "Use the glog preset");
  await tap(page, "Save");
  await tap(page, "House rules");
  await page.evaluate(() => history.back());
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(page).toHaveURL(/a\.mishapsAndDooms=true/);
});
