import { button, enter, expect, expectAccessible, latest, openSetup, pick, tap, test, toggle } from "./app.ts";

test("a phase against the solver, with a mistake, an undo, a hint and a review", async ({ page, context }) => {
  const spells = [
    { name: "Spark", cost: 1, worth: 1 },
    { name: "Flame Lance", cost: 1, worth: 3 },
  ];
  const sides = [
    { name: "Red", hand: { power: 1 }, wizards: [{ name: "Corvin", level: 2, spells }] },
    { name: "Blue", hand: { escape: 1 }, wizards: [{ name: "Morwen", level: 1 }] },
  ];
  // Real dice are on, and the computer must not ask for them.
  await openSetup(page, { rules: "battle-magic", setup: { sides, step: { type: "cast" } } });
  await tap(page, "Play the computer");
  await pick(page, "Red");
  await pick(page, "Solver");
  await expectAccessible(page);
  const frames = await page.evaluateHandle(() => {
    const seen = [];
    new MutationObserver(() => seen.push(document.body.innerHTML)).observe(document.body, {
      childList: true,
      subtree: true,
    });
    return seen;
  });
  const wasShown = (pattern) => frames.evaluate((seen, wanted) => seen.some((html) => wanted.test(html)), pattern);
  await tap(page, "Start playing");
  const hand = page.getByRole("list", { name: "Red's hand" }).getByRole("listitem");
  await expect(hand).toHaveCount(1);

  const second = await context.newPage();
  await second.goto(page.url());
  await expect(second.getByRole("heading", { name: "Red's hand" })).toBeVisible();
  await tap(page, "Cast with 1 Power");
  await expect(latest(page)).toContainText("Blue lets Spark through");
  await expect(second.locator(".entries li")).toHaveCount(2);
  await second.close();
  await tap(page, "Undo");
  await expect(latest(page)).toContainText("Step 1 is undone");
  await expect(hand).toHaveCount(1);

  await tap(page, "Hint");
  const moves = page.getByRole("list", { name: "Moves" }).getByRole("button");
  await expect(moves).toHaveCount(3);
  await expect(moves.first()).toContainText(/Flame Lance.*100% played/);
  await expectAccessible(page);
  await moves.filter({ hasText: "Spark" }).click();
  await expect(latest(page)).toContainText("Blue lets Spark through");
  await tap(page, "End the phase");

  await expect(page.getByRole("heading", { name: "Blue's turn" })).toBeVisible();
  await expect(page.getByRole("img", { name: /^Winds of magic/ })).toBeVisible();
  expect(await wasShown(/Blue is thinking/)).toBe(true);
  expect(await wasShown(/Blue's hand|Escape|Cover and pass/)).toBe(false);
  await tap(page, "Review");
  await expect(page.getByRole("dialog")).toContainText(/You played .*Spark.*Best was .*Flame Lance/);
  await expectAccessible(page);
});

test("the computer keeps its side when the table is shared, where hints and undo still work", async ({ page }) => {
  const sides = [
    {
      name: "Red",
      hand: { power: 2 },
      wizards: [{ name: "Corvin", level: 2, spells: [{ name: "Storm", cost: 1, worth: 5 }] }],
    },
    { name: "Blue", hand: { dispel: 1 }, wizards: [{ name: "Morwen", level: 2 }] },
  ];
  await openSetup(page, { rules: "battle-magic", setup: { sides, step: { type: "cast" } } });
  for (const name of ["Play the computer", "Start playing", "Table menu", "Share", "Share this table"])
    await tap(page, name);
  await expect(page.getByRole("status", { name: "Connection" })).toHaveText("Connected");

  await button(page, "Cast with 1 Power").press("Enter");
  await expect(latest(page)).toContainText("Morwen counters Storm with Dispel");
  await page.getByRole("checkbox", { name: "Power" }).press("Space");
  await expect(button(page, "Add 1 Power and roll")).toBeVisible();

  await tap(page, "Hint");
  await expect(page.getByRole("list", { name: "Moves" })).toContainText("Reinforce with 1 Power +3.33 value");
  await tap(page, "Close");
  await tap(page, "Undo");
  await expect(page.getByRole("list", { name: "Red's hand" }).getByRole("listitem")).toHaveCount(2);

  await tap(page, "Cast with 1 Power");
  await toggle(page, "Power");
  await tap(page, "Add 1 Power and roll");
  await enter(page, "Dispel", 1);
  await tap(page, "End the phase");
  await expect(page.getByRole("heading", { name: "Blue's turn" })).toBeVisible();
});

test("you roll your own counter, an undo keeps your picks, and a solver that is out of reach is not said to think", async ({
  page,
}) => {
  const sides = [
    {
      name: "Red",
      hand: { dispel: 1, power: 1 },
      wizards: [
        { name: "Corvin", level: 3 },
        { name: "Ada", level: 1 },
      ],
    },
    {
      name: "Blue",
      hand: { power: 1 },
      wizards: [{ name: "Morwen", level: 2, spells: [{ name: "Storm", cost: 1, worth: 5 }] }],
    },
  ];
  await openSetup(page, { rules: "battle-magic", setup: { sides, active: 1, step: { type: "cast" } } });
  await page.route("**/worker-*.js", (route) => route.fulfill({ contentType: "text/javascript", body: "throw 0" }));
  for (const name of ["Play the computer", "Start playing"]) await tap(page, name);
  await expect(page.getByText("The computer has not moved")).toBeVisible();
  await expect(page.getByRole("heading", { name: "Waiting for Blue" })).toBeVisible();
  await page.unrouteAll();
  await tap(page, "Try again");

  await pick(page, "Ada");
  await toggle(page, "Power");
  for (const name of ["Play Dispel", "Let it through"]) await expect(button(page, name)).toBeInViewport({ ratio: 1 });
  await tap(page, "Play Dispel + 1 Power");
  await tap(page, "Roll your Dispel");
  await enter(page, "Dispel", 4);
  await expect(page.locator(".entries")).toContainText("Ada's Dispel succeeds: the d6 shows 4");
  await expect(button(page, "Roll the winds")).toBeVisible();
  await tap(page, "Undo");
  await expect(page.getByRole("radio", { name: "Ada" })).toBeChecked();
  await expect(button(page, "Play Dispel + 1 Power")).toBeVisible();
});
