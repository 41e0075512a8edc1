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

const hand = (page, side) => page.getByRole("list", { name: `${side}'s hand` }).getByRole("listitem");
const needed = (page) => page.getByLabel("Roll needed");
const tapPower = (page, place = 0) => page.getByRole("checkbox", { name: "Power", exact: true }).nth(place).click();

async function passTo(page, side) {
  await tap(page, "Cover and pass");
  await tap(page, `Show ${side}'s hand`);
}

/** Reads the markup, so that labels, announcements and the folded log count too. */
async function expectAbsent(page, secret) {
  await expect.poll(() => page.locator("body").innerHTML()).not.toMatch(secret);
}

/** A table just after the deal, with Ashmark to cast. */
async function openDuel(page, ashmark, fenhollow) {
  const mire = { name: "Sucking Mire", cost: 2, duration: "remains-in-play", inPlay: true };
  const lances = [
    { name: "Flame Lance", cost: 1 },
    { name: "Falling Forge", cost: 3 },
  ];
  const sides = [
    { name: "Ashmark", hand: ashmark, wizards: [{ name: "Corvin", level: 2, wounds: 1, spells: lances }] },
    {
      name: "Fenhollow",
      hand: fenhollow,
      wizards: [
        { name: "Morwen", level: 3, spells: [mire] },
        {
          name: "Tolliver",
          level: 1,
          spells: [
            { name: "Eel Lash", cost: 1 },
            { name: "False Lanterns", cost: 2 },
          ],
        },
      ],
    },
  ];
  await openSetup(page, { rules: "battle-magic", setup: { sides, step: { type: "cast" } } });
  await tap(page, "Show Ashmark's hand");
}

test("a house rule that the cards in hand do not fit is refused with its reason", async ({ page }) => {
  const sides = [{ name: "Red", hand: { dispel: 1 } }, { name: "Blue" }];
  await openSetup(page, { rules: "battle-magic", setup: { sides } });
  await tap(page, "Table menu");
  await tap(page, "House rules");
  await page.getByLabel("Dispel", { exact: true }).fill("0");
  await tap(page, "Save");
  await expect(page.getByRole("alert")).toContainText("than the deck's 0");
});

test("Corvin holds one Power back, and it saves his spell from a boosted Dispel", async ({ page }) => {
  await openExample(page, "battle-magic-reinforced");
  await tap(page, "Table menu");
  await toggle(page, "Real cards");
  await expect(page.getByRole("checkbox", { name: "Real cards" })).toBeChecked();
  await tap(page, "Close");
  await tap(page, "Roll the winds");
  await enter(page, "Winds of magic", 3, 4);
  await enter(page, "Ashmark's hand", "Power", "Power", "Power", "Dispel");
  await expect(hand(page, "Ashmark")).toHaveText(["Power", "Power", "Power", "Dispel"]);
  await passTo(page, "Fenhollow");
  await tap(page, "Draw 3 cards");
  await enter(page, "Fenhollow's hand", "Dispel", "Power", "Power");
  await passTo(page, "Ashmark");
  await expect(button(page, "Cast with 2 Power")).toContainText("33.3% cast");
  await expectAccessible(page);
  await tap(page, "Cast with 2 Power");
  await passTo(page, "Fenhollow");

  await expect(page.locator('[aria-current="step"]')).toHaveText("Counter");
  await expect(needed(page)).toContainText("3+");
  await tap(page, "Advice: Boost with 1 Power (stopped on 2+)");
  await page.getByLabel("Power worth").fill("0");
  await page.getByLabel("Reinforce", { exact: true }).fill("1");
  await expect(page.getByRole("row", { name: /^Boost with 2 Power/ })).toContainText("83.3%best");
  await expectAccessible(page);
  await tap(page, "Close");
  await tapPower(page);
  await expect(needed(page)).toContainText("2+");
  await expect(button(page, "Play Dispel + 1 Power")).toContainText("83.3% stopped");
  await expectAccessible(page);
  await tap(page, "Play Dispel + 1 Power");
  await passTo(page, "Ashmark");

  await tapPower(page);
  await tapPower(page);
  await expect(button(page, "Roll as it stands")).toContainText("16.7% cast");
  await expect(button(page, "Advice")).toContainText("Reinforce with 1 Power (stopped on 3+)");
  await tapPower(page);
  await expect(needed(page)).toContainText("3+");
  await expect(button(page, "Add 1 Power and roll")).toContainText("33.3% cast");
  await expectAccessible(page);
  await tap(page, "Add 1 Power and roll");
  await enter(page, "Dispel", 2);
  await expect(latest(page)).toContainText("Morwen's Dispel fails: the d6 shows 2");
  await expect(latest(page)).toContainText("Corvin's Flame Lance takes effect.");
});

