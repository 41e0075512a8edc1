import {
  button,
  drawn,
  expect,
  latest,
  openExample,
  openSetup,
  pick,
  seedDice,
  startTable,
  steps,
  tap,
  test,
} from "./app.ts";

test.beforeEach(({ context }) => seedDice(context));

/** React wakes itself through a message port for what it draws in the background. Gives a way to let it go on. */
async function holdBackground(page) {
  const goOn = await page.evaluateHandle(() => {
    const [{ postMessage }, held] = [MessagePort.prototype, []];
    MessagePort.prototype.postMessage = function (...sent) {
      held.push(() => postMessage.apply(this, sent));
    };
    return () => {
      MessagePort.prototype.postMessage = postMessage;
      for (const send of held) send();
    };
  });
  return () => goOn.evaluate((send) => send());
}

const board = (page) => page.locator(".board");

async function openDuel(page) {
  const wizards = (name) => [{ name, level: 1, spells: [{ name: "Spark", cost: 1 }] }];
  const sides = [
    { name: "Red", hand: { power: 2 }, wizards: wizards("Corvin") },
    { name: "Blue", hand: { dispel: 1 }, wizards: wizards("Morwen") },
  ];
  await openSetup(page, { rules: "battle-magic", setup: { sides, step: { type: "cast" } } });
}

test("a step is told before the board is drawn, and a tap meanwhile never does the opposite of its label", async ({
  page,
}) => {
  await openExample(page, "wyrd-shield");
  await page.getByText("Gags and bonds").click();
  const gag = page.getByText(/^Be (un)?gagged/);
  const goOn = await holdBackground(page);
  await gag.click();
  await expect(latest(page)).toContainText("gagged");
  await expect(board(page)).toHaveAttribute("aria-busy", "true");
  await expect(gag).toHaveText("Be gagged");

  await gag.click();
  await expect(page.getByRole("alert")).toContainText("already");
  await goOn();
  await expect(gag).toHaveText("Be ungagged");
  await expect(board(page)).toHaveAttribute("aria-busy", "false");
  await expect(steps(page)).toHaveCount(1);
});

test("a switch that is turned before the board has followed a cast is for the next one", async ({ page }) => {
  await startTable(page, "Rituals and quickening");
  const haste = page.getByRole("checkbox", { name: "In haste" });
  const goOn = await holdBackground(page);
  await board(page).locator(".act.primary").click();
  await expect(board(page)).toHaveAttribute("aria-busy", "true");
  await haste.check();
  await goOn();
  await drawn(page);
  await expect(haste).toBeChecked();
});

test("an adjustment that a cast has spent is not built on before the board has followed", async ({ page }) => {
  await startTable(page, "The Casting Roll");
  const more = page.getByRole("group", { name: "Adjust the roll" }).getByRole("button", { name: "+1", exact: true });
  await more.click();
  const goOn = await holdBackground(page);
  await tap(page, "2 dice");
  await expect(latest(page)).toContainText("ruling");
  await more.click();
  await goOn();
  await tap(page, "2 dice");
  await expect(steps(page)).toHaveCount(2);
  await expect(latest(page)).not.toContainText("2 (ruling)");
});

test("two taps on +1 before the board has followed a cast are both for the next", async ({ page }) => {
  await startTable(page, "The Casting Roll");
  const more = page.getByRole("group", { name: "Adjust the roll" }).getByRole("button", { name: "+1", exact: true });
  const goOn = await holdBackground(page);
  await tap(page, "2 dice");
  await expect(board(page)).toHaveAttribute("aria-busy", "true");
  await more.click();
  await more.click();
  await goOn();
  await drawn(page);
  await tap(page, "2 dice");
  await expect(steps(page)).toHaveCount(2);
  await expect(latest(page)).toContainText("2 (ruling)");
});

test("a change on the same roll is never made to a step that has just come first", async ({ page, context }) => {
  await startTable(page, "The Casting Roll");
  await tap(page, "2 dice");
  await tap(page, "Change, same roll");
  await holdBackground(page);
  const second = await context.newPage();
  await second.goto(page.url());
  await tap(second, "2 dice");
  await expect(steps(page)).toHaveCount(2);
  await expect(button(page, "2 dice")).toHaveAttribute("aria-disabled", "true");
});

test("a cover that is behind opens the hand that it names", async ({ page }) => {
  await openDuel(page);
  await tap(page, "Show Red's hand");
  await tap(page, "Cast with 1 Power");
  await tap(page, "Cover and pass");
  await expect(button(page, "Show Blue's hand")).toBeVisible();
  await holdBackground(page);
  await tap(page, "Undo");
  await expect(board(page)).toHaveAttribute("aria-busy", "true");
  await button(page, "Show Blue's hand").click();
  await expect(page.getByRole("list", { name: "Blue's hand" })).toBeVisible();
  await expect(page.getByRole("list", { name: "Red's hand" })).toHaveCount(0);
});

test("a board that is behind does not show one seat's hand to the next", async ({ page, context }) => {
  await openDuel(page);
  await tap(page, "Play the computer");
  await pick(page, "Red");
  await tap(page, "Start playing");
  const hand = page.getByRole("list", { name: "Red's hand" });
  await expect(hand).toBeVisible();

  await holdBackground(page);
  await tap(page, "End the phase");
  await expect(board(page)).toHaveAttribute("aria-busy", "true");
  await expect(hand).toBeVisible();
  const second = await context.newPage();
  await second.goto(page.url());
  await tap(second, "Table menu");
  await tap(second, "Computer:");
  await tap(second, "Go back to two players");
  await expect(hand).toHaveCount(0);
});
