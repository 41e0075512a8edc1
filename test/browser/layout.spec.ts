import { battleMagic } from "../../dist/rules/battle-magic/index.js";
import { catalogue } from "../../dist/rules/catalogue.js";
import { expect, openSetup, startTable, switchToRealDice, tap, test } from "./app.ts";

const PHONES = {
  "on its side": { viewport: { width: 740, height: 340 }, text: 16 },
  "320 px wide": { viewport: { width: 320, height: 568 }, text: 16 },
  "with text at 200%": { viewport: { width: 390, height: 720 }, text: 32 },
};

/** In the page: words that are broken across lines, and boxes that their text runs out of. */
function misfits() {
  const found = [];
  const texts = document.createTreeWalker(document.querySelector(".table"), NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    if (text.parentElement.closest(".unseen, svg")) continue;
    const box = text.parentElement.closest(".button, .card, li")?.getBoundingClientRect();
    for (const { 0: word, index } of text.data.matchAll(/\w+/g)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const [first, second] = range.getClientRects();
      if (second && second.top !== first.top) found.push(`"${word}" is broken in ${text.parentElement.outerHTML}`);
      const isScrolled = text.parentElement.closest(".scroll, .clipped");
      if (first && box && !isScrolled && (first.left < box.left || first.right > box.right))
        found.push(`"${word}" runs out of its box`);
    }
  }
  const wide = [...document.querySelectorAll("html, main")].filter((one) => one.scrollWidth > one.clientWidth);
  return [...found, ...wide.map(({ tagName }) => `${tagName} scrolls sideways`)];
}

/** With a full hand, which a deal would not always give. */
async function openDuel(page) {
  const [ashmark, other] = battleMagic.starter.setup.sides;
  const hand = { power: 4, dispel: 1, rebound: 1, "destroy-spell": 1, "mental-duel": 1 };
  await openSetup(page, {
    rules: "battle-magic",
    setup: { sides: [{ ...ashmark, hand }, other], step: { type: "cast" } },
  });
  await tap(page, "Show Ashmark's hand");
}

for (const [name, { viewport, text }] of Object.entries(PHONES)) {
  test(`every board fits a phone ${name}, and so does the keypad`, async ({ page, context }) => {
    await page.setViewportSize(viewport);
    const browser = await context.newCDPSession(page);
    await browser.send("Page.enable");
    await browser.send("Page.setFontSizes", { fontSizes: { standard: text } });
    for (const { id, title } of catalogue) {
      await (id === "battle-magic" ? openDuel(page) : startTable(page, title));
      await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
      expect.soft(await page.evaluate(misfits), id).toEqual([]);
    }
    await startTable(page, "The Casting Roll");
    await switchToRealDice(page);
    await tap(page, /^2 dice/);
    await expect(page.locator(".keys button")).toHaveCount(10);
    for (const key of await page.locator(".keys button").all()) await expect(key).toBeInViewport({ ratio: 1 });
  });
}

test("the bar, the board and a tall sheet keep clear of a notch", async ({ page, context }) => {
  const browser = await context.newCDPSession(page);
  await browser.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 70, left: 20, bottom: 30 } });
  await startTable(page, "The Casting Roll");
  expect(await page.locator(".bar").boundingBox()).toMatchObject({ x: 20, y: 70 });
  const undo = await page.getByRole("button", { name: "Undo" }).boundingBox();
  expect(undo.y + undo.height).toBeLessThanOrEqual(page.viewportSize().height - 30);
  await tap(page, "New caster");
  expect((await page.getByRole("dialog").boundingBox()).y).toBeGreaterThanOrEqual(70);
});
