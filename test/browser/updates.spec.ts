import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { load as parse } from "js-yaml";
import { expect, expectAccessible, latest, startTable, tap, test } from "./app.ts";
import { staticHost } from "./static-host.ts";

const note = (page) => page.getByRole("note").filter({ hasText: /updating|new version/ });

/** What the Pages workflow publishes, in a folder of a host that has nothing else. */
const published = test.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async site({}, use) {
    const { steps } = parse(readFileSync(".github/workflows/pages.yml", "utf8")).jobs.build;
    const { path } = steps.at(-1).with;
    expect(steps.at(-2).run).toBe(`npm start -- site ${path}`);
    const root = mkdtempSync(join(tmpdir(), "spellwright-"));
    const folder = join(root, "spellwright");
    execFileSync(process.execPath, ["dist/cli/main.js", "site", folder]);
    const server = staticHost(root);
    await once(server, "listening");
    const stop = () => server.close().closeAllConnections();
    const edit = (file, change) => writeFileSync(join(folder, file), change(readFileSync(join(folder, file), "utf8")));
    const release = () => {
      edit("index.html", (text) => text.replace("<body>", '<body data-release="next">'));
      edit("sw.js", (text) => text.replace(/("index\.html",\s*"?revision"?:\s*")/, "$1next"));
    };
    await use({ address: `http://127.0.0.1:${server.address().port}/spellwright/`, stop, release });
    stop();
    rmSync(root, { recursive: true });
  },
  baseURL: ({ site }, use) => use(site.address),
  serviceWorkers: "allow",
});

async function install(page) {
  await page.goto("./");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

published("the published site installs from a sub-path, and works with its host gone", async ({ page, site }) => {
  await install(page);
  expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).scope)).toBe(site.address);
  const { url, errors, data } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  const { start_url, scope, icons } = JSON.parse(data);
  expect([errors, `${new URL(start_url, url)}`, `${new URL(scope, url)}`]).toEqual([[], site.address, site.address]);
  const linked = await page.locator("link[href]").evaluateAll((links) => links.map(({ href }) => href));
  for (const address of [...linked, ...icons.map(({ src }) => new URL(src, url))]) {
    expect((await fetch(address)).status, `${address}`).toBe(200);
  }
  site.stop();
  await startTable(page, "The Casting Roll");
  await tap(page, "2 dice");
  await expect(latest(page)).toContainText("Earth Gate");
  await expect(note(page)).toBeHidden();
});

published("a new version is offered, and each tab takes it when asked", async ({ page, context, site }) => {
  await install(page);
  await startTable(page, "The Casting Roll");
  await tap(page, "Start combat");
  site.release();
  const other = await context.newPage();
  await other.goto("./");
  await expect(note(page)).toContainText("A new version is ready");
  await expectAccessible(page);
  for (const tab of [other, page]) {
    await expect(tab.locator("body")).not.toHaveAttribute("data-release");
    await tap(tab, "Update");
    await expect(tab.locator("body")).toHaveAttribute("data-release", "next");
    await expect(note(tab)).toBeHidden();
  }
  await expect(latest(page)).toContainText("Combat starts");
});

published("an app that meets a newer database needs updating, and fetches what there is", async ({ page, site }) => {
  await install(page);
  await startTable(page, "The Casting Roll");
  await page.evaluate(() =>
    new Promise((done) => indexedDB.open("spellwright", 99).addEventListener("success", done)).then(() => {}),
  );
  await expect(note(page)).toContainText("needs updating");
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("cannot read the browser's storage");
  await page.getByRole("link", { name: "All tables" }).click();
  await tap(page, "Update");
  await expect(note(page)).toContainText(/Your tables are still there.*no newer version yet/);
  site.release();
  await tap(page, "Update");
  await expect(page.locator("body")).toHaveAttribute("data-release", "next");
});

test("an app that meets a newer server needs updating", async ({ page, request }) => {
  const health = await (await request.get("api/health")).json();
  expect(health.version).toBe(JSON.parse(readFileSync("package.json", "utf8")).version);
  await startTable(page, "The Casting Roll");
  for (const name of ["Table menu", "Share", "Share this table", "Start combat"]) await tap(page, name);
  await expect(latest(page)).toContainText("Combat starts");
  await expect(note(page)).toBeHidden();
  await page.route("**/api/health", (route) => route.fulfill({ json: { ...health, version: "10.0.0" } }));
  await page.reload();
  await expect(note(page)).toContainText("needs updating: the server has a newer Spellwright");
});