test("a hand is on the page only for its own side, after a refusal, an undo or a reload", async ({ page }) => {
  const [ashmarks, fenhollows] = [/total.power|That takes/i, /mental.duel/i];
  await openDuel(page, { power: 2, "total-power": 1 }, { "mental-duel": 1, power: 1 });
  await expectAbsent(page, fenhollows);
  await pick(page, "Falling Forge");
  await button(page, "Cast with 3 Power").click({ force: true });
  await expect(page.getByRole("alert")).toContainText("That takes 3 Power, and Ashmark holds 2.");
  await tap(page, "Hide the hand");
  await expectAbsent(page, ashmarks);

  await tap(page, "Show Ashmark's hand");
  await tap(page, "End the phase");
  await expectAccessible(page);
  await toggle(page, "Total Power");
  await tap(page, "Keep 1 card");
  await expect(latest(page)).toContainText("in secret, 1 Total Power");
  await button(page, "Cover and pass").dblclick();
  await expect(page.getByRole("heading", { name: "Fenhollow, take the device" })).toBeVisible();
  await expectAbsent(page, ashmarks);
  await expectAbsent(page, fenhollows);
  await expectAccessible(page);

  await tap(page, "Show Fenhollow's hand");
  await expect(hand(page, "Fenhollow")).toHaveText(["Power", "Mental Duel"]);
  await expectAbsent(page, ashmarks);
  await tap(page, "Undo");
  await expect(page.getByRole("heading", { name: "Over to Ashmark" })).toBeVisible();
  await expectAbsent(page, ashmarks);
  await page.reload();
  await expect(page.getByRole("heading", { name: "Ashmark, take the device" })).toBeVisible();
  await expectAbsent(page, ashmarks);
  await expectAbsent(page, fenhollows);
});

test("a Rebound casts back, and Escape saves a wizard who is slain on the battlefield", async ({ page }) => {
  await openDuel(page, { power: 1, escape: 1 }, { power: 1, "drain-magic": 1, dispel: 1, rebound: 1 });
  await tap(page, "Cast with 1 Power");
  await passTo(page, "Fenhollow");
  await tapPower(page);
  await toggle(page, "Drain Magic");
  await expect(button(page, "Play Drain Magic")).toContainText("100% stopped");
  await toggle(page, "Rebound");
  await pick(page, "Tolliver");
  await expect(needed(page)).toContainText("5+");
  await tap(page, "Play Rebound");
  await passTo(page, "Ashmark");
  await tap(page, "Roll as it stands");
  await enter(page, "Rebound", 5);
  await tap(page, "Show Fenhollow's hand");
  await expectAccessible(page);
  await expect(button(page, /^False Lanterns/)).toHaveCount(0);
  await tap(page, /^Eel Lash/);
  await expect(latest(page)).toContainText("Tolliver casts Eel Lash by Rebound");

  await passTo(page, "Ashmark");
  await tap(page, /^Corvin/);
  await expectAccessible(page);
  await tap(page, "Take 1 Wound");
  await expect(button(page, "Play Escape")).toBeInViewport();
  await expectAccessible(page);
  await tap(page, "Play Escape");
  await expect(latest(page)).toContainText("Corvin is saved by Escape");
});

test("a spell in play survives a Dispel, and its side ends it out of turn", async ({ page }) => {
  await openDuel(page, { power: 1, dispel: 1 }, {});
  await tap(page, "Dispel Morwen's Sucking Mire");
  await tapPower(page);
  await expect(button(page, "Play Dispel + 1 Power")).toContainText("50.0% dispelled");
  await expectAccessible(page);
  await tap(page, "Play Dispel + 1 Power");
  await enter(page, "Dispel", 3);
  await expect(page.getByRole("heading", { name: "The casting is over" })).toBeVisible();
  await tap(page, "Hide the hand");
  await tap(page, "Show Fenhollow's hand, out of turn");
  await expectAccessible(page);
  await tap(page, "End Morwen's Sucking Mire");
  await expect(page.getByText("No spell is in play.")).toBeVisible();
  await tap(page, "End the phase for Ashmark, whose hand is empty");
  await expect(latest(page)).toContainText("The turn passes to Fenhollow.");
});

test("a scroll is written onto a wizard, shown to both sides, and read beside the counters", async ({ page }) => {
  await openDuel(page, { power: 4 }, { dispel: 1, power: 1 });
  await tap(page, /^Tolliver/);
  await tap(page, "Edit Tolliver");
  await page.getByLabel("Scrolls", { exact: true }).fill("2");
  await tap(page, "Save");
  await tap(page, "Close");
  await expect(button(page, /^Tolliver/)).toContainText("2 scrolls");
  await expect(page.getByText("Fenhollow reads no scroll")).toBeVisible();
  await tap(page, "Cast with 1 Power");
  await passTo(page, "Fenhollow");
  for (const name of ["Play Dispel", "Read a scroll", "Let it through"])
    await expect(button(page, name)).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await tap(page, "Hint");
  await expect(page.getByRole("dialog")).toContainText(
    /leaves out the scrolls.*Read a scroll, by Tolliver.*Advice .* may differ/,
  );
  await tap(page, "Close");
  await tap(page, "Read a scroll");
  await expect(latest(page)).toContainText("Tolliver reads a scroll against Flame Lance, and has 1 left.");
});

