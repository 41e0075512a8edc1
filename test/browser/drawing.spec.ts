import { expect, latest, openExample, openSetup, pick, tap, test } from "./app.ts";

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

test("a step is told before the board is drawn, and the board never acts on a past position", async ({ page }) => {
  await openExample(page, "wyrd-shield");
  await page.getByText("Gags and bonds").click();
  const gag = page.getByText(/^Be (un)?gagged/);
  const goOn = await holdBackground(page);
  await gag.click();
  await expect(latest(page)).toContainText("gagged");
  await expect(board(page)).toHaveAttribute("aria-busy", "true");
  await expect(gag).toHaveText("Be gagged");

  await gag.dispatchEvent("click");
  await expect(page.locator(".entries li")).toHaveCount(2);
  await expect(gag).toHaveText("Be ungagged");
  await goOn();
  await expect(gag).toHaveText("Be gagged");
  await expect(board(page)).toHaveAttribute("aria-busy", "false");
});

test("a board that is behind does not show one seat's hand to the next", async ({ page, context }) => {
  const wizards = (name) => [{ name, level: 1, spells: [{ name: "Spark", cost: 1 }] }];
  const sides = [
    { name: "Red", hand: { power: 2 }, wizards: wizards("Corvin") },
    { name: "Blue", hand: { dispel: 1 }, wizards: wizards("Morwen") },
  ];
  await openSetup(page, { rules: "battle-magic", setup: { sides, step: { type: "cast" } } });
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
