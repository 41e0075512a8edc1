import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CANDLE, candleWith } from "../candle.ts";
import {
  bareTest,
  button,
  chooseStart,
  enter,
  expect,
  expectAccessible,
  exportedFile,
  importFile,
  latest,
  pick,
  serve,
  startTable,
  switchToRealDice,
  tap,
  toggle,
} from "./app.ts";
import { staticHost } from "./static-host.ts";

const USAGE_DIE = "examples/usage-die/index.js";

const test = bareTest.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async folder({}, use) {
    const folder = mkdtempSync(join(tmpdir(), "spellwright-"));
    await use(folder);
    rmSync(folder, { recursive: true });
  },
  /** `start` starts it again at the same address, with those modules. */
  async server({ folder }, use) {
    let running = await serve(folder);
    const { address } = running;
    const start = async (...modules) => {
      await running.stop();
      running = await serve(folder, new URL(address).port, modules);
    };
    await use({ address, start });
    await running.stop();
  },
  baseURL: ({ server }, use) => use(server.address),
  async candle({ folder }, use) {
    await use((changes) => {
      writeFileSync(join(folder, "game.ts"), candleWith(changes));
      return join(folder, "game.ts");
    });
  },
});

test.use({ viewport: { width: 390, height: 720 } });

const told = (page, text) => expect(page.getByRole("alert").filter({ hasText: text })).toBeVisible();

function errorsOf(page) {
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  return errors;
}

async function shareTable(page) {
  for (const name of ["Table menu", "Share", "Share this table"]) await tap(page, name);
  await expect(button(page, /^Invite$/)).toBeVisible();
}

test("the usage die is played at a shared table", async ({ page: gm, browser, server }) => {
  await server.start(USAGE_DIE);
  const player = await (await browser.newContext({ viewport: gm.viewportSize() })).newPage();
  const errors = [gm, player].map(errorsOf);
  await startTable(gm, "Usage die");
  await shareTable(gm);
  await tap(gm, /^Invite$/);
  await toggle(gm, "Allow real dice");
  await tap(gm, "Invite a player");
  await toggle(gm, "Odo");
  await tap(gm, "Make the link");
  await player.goto(await gm.getByRole("textbox", { name: "Link" }).inputValue());
  await tap(gm, "Close");
  await tap(gm, "Close");

  await switchToRealDice(player);
  await pick(player, "Ward");
  await expect(button(player, "Steady")).toContainText("50.0% cast");
  await expectAccessible(player);
  await tap(player, "Steady");
  await enter(player, "Usage die", 2);
  for (const page of [player, gm]) await expect(latest(page)).toContainText("Odo fails to cast Ward: 2 on a d6.");
  await expect(button(player, "Steady")).toContainText("25.0% cast");

  await tap(gm, "Steady");
  await expect(latest(player)).toContainText("Nessa");
  expect(errors).toEqual([[], []]);
  await player.context().close();
});

