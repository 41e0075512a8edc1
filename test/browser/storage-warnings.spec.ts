import { RemoteSeat, share } from "../../dist/client/index.js";
import { orThrow, Table } from "../../dist/index.js";
import { wfrp2 } from "../../dist/rules/wfrp2/index.js";
import { button, expect, expectAccessible, importFile, startTable, tap, test } from "./app.ts";
import { backUp, link, note, play } from "./backing-up.ts";

test("joining asks to persist, and a refusal is told once", async ({ page, baseURL }) => {
  const host = orThrow(await share(baseURL, { rules: "wfrp2", name: "Friday" }));
  const { table, token } = await new RemoteSeat(baseURL, host).invite({ role: "player", plays: ["Heinz"] });
  await page.addInitScript(() => {
    navigator.storage.persist = async () => {
      window.wasAsked = true;
      return false;
    };
  });
  await page.goto(`./#/join/${table}/${token}`);
  await expect(note(page)).toContainText("has not promised");
  expect(await page.evaluate("wasAsked")).toBe(true);
  await page.goto(`./#/join/${table}/${host.token}`);
  await expect(page.getByText("You are the host")).toBeVisible();
  await expect(note(page)).toContainText("has not promised");
  await expectAccessible(page);
  await tap(page, "Not now");
  await page.goto("./#/backup");
  await expect(page.getByText("may clear it")).toBeVisible();
  await page.goto("./");
  await expect(link(page, "You play Heinz")).toBeVisible();
  await expect(note(page)).toBeHidden();
});

test("much play brings a reminder, until there is a backup", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persisted = async () => true;
  });
  const table = Table.start(wfrp2);
  while (table.length < 99) table.play({ type: table.length > 0 ? "next-round" : "start-combat" });
  await page.goto("./");
  await importFile(page, "Siege.json", JSON.stringify(table));
  await link(page, "All tables").click();
  await expect(link(page, "99 steps")).toBeVisible();
  await expect(note(page)).toBeHidden();
  await play(page, "Siege", "Next round", "A new round");
  await expect(button(page, "Round 100")).toBeVisible();
  await link(page, "All tables").click();
  await expect(note(page)).toContainText("You have played a lot");
  await backUp(page);
  await link(page, "All tables").click();
  await expect(link(page, "100 steps")).toBeVisible();
  await expect(note(page)).toBeHidden();
});

test("Safari is told of its seven days, and its Home Screen app of the tables left behind", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
    navigator.standalone = location.search === "?installed";
    navigator.storage.persisted = async () => true;
  });
  await page.goto("./?installed");
  await expect(note(page)).toContainText("Back up there, and restore here");
  await startTable(page, "The Casting Roll");
  await link(page, "All tables").click();
  await expect(note(page)).toContainText("seven days");
  await expectAccessible(page);
  await link(page, "Help").click();
  await expect(page.getByText("Add to Home Screen")).toBeVisible();
});
