import { seededRandom } from "../../dist/index.js";
import { catalogue } from "../../dist/rules/catalogue.js";
import {
  button,
  chooseStart,
  drawn,
  expect,
  expectAccessible,
  latest,
  seedDice,
  startTable,
  switchToRealDice,
  tap,
  test,
} from "./app.ts";

test.use({ viewport: { width: 390, height: 740 }, hasTouch: true });

const stamp = (page, later) =>
  page.evaluate((later) => {
    window.stamp = (window.stamp ?? performance.now() * 1000) + later;
  }, later);

const steps = (page) => page.locator(".entries li").count();
const sheets = (page) => page.locator("dialog[open]");
const presses = (page) => page.evaluate(() => window.presses);

test.beforeEach(({ context }) => seedDice(context));
test.beforeEach(({ context }) =>
  context.addInitScript(() => {
    window.presses = 0;
    document.addEventListener(
      "click",
      ({ target }) => target.closest("button, a, summary, input") && window.presses++,
      true,
    );
  }),
);

/** The second tap lands on whatever the first has brought. Gives how many of the two reached a control. */
async function tapTwice(page, control, apart = 250) {
  await control.evaluate((element) => element.scrollIntoView({ block: "center" }));
  const { x, y, width, height } = await control.boundingBox();
  const [before, open] = [await presses(page), await sheets(page).count()];
  const opensSheet = await control.getAttribute("aria-haspopup");
  await stamp(page, 5000);
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  if (opensSheet) await expect(sheets(page)).toHaveCount(open + 1);
  else await page.waitForTimeout(150);
  await stamp(page, apart);
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  const after = await page.evaluate(() => delete window.stamp && window.presses);
  return after - before;
}

/** Taps twice on each of a seeded run of buttons, on the board and in whatever sheets they open. */
async function playClumsily(page, seed) {
  const random = seededRandom(seed);
  for (let gestures = 1; gestures <= 16 || (await steps(page)) < 4; gestures++) {
    await drawn(page);
    const choices = page
      .locator("body:not(:has(dialog[open])) main, dialog[open]")
      .last()
      .locator('button:visible:enabled:not([aria-disabled="true"], [data-repeats], [data-repeats] *)')
      .filter({ hasNotText: /Hint|Review|computer|Import|Lab$/ });
    await expect(choices).not.toHaveCount(0);
    const control = choices.nth(random.face(await choices.count()) - 1);
    const name = await control.innerText();
    expect(await tapTwice(page, control, 149 + random.face(251)), name).toBeLessThanOrEqual(1);
    expect(await steps(page), name).toBeLessThanOrEqual(gestures);
  }
}

for (const { id, title } of catalogue) {
  test(`${id}: a double tap is at most one step, from its tile on`, async ({ page }) => {
    await page.goto("./");
    await tapTwice(page, button(page, new RegExp(`^${title}`)));
    await chooseStart(page, title, undefined, (_, start) => tapTwice(page, button(page, start)));
    await playClumsily(page, id);
    await page.goto("./");
    await expect(page.getByRole("link", { name: title })).toHaveCount(1);
  });
}

test("a double tap is at most one step at a shared table", async ({ page }) => {
  await startTable(page, "The Casting Roll");
  for (const name of ["Table menu", "Share", "Share this table"]) await tap(page, name);
  await expect(page.getByRole("status", { name: "Connection" })).toHaveText("Connected");
  await playClumsily(page, "shared");
});

test("a double tap saves a form once, and a stray Undo can be redone", async ({ page }) => {
  await startTable(page, "The Casting Roll");
  await tap(page, "New caster");
  await page.getByLabel("Name", { exact: true }).fill("Ilse");
  await page.getByLabel("Magic", { exact: true }).fill("2");
  expect(await tapTwice(page, button(page, "Save"))).toBe(1);
  expect(await tapTwice(page, button(page, "Undo"))).toBe(1);
  await expect(page.getByRole("radio", { name: "Ilse" })).toHaveCount(0);
  await page.reload();
  expect(await tapTwice(page, button(page, "Redo"))).toBe(1);
  await expect(page.getByRole("radio", { name: "Ilse" })).toBeVisible();
  await expect(latest(page)).toContainText("step 1 redone");
});

test("a keypad takes no half of the tap that opened it, and then every quick tap, as a stepper does", async ({
  page,
}) => {
  await startTable(page, "The Casting Roll");
  await switchToRealDice(page);
  expect(await tapTwice(page, button(page, "2 dice"))).toBe(1);
  expect(await tapTwice(page, button(page, /^4$/), 150)).toBe(2);
  await expect(sheets(page)).toContainText("Curse");
  await tap(page, /^1$/);
  expect(await tapTwice(page, button(page, /^2$/))).toBe(1);
  await expect(latest(page)).toContainText("4 + 4");

  await page.getByText("Ingredients").click();
  await tapTwice(page, button(page, "How many: more"), 150);
  await expect(page.getByLabel("How many", { exact: true })).toHaveValue("3");
});

test("faces are read as people type them, and a last Enter presses nothing", async ({ page }) => {
  await startTable(page, "The Casting Roll");
  await switchToRealDice(page);
  const before = await presses(page);
  for (const [keys, sum] of [
    ["5 7", "5 + 7"],
    ["10\n3", "10 + 3"],
    ["\n6 1", "6 + 1"],
  ]) {
    await stamp(page, 5000);
    await tap(page, "2 dice");
    await expect(page.getByRole("group", { name: "Keypad" })).toBeFocused();
    await page.keyboard.type(keys);
    if (keys.endsWith("1")) await page.keyboard.press("Enter");
    await expect(latest(page)).toContainText(sum);
    await expect(button(page, "2 dice")).toBeFocused();
    await page.keyboard.press("Enter");
  }
  expect(await presses(page)).toBe(before + 3);
});

test("keys typed ahead go to the next roll, and a typed 1 is not lost to a tap", async ({ page }) => {
  await startTable(page, "The Casting Roll");
  await switchToRealDice(page);
  const keypad = page.getByRole("group", { name: "Keypad" });
  await tap(page, "2 dice");
  await expect(keypad).toBeFocused();
  // The Enter follows at once, whether or not the keypad has closed by then.
  await stamp(page, 5000);
  await page.keyboard.type("4457\n");
  await expect(latest(page)).toContainText("shows 57");
  await stamp(page, 5000);
  await tap(page, "2 dice");
  await expect(keypad).toBeFocused();
  await page.keyboard.type("1");
  await tap(page, /^5$/);
  await expect(latest(page)).toContainText("1 + 5");
});

test("Enter struck twice presses a button once", async ({ page }) => {
  await startTable(page, "The Casting Roll");
  await button(page, "1 die").focus();
  const before = await presses(page);
  for (const later of [5000, 200]) {
    await stamp(page, later);
    await page.keyboard.press("Enter");
  }
  expect(await presses(page)).toBe(before + 1);
});

test("Undo, Redo, Change and Log fit side by side at 320 px", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await startTable(page, "The Casting Roll");
  for (const name of ["2 dice", "2 dice", "Undo", "Undo", "Redo"]) {
    const before = await steps(page);
    await tap(page, name);
    await expect(page.locator(".entries li")).toHaveCount(before + 1);
  }
  await expect(page.locator(".log .tools").getByRole("button")).toHaveCount(4);
  await expectAccessible(page);
});
