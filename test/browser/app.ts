import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { load as parse } from "js-yaml";
import { orThrow, Table } from "../../dist/index.js";
import { loadRules } from "../../dist/rules/catalogue.js";
import { serve } from "./serve.ts";

export { expect, serve };

/** A test taps faster than a person can. So events are stamped far apart, or with the `stamp` that the test has set. */
function stampEvents() {
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => window.stamp ?? performance.now() * 1000 });
}

/** For a test that brings a server of its own, or means the page to meet errors. */
export const bareTest = base.extend({
  browser: [
    async ({ browser }, use) => {
      const newContext = browser.newContext.bind(browser);
      browser.newContext = async (options) => {
        const context = await newContext(options);
        await context.addInitScript(stampEvents);
        return context;
      };
      await use(browser);
    },
    { scope: "worker" },
  ],
});

/** Every test is served by the built command, and fails on any error in the page or any request to another host. */
export const test = bareTest.extend({
  served: [{ modules: [] }, { scope: "worker", option: true }],
  address: [
    async ({ served }, use) => {
      const data = mkdtempSync(join(tmpdir(), "spellwright-"));
      const { address, stop } = await serve(data, "0", served.modules);
      await use(address);
      await stop();
      rmSync(data, { recursive: true });
    },
    { scope: "worker" },
  ],
  baseURL: ({ address }, use) => use(address),
  async context({ context }, use) {
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on(
      "request",
      (request) => /^https?:\/\/(?!127\.0\.0\.1|table\.test)/.test(request.url()) && faults.push(request.url()),
    );
    await use(context);
    expect(faults).toEqual([]);
  },
});

/** Has each page roll the same digital dice in every run. */
export const seedDice = (context) =>
  context.addInitScript(() => {
    let state = 7;
    crypto.getRandomValues = (values) => {
      for (const place of values.keys()) values[place] = state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      return values;
    };
  });

/** The sheet that is open, or else the page: what a finger can reach. */
const reachable = (page) => page.locator("body:not(:has(dialog[open])), dialog[open]").last();

/** The advice button repeats the name of the one that it advises, so it is found only when it is asked for. */
export function button(page, name) {
  const named = reachable(page).getByRole("button", { name });
  return `${name}`.includes("Advice") ? named : named.filter({ hasNotText: "Advice:" });
}

/** The board follows the log sooner than a person could tap it, but not sooner than a test can. */
export const drawn = (page) => page.locator('.board[aria-busy="true"]').waitFor({ state: "detached" });

export const tap = (page, name) => drawn(page).then(() => button(page, name).click());
export const pick = (page, name) => drawn(page).then(() => reachable(page).getByRole("radio", { name }).check());
export const toggle = (page, name) => drawn(page).then(() => reachable(page).getByRole("checkbox", { name }).click());

/** The latest step of the log. */
export const latest = (page) => steps(page).first();

export const steps = (page) => page.locator(".entries li");

/** The download that a button starts. */
export async function downloadBy(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), tap(page, name)]);
  return download;
}

export const exported = async (page, name) => (await downloadBy(page, name)).path();
export const exportedFile = async (page, name) => JSON.parse(readFileSync(await exported(page, name), "utf8"));

export async function switchToRealDice(page) {
  await toggle(page, "Real dice");
  await expect(page.getByRole("checkbox", { name: "Real dice" })).toBeChecked();
}

/** Follows a tap on a game's tile. A game with no party starts unasked. */
export async function chooseStart(page, title, start = "Start with the samples", press = tap) {
  const heading = page.getByRole("heading", { level: 1, name: title });
  await expect(heading.or(page.getByRole("dialog", { name: title }))).toBeVisible();
  if (!(await heading.isVisible())) await press(page, start);
  await expect(heading).toBeVisible();
}

export async function startTable(page, title, start) {
  await page.goto("./");
  await tap(page, new RegExp(`^${title}`));
  await chooseStart(page, title, start);
}

export function importFile(page, name, text) {
  return page
    .getByLabel("Import a table")
    .setInputFiles({ name, mimeType: "application/json", buffer: Buffer.from(text) });
}

/** Opens a table with this setup, for real dice. */
export async function openSetup(page, { rules, setup, houseRules }) {
  const table = orThrow(Table.start(orThrow(await loadRules(rules)), { setup, houseRules }));
  await page.goto("./");
  await importFile(page, "Example.table.json", JSON.stringify(table));
  await switchToRealDice(page);
}

/** Opens the setup of a script under `examples/`, with none of its commands played. */
export const openExample = (page, name) => openSetup(page, parse(readFileSync(`examples/${name}.yaml`, "utf8")));

/** Presses keys of the keypad whose title holds `roll`. A d100 takes its two digits. */
export async function enter(page, roll, ...keys) {
  const keypad = page.getByRole("dialog", { name: roll });
  for (const key of keys) await keypad.getByRole("button", { name: `${key}`, exact: true }).click();
}

const AXE = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");

async function violations(page, colorScheme, options = {}) {
  await page.emulateMedia({ colorScheme });
  return page.evaluate(async (options) => {
    const { violations } = await window.axe.run({ ...options, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  }, options);
}

/** Axe in both themes, targets of 44 px, and nothing wider than the screen. */
export async function expectAccessible(page) {
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
  expect(await violations(page, "light")).toEqual([]);
  // The themes differ only in their colours.
  const colours = { runOnly: ["cat.color"], rules: { "color-contrast-enhanced": { enabled: false } } };
  expect(await violations(page, "dark", colours)).toEqual([]);

  const misfits = await page.evaluate(() => {
    const isSmall = ({ width, height }) => width > 0 && Math.min(width, height) < 43.5;
    const small = [...document.querySelectorAll("button, input, select, summary, a:not(.clause-link)")].filter(
      (element) => element.checkVisibility() && isSmall(element.getBoundingClientRect()),
    );
    const wide = [...document.querySelectorAll("html, main, dialog[open] > div")].filter(
      ({ scrollWidth, clientWidth }) => scrollWidth > clientWidth,
    );
    return [...small, ...wide].map(({ outerHTML }) => outerHTML.slice(0, 160));
  });
  expect(misfits).toEqual([]);
}