test("the cover does not let a spell through for an empty hand that has a scroll", async ({ page }) => {
  const sides = [
    { name: "Red", hand: { power: 1 }, wizards: [{ name: "Ada", level: 1, spells: [{ name: "Spark", cost: 1 }] }] },
    { name: "Blue", wizards: [{ name: "Bea", level: 1, scrolls: 1 }] },
  ];
  await openSetup(page, { rules: "battle-magic", setup: { sides, step: { type: "cast" } } });
  await tap(page, "Show Red's hand");
  await tap(page, "Cast with 1 Power");
  await expect(button(page, "Cover and pass")).toBeVisible();
  await expect(button(page, "whose hand is empty")).toHaveCount(0);
  await passTo(page, "Blue");
  await tap(page, "Read a scroll");
  await expect(latest(page)).toContainText("Ada's Spark is stopped.");
});

test("a counter is adjusted with a tap, which a hint keeps, the caster sees, and the roll uses up", async ({
  page,
}) => {
  await openDuel(page, { power: 4 }, { dispel: 2, power: 1 });
  await tap(page, "Cast with 1 Power");
  await passTo(page, "Fenhollow");
  await expect(button(page, /^-1$/)).toBeInViewport({ ratio: 1 });
  await tap(page, /^-1$/);
  await expect(needed(page)).toContainText("4+");
  await expect(button(page, "Play Dispel")).toContainText("50.0% stopped");
  await expect(button(page, "Advice")).toContainText("No boost (stopped on 4+)");
  await tap(page, "Hint");
  await expect(page.getByRole("dialog")).toContainText("The values leave out your -1");
  await tap(page, "Play Dispel, by Morwen");
  await passTo(page, "Ashmark");
  await expect(page.getByText("Morwen plays Dispel, at -1 (ruling).")).toBeVisible();
  await tap(page, "Roll as it stands");
  await enter(page, "Dispel", 3);
  await expect(latest(page)).toContainText("the d6 shows 3, needing 3 + 1 (ruling) = 4");
  await tap(page, "Show Ashmark's hand");
  await tap(page, "Cast with 3 Power");
  await passTo(page, "Fenhollow");
  await expect(needed(page)).toContainText("3+");
});

test("a try at a spell in play is given a forgotten modifier, on the same roll and the same boost", async ({
  page,
}) => {
  await openDuel(page, { power: 1, dispel: 1 }, {});
  await tap(page, "Dispel Morwen's Sucking Mire");
  await tapPower(page);
  await tap(page, "Play Dispel + 1 Power");
  await enter(page, "Dispel", 3);
  await tap(page, "Change, same roll");
  await tap(page, "Dispel Morwen's Sucking Mire");
  await tap(page, /^\+1$/);
  await expect(button(page, "Play Dispel + 1 Power")).toContainText("66.7% dispelled");
  await expectAccessible(page);
  await tap(page, "Play Dispel + 1 Power");
  await expect(latest(page)).toContainText("succeeds: the d6 shows 3, needing 5 - 1 (boost) - 1 (ruling) = 3");
});

test("the starter table is set up in forms that show no hand, and its first cast is in view", async ({ page }) => {
  await startTable(page, "The card duel");
  await tap(page, "Roll the winds");
  await expect(button(page, /^(Cast with|End the phase)/).first()).toBeInViewport({ ratio: 1 });

  await tap(page, "New wizard for Fenhollow");
  await page.getByLabel("Name", { exact: true }).fill("Corvin");
  await tap(page, "Save");
  await expect(page.getByText("is on both sides")).toBeVisible();
  await page.getByLabel("Name", { exact: true }).fill("Yarrow");
  await tap(page, "Save");
  await tap(page, /^Yarrow/);
  await tap(page, "New spell");
  await page.getByLabel("Name", { exact: true }).fill("Marsh Light");
  await tap(page, "Save");
  await expect(button(page, "Edit Marsh Light")).toBeVisible();
  await tap(page, "Close");

  await tap(page, "Edit Ashmark");
  await expect(page.getByRole("dialog")).not.toContainText(/Hand|Everything else/);
  await page.getByLabel("Name", { exact: true }).fill("Karak");
  await toggle(page, "Dwarfs");
  await tap(page, "Save");
  await expect(latest(page)).toContainText("The GM renames Ashmark to Karak.");
  await expect(page.getByRole("heading", { name: "Karak, take the device" })).toBeInViewport();
  await expectAbsent(page, /in secret/);
});
