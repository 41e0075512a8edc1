import { loadRules } from "../../dist/rules/catalogue.js";
import { LARGE_SETUPS } from "../../scripts/large-setups.js";
import {
  button,
  enter,
  expect,
  expectAccessible,
  openSetup,
  pick,
  startTable,
  switchToRealDice,
  tap,
  test,
} from "./app.ts";

const pagesOf = (pdf) => pdf.toString("latin1").match(/\/Type \/Page\b/g).length;

async function openCard(page) {
  await tap(page, "Table menu");
  await page.getByRole("link", { name: "Printable card" }).click();
  await expect(page.getByRole("article")).toBeVisible();
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
}

test("advice names the best choice, what the others cost, and a goal that can be changed", async ({ page }) => {
  await startTable(page, "The Casting Roll");
  await pick(page, "Altronia");
  await tap(page, "Advice: Channel first");
  await expect(page.getByText("The best chance to cast without a curse.")).toBeVisible();
  await expect(page.getByRole("row", { name: /^3 dice 13\.8%/ })).toContainText("pts");
  await expectAccessible(page);
  await page.getByLabel("Curse cap").fill("200");
  await expect(page.getByLabel("Curse cap")).toHaveAccessibleDescription(/from 0 to 100/);
  await page.getByLabel("Curse cap").fill("10");
  await expect(page.getByRole("row", { name: /^3 dice 22\.0%/ })).toContainText("over the cap");
});

test("a mage is advised on the Warp, and then on Fate", async ({ page }) => {
  await startTable(page, "Reagents and the Warp die");
  await switchToRealDice(page);
  await pick(page, "Molten Floor");
  await expect(button(page, "Advice:")).toContainText("Risk the Warp");
  await tap(page, /^Risk the Warp/);
  await enter(page, "Warp check", 12);
  await expect(button(page, "Advice:")).toContainText("Spend Fate");
});

test("a Magic Dice caster is advised on dice under fire, and on burning", async ({ page }) => {
  await startTable(page, "Magic Dice");
  await switchToRealDice(page);
  await tap(page, "Start combat");
  await expect(button(page, "Advice:")).toHaveCount(0);
  await tap(page, "Set a goal");
  await page.getByLabel("Hits").fill("2");
  await tap(page, "Close");
  await expect(button(page, "Advice:")).toContainText("3 dice");
  await tap(page, /^3 dice/);
  await tap(page, "Take a hit");
  await enter(page, "Concentration", 2);
  await expect(button(page, "Advice:")).toContainText("Burn a die");
});

test("a goal is a caster's own, says when it is out of reach, and outlasts a reload and the card", async ({ page }) => {
  await startTable(page, "Magic Dice");
  await tap(page, "Set a goal");
  await expectAccessible(page);
  await page.getByLabel("Need").fill("19");
  await expect(page.getByText("It is out of reach")).toBeVisible();
  await tap(page, "Close");
  await expect(button(page, "Advice:")).toContainText("Out of reach");
  await pick(page, "Tobiah");
  await expect(button(page, "Set a goal")).toBeVisible();
  await page.reload();
  await pick(page, "Maud");
  await expect(button(page, "Advice:")).toContainText("Out of reach");
  await openCard(page);
  await expect(page.getByRole("row", { name: "Hail of Tacks" })).toContainText("Out of reach");
  await pick(page, "Tobiah");
  await expect(page.getByRole("columnheader", { name: "Advised" })).toHaveCount(0);
});

test("a goal follows its caster to a new name, and back when that is undone", async ({ page }) => {
  await startTable(page, "Magic Dice");
  await tap(page, "Set a goal");
  await page.getByLabel("Need").fill("19");
  await tap(page, "Close");
  await tap(page, "Edit Maud");
  await page.getByRole("dialog").getByLabel("Name", { exact: true }).fill("Maudlin");
  await tap(page, "Save");
  await expect(page.getByRole("radio", { name: "Maudlin" })).toBeChecked();
  await expect(button(page, "Advice:")).toContainText("Out of reach");
  await tap(page, "Undo");
  await expect(page.getByRole("radio", { name: "Maud", exact: true })).toBeChecked();
  await expect(button(page, "Advice:")).toContainText("Out of reach");
});

test("a card opens on the caster in view and their goal, with odds by dice and the advised choice", async ({
  page,
}) => {
  await startTable(page, "The Casting Roll");
  await pick(page, "Altronia");
  await tap(page, "Advice:");
  await page.getByLabel("Curse cap").fill("30");
  await tap(page, "Close");
  await openCard(page);
  await page.reload();
  await expect(page.getByRole("article")).toContainText(/^Altronia.*at most a 30% risk/);
  await page.getByText("Change the goal").click();
  await page.getByLabel("Curse cap").clear();
  await expect(page.getByRole("row", { name: "Fiery Blast" })).toHaveText(
    /0% 0% curse0% 10\.0% curse22\.0% 28\.0% curse0% 0% curse6\.0% 10\.0% curse42\.5% 28\.0% curseChannel first.*3 dice/,
  );
  await expectAccessible(page);
});

/** In the page: the smallest type on the card, in points, and how far the card spills out of the page. */
function measureType() {
  const parts = [...document.querySelectorAll(".spell-card *")];
  const styles = parts.flatMap((part) => [null, "::before", "::after"].map((pseudo) => getComputedStyle(part, pseudo)));
  const least = Math.min(...styles.map(({ fontSize }) => Number.parseFloat(fontSize) * 0.75));
  const { scrollWidth, clientWidth } = document.documentElement;
  return { points: least * Math.min(...parts.map((part) => part.currentCSSZoom)), spill: scrollWidth - clientWidth };
}