test("a module has its place on the first screen, in the lab, in Your spells and among the rules", async ({
  page,
  server,
}) => {
  await server.start(USAGE_DIE, CANDLE);
  const errors = errorsOf(page);
  await page.goto("./");
  await expect(button(page, /^Candle magic/)).toContainText("Each spell may melt an inch of wax");
  await expectAccessible(page);

  await page.getByRole("link", { name: "Your spells" }).click();
  await tap(page, /^Import/);
  await page.getByLabel("Or paste").fill("Name,Difficulty\nFrost,5");
  await tap(page, "Preview");
  await tap(page, "Import 1 spell");
  await expect(page.getByRole("main")).toContainText("Imported 1 spell.");

  await page.goto("./#/lab/candle/cast?wax=3");
  await expect(page.getByLabel("Rule set").locator(":checked")).toHaveText("Candle magic");
  await expect(page.getByRole("main")).toContainText("33.3%");
  await page.goto("./#/lab/candle/cast?wax=0");
  await page.getByRole("link", { name: "CA1" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Candle magic");
  await expect(page.getByRole("article")).toHaveText("CA1 A caster with no wax cannot burn.");
  await expectAccessible(page);
  await page.goto("./#/rules/candle/TB2");
  await expect(page.getByRole("heading", { name: "TB2 Items" })).toBeInViewport();
  expect(errors).toEqual([]);
});

test("no table file or link loads code", async ({ page, server }) => {
  await server.start(CANDLE);
  const asked = [];
  page.on("request", (request) => asked.push(new URL(request.url()).pathname));
  await page.goto("./");
  const rules = `${server.address}named.js`;
  await importFile(page, "Named.table.json", JSON.stringify({ format: "spellwright-table", version: 1, rules }));
  await told(page, "There is no rule set called");
  for (const link of ["lab", "spells", "rules"]) {
    await page.goto(`./#/${link}/named.js`);
    await told(page, 'There is no rule set called "named.js"');
  }
  expect(asked.filter((path) => path.includes("named"))).toEqual([]);
});

test("a module that throws is named, and its table stays whole", async ({ page, server, candle }) => {
  await server.start(
    candle(`apply(...given) {
      const step = base.apply(...given);
      if (step.state?.casters[0].wax === 1) throw new Error("Oops");
      return step;
    }`),
  );
  await startTable(page, "Candle magic");
  await switchToRealDice(page);
  await tap(page, "Burn");
  await enter(page, "Flame", 1);
  await expect(latest(page)).toContainText("Ada's candle melted.");
  await expect(page.getByRole("main")).toContainText("Wax 2");
  await page.goto("./#/lab/candle/cast?wax=2");
  await told(page, 'Rule set "candle": Its apply failed. Error: Oops');
  await page.goBack();
  await tap(page, "Burn");
  await enter(page, "Flame", 1);
  await told(page, 'Rule set "candle": Its apply failed. Error: Oops');

  await server.start(candle("describe: () => oops"));
  await page.reload();
  await told(page, 'Rule set "candle": Its describe failed. ReferenceError');
  await expectAccessible(page);
  await page.getByRole("link", { name: "Open Spellwright again" }).click();
  expect((await exportedFile(page, "Export Candle magic")).state.casters[0].wax).toBe(2);
});

test("a step that a module cannot tell is not stored, and its error stays on that page", async ({
  page,
  server,
  candle,
}) => {
  await server.start(candle("narrate: () => oops"));
  await startTable(page, "Candle magic");
  await tap(page, "Burn");
  await told(page, 'Rule set "candle": Its narrate failed. ReferenceError');
  await page.goBack();
  await page.getByRole("link", { name: "Candle magic" }).click();
  await expect(page.getByText("Each step will be told here")).toBeVisible();
});

test("a module that will not load in a browser leaves the others alone", async ({ page, server, candle }) => {
  await server.start(candle("title: process.title && 'Candle magic'"));
  await page.goto("./");
  await tap(page, /^Candle magic/);
  await told(page, 'Rule set "candle": Cannot be loaded. ReferenceError');
  await page.goto("./#/lab");
  await told(page, 'Rule set "candle": Cannot be loaded');
  await expect(page.getByLabel("Rule set")).toHaveValue("wfrp2");
});

test("without its module, a table is exported and removed, whether shared or not", async ({ page, server }) => {
  await server.start(CANDLE);
  await startTable(page, "Candle magic");
  await tap(page, "Burn");
  await expect(latest(page)).toContainText("Ada's candle");
  await shareTable(page);

  await server.start();
  await told(page, 'This table needs the rule set "candle"');
  await page.reload();
  await told(page, 'There is no rule set called "candle" here');
  await expectAccessible(page);
  const { entries } = await exportedFile(page, "Export");
  expect(entries).toHaveLength(1);
  await tap(page, "Remove the table");
  await tap(page, /^Remove$/);

  await page.getByRole("link", { name: /before sharing/ }).click();
  await told(page, 'There is no rule set called "candle" here');
  await page.goto("./");
  expect((await exportedFile(page, /^Export Candle/)).entries).toEqual(entries);
});

test.describe("once installed", () => {
  test.use({ serviceWorkers: "allow" });

  const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

  test("the usage die is played offline, from a folder of a static host", async ({ page, context, folder }) => {
    const root = join(folder, "host");
    execFileSync(process.execPath, ["dist/cli/main.js", "site", join(root, "games/magic"), "--rules", USAGE_DIE]);
    const host = staticHost(root);
    try {
      await once(host, "listening");
      await page.goto(`http://127.0.0.1:${host.address().port}/games/magic/`);
      await installed(page);
    } finally {
      host.close().closeAllConnections();
    }
    // With the browser's own cache emptied, only what the service worker keeps is left.
    await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
    await context.setOffline(true);

    const errors = errorsOf(page);
    await page.reload();
    await tap(page, /^Usage die/);
    await chooseStart(page, "Usage die");
    await switchToRealDice(page);
    await pick(page, "Ward");
    await expect(button(page, "Steady")).toContainText("62.5% cast");
    await tap(page, "Steady");
    await enter(page, "Usage die", 7);
    await expect(latest(page)).toContainText("Nessa casts Ward");
    await page.reload();
    await expect(latest(page)).toContainText("Nessa casts Ward");
    expect(errors).toEqual([]);
  });

  test("a module that is added or changed is there at the next reload", async ({ page, server, candle }) => {
    await page.goto("./");
    await installed(page);
    for (const title of ["Tallow", "Beeswax"]) {
      await server.start(candle(`title: "${title}"`));
      await startTable(page, title);
    }
  });
});
