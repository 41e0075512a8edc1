import { RemoteSeat, share } from "../../dist/client/index.js";
import { orThrow } from "../../dist/index.js";
import { button, expect, expectAccessible, latest, openSetup, pick, startTable, tap, test, toggle } from "./app.ts";

test.use({ viewport: { width: 390, height: 720 }, served: { modules: ["examples/d20/index.ts"] } });

const row = (page, name) => page.getByRole("row", { name });
const origin = (page) => page.getByRole("region", { name: "From the table" });
const toLab = (page) => tap(page, "Open in the lab");

async function firstFigure(control) {
  const figure = control.locator(".figures b").first();
  await expect(figure).toHaveText(/\d/);
  return figure.textContent();
}

const spell = (name, castingNumber) => ({ name, castingNumber, castingTime: { halfActions: 1 } });
const spells = [spell("Spark", 5), spell("Gale", 14)];
const setup = { casters: ["Ada", "Bram", "Cultist"].map((name, place) => ({ name, magic: place + 2, spells })) };

test("the lab opens on a caster's spell, adjustment and house rules, and Back finds them as they were", async ({
  page,
}) => {
  await openSetup(page, { rules: "wfrp2", setup, houseRules: { cursePer: "cast" } });
  await pick(page, "Bram");
  await pick(page, "Gale");
  await tap(page, "+1");
  await expect(button(page, /^2 dice/)).toContainText("36.0%");
  await toLab(page);
  await expect(page).toHaveURL(/#\/lab\/wfrp2\/cast\?cn=14&dice=1\.\.3&magic=3&modifier=1&a\.cursePer=cast$/);
  await expect(origin(page)).toContainText("Bram: Cast Gale");
  await expect(row(page, /^2 /)).toContainText("36.0%");
  await expectAccessible(page);

  await page.goBack();
  await expect(page.getByRole("radio", { name: "Bram" })).toBeChecked();
  await expect(button(page, /^2 dice/)).toContainText("36.0%");
  await expect(page).toHaveTitle(/^(?!Odds lab).* · Spellwright/);

  await toLab(page);
  await tap(page, "Compare");
  await page.reload();
  await expect(origin(page)).toBeVisible();
  await page.getByRole("link", { name: "Back to the table" }).click();
  await expect(page.getByRole("radio", { name: "Ada" })).toBeVisible();
});

test("the way to the lab is in view when WFRP 2e's sample table opens", async ({ page }) => {
  await startTable(page, "The Casting Roll");
  await firstFigure(button(page, /^2 dice/));
  await expect(button(page, "Open in the lab")).toBeInViewport({ ratio: 1 });
});

test("a player at a shared table goes to the lab and back, and misses nothing", async ({ page, address }) => {
  const card = orThrow(await share(address, { rules: "wfrp2", setup }));
  const host = new RemoteSeat(address, card);
  const { table, token } = await host.invite({ role: "player", plays: ["Bram"] });
  await page.goto(`./#/join/${table}/${token}`);
  await pick(page, "Gale");
  await tap(page, "+1");
  await toLab(page);
  await expect(row(page, /^2 /)).toContainText("36.0%");
  expect(page.url()).toMatch(/#\/lab\/wfrp2\/cast\?cn=14&dice=1\.\.3&magic=3&modifier=1$/);
  orThrow(await host.play({ after: 0, command: { type: "cast", caster: "Ada", spell: "Spark", dice: 1 } }));
  await page.goBack();
  await expect(latest(page)).toContainText("Ada");
  await expect(button(page, /^2 dice/)).toContainText("36.0%");
  await tap(page, /^2 dice/);
  await expect(latest(page)).toContainText("Bram");
});

for (const [title, cast] of [
  ["Reagents and the Warp die", /^Cast on/],
  ["Roll to cast", /^One d20/],
]) {
  test(`${title}: the lab gives the odds that were on the button`, async ({ page }) => {
    await startTable(page, title);
    await tap(page, /^[-−]1$/);
    const odds = await firstFigure(button(page, cast));
    await toLab(page);
    await expect(row(page, /^Cast/)).toContainText(odds);
  });
}

test("a Wyrd cast in haste keeps its Disadvantage", async ({ page }) => {
  const casters = [{ name: "Ada", wyrd: 1, spells: [{ name: "Gale", kind: "combat-rite" }] }];
  await openSetup(page, { rules: "wyrd", setup: { scene: "pressure", casters } });
  await toggle(page, "In haste");
  const odds = await firstFigure(button(page, /^Cast in haste/));
  await toLab(page);
  await expect(row(page, /^Cast/)).toContainText(odds);
});

test("a duel's link says nothing of the hand, or of the cards picked from it, and Back finds it covered", async ({
  page,
}) => {
  const sides = [
    { name: "Red", wizards: [{ name: "Ada", level: 2, spells: [{ name: "Gale", cost: 1 }] }] },
    { name: "Blue", hand: { rebound: 1, power: 2 }, wizards: [{ name: "Bo", level: 3 }] },
  ];
  const step = { type: "counter", caster: "Ada", spell: "Gale", totalPower: false };
  await openSetup(page, { rules: "battle-magic", setup: { sides, step } });
  await tap(page, "Show Blue's hand");
  await page.getByRole("checkbox", { name: "Power", exact: true }).first().click();
  await toLab(page);
  await expect(page).toHaveURL(/cast\?casterLevel=2&dispellerLevel=3&boost=0\.\.6$/);
  await expect(origin(page)).not.toContainText(/Rebound|Power/);
  await page.evaluate(() => {
    window.handWasShown = false;
    new MutationObserver(() => {
      window.handWasShown ||= document.querySelector(".duel-hand")?.checkVisibility() ?? false;
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
  });
  await page.goBack();
  await expect(page.getByRole("heading", { name: "Blue, take the device" })).toBeVisible();
  expect(await page.evaluate(() => window.handWasShown)).toBe(false);
  await tap(page, "Show Blue's hand");
  await expect(button(page, /^Play Rebound/)).toBeVisible();
});

test("Magic Dice buttons show the chance of the [sum] that is named, which advice shares", async ({ page }) => {
  const casters = [{ name: "Ada", level: 4, spells: [{ name: "Gale" }] }];
  await openSetup(page, { rules: "magic-dice", setup: { casters }, houseRules: { preset: "glog" } });
  await expect(button(page, /^3 dice/)).not.toContainText("for");
  await page.getByRole("spinbutton", { name: "[sum] to reach" }).fill("10");
  await expect(button(page, /^3 dice/)).toContainText("62.5% for 10+");
  await tap(page, "+1");
  await expect(button(page, /^2 dice/)).toContainText("27.8% for 10+");
  await page.getByRole("main").evaluate((board) => board.scrollTo(0, 0));
  await expect(button(page, /^4 dice/)).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);

  await tap(page, "Advice");
  await page.getByRole("dialog").getByLabel("Need").fill("7");
  await tap(page, "Close");
  await expect(button(page, /^1 die/)).toContainText("16.7% for 7+");
  await toggle(page, "Risky");
  await toLab(page);
  await expect(origin(page)).toContainText("The lab leaves out the Mishap of a risky cast.");
  await expect(page.getByRole("heading", { name: /^Sum, \d+ or more: / })).toBeVisible();
  await expect(row(page, /^1 /)).toContainText(/^116\.7%/);
});

test("a sheet in the lab loses neither the way back nor the table's choices, and Back still closes the next", async ({
  page,
}) => {
  await openSetup(page, { rules: "wfrp2", setup });
  await pick(page, "Bram");
  await toLab(page);
  await tap(page, "House rules");
  await tap(page, "Close");
  await tap(page, "Compare");
  await expect(origin(page)).toContainText("Bram");

  await tap(page, "Rules B");
  await page.evaluate(() => history.back());
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(button(page, "Stop comparing")).toBeVisible();
  await page.getByRole("link", { name: "Back to the table" }).click();
  await expect(page.getByRole("radio", { name: "Bram" })).toBeChecked();
});

test("the [sum] to reach can be named while another part of the goal is mistyped", async ({ page }) => {
  await openSetup(page, {
    rules: "magic-dice",
    setup: { casters: [{ name: "Ada", level: 3, spells: [{ name: "Gale" }] }] },
  });
  await tap(page, "Set a goal for advice");
  await page.getByRole("dialog").getByLabel("Hits").fill("99");
  await tap(page, "Close");
  await page.getByRole("spinbutton", { name: "[sum] to reach" }).fill("10");
  await expect(button(page, /^3 dice/)).toContainText("62.5% for 10+");
});