/** A browser shrinks a card that is too wide for the paper, so it is measured at the width of A4 less the margins. */
async function expectPages(page, pages) {
  await expect(button(page, "Print")).toBeEnabled();
  await page.setViewportSize({ width: 703, height: 740 });
  await page.emulateMedia({ media: "print" });
  const { points, spill } = await page.evaluate(measureType);
  expect(points).toBeGreaterThanOrEqual(8);
  expect(spill).toBe(0);
  for (const format of ["A4", "Letter"]) expect(pagesOf(await page.pdf({ format })), format).toBe(pages);
  await page.emulateMedia({ media: "screen" });
}

for (const [rules, preset, pages] of [
  ["wfrp2", undefined, 2],
  ["wyrd", undefined, 2],
  ["reagents", undefined, 2],
  ["magic-dice", undefined, 2],
  ["magic-dice", "glog", 3],
  ["magic-dice", "glog-classic", 3],
]) {
  test(`${preset ?? rules}: a sample caster's card is one page, and 35 spells take ${pages} at 8 pt`, async ({
    page,
  }) => {
    const { starter, presets } = await loadRules(rules);
    const [sample] = starter.setup.casters;
    const spells = Array.from({ length: 35 }, (_, at) => ({
      ...sample.spells[at % sample.spells.length],
      name: `Spell ${at}`,
    }));
    const casters = [sample, { ...sample, name: "Ada", spells }];
    await openSetup(page, { rules, setup: { ...starter.setup, casters }, houseRules: presets?.[preset] });
    await openCard(page);
    for (const [caster, count] of [
      [sample.name, 1],
      ["Ada", pages],
    ]) {
      await pick(page, caster);
      await expect(page.getByRole("heading", { name: caster })).toBeVisible();
      if (rules === "magic-dice") {
        if (caster === sample.name) await page.getByText("Set a goal").click();
        await page.getByLabel("Need").fill("7");
      }
      await expect(page.getByRole("columnheader", { name: "Advised" })).toBeAttached();
      const cells = page.getByRole("row").nth(1).getByRole("cell");
      await expect(cells.first()).toHaveText(/\d/);
      await expect(cells.last()).toHaveText(/[a-z]/);
      await expectPages(page, count);
    }
  });
}

test("a card prints a long effect and a long ingredient whole", async ({ page }) => {
  const long = `${"It strikes all who stand near, ".repeat(3)}but no ally`;
  for (const [rules, caster, spell] of [
    ["magic-dice", { level: 4 }, { effect: long.repeat(4) }],
    ["wfrp2", { magic: 4 }, { castingNumber: 5, castingTime: { minutes: 1 }, ingredient: { name: long, bonus: 1 } }],
  ]) {
    await openSetup(page, {
      rules,
      setup: { casters: [{ name: "Ada", ...caster, spells: [{ name: "Blast", ...spell }] }] },
    });
    await openCard(page);
    await page.emulateMedia({ media: "print" });
    const overhang = await page.getByText(long).evaluate((text) => {
      const range = new Range();
      range.selectNodeContents(text);
      const [words, row] = [range, text.closest("tr")].map((part) => part.getBoundingClientRect());
      return Math.max(words.bottom - row.bottom, words.right - row.right);
    });
    expect(overhang).toBeLessThanOrEqual(0);
    await page.emulateMedia({ media: "screen" });
  }
});

test("a card of twenty dice fits a phone, and a page at 8 pt", async ({ page }) => {
  const casters = [{ name: "Ada", level: 20, spells: [{ name: "Blast" }] }];
  await openSetup(page, { rules: "magic-dice", setup: { casters } });
  await openCard(page);
  await expect(page.getByRole("cell")).toHaveCount(20);
  for (const cell of await page.getByRole("cell").all()) {
    const { x, width } = await cell.boundingBox();
    expect(x + width).toBeLessThan(page.viewportSize().width);
  }
  await expectPages(page, 1);
});

test("a card lists conditions and items, and counts the conditions that outlast a roll", async ({ page }) => {
  const ada = {
    name: "Ada",
    wyrd: 1,
    spells: [{ name: "Spark", kind: "combat-rite" }],
    items: [{ name: "Charm", modifier: 3, uses: 2 }],
    conditions: [
      { name: "Dazed", modifier: -1, rounds: 2 },
      { name: "Lucky", modifier: 5, nextRoll: true },
    ],
  };
  await openSetup(page, { rules: "wyrd", setup: { casters: [ada] } });
  await openCard(page);
  const card = page.getByRole("article");
  await expect(card).toContainText("Dazed (-1), for 2 rounds.Carries Charm (+3, 2 uses left).");
  await expect(card).not.toContainText("Lucky");
  await expect(card.getByRole("cell").first()).toHaveText("58.3%");
});

test("a card of many spells is filled in parts, and leaves none out", async ({ page }) => {
  await openSetup(page, { rules: "wyrd", setup: LARGE_SETUPS.wyrd(101) });
  await openCard(page);
  await expect(page.locator(".spell-card tbody th b")).toHaveText(
    Array.from({ length: 101 }, (_, at) => `Spell ${at}`),
  );
  await expect(button(page, "Print")).toBeEnabled();
});
