import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { BUILT } from "../../src/cli/built.ts";
import { startServer } from "../../src/server/server.ts";
import { openDatabase } from "../../src/server/storage/database.ts";
import { expect, expectAccessible, tap, bareTest as test } from "./app.ts";

test("a host gives the key, is shown the date, and comes back by the owner's new link", async ({ page }) => {
  const data = mkdtempSync(join(tmpdir(), "spellwright-"));
  const serving = { built: BUILT, port: 0, host: "127.0.0.1", key: "open-sesame", age: 30 };
  const { addresses, stop } = await startServer(openDatabase(data), serving);
  const tables = async (...words) => {
    const line = ["dist/cli/main.js", "tables", ...words, "--data", data, "--json"];
    return JSON.parse((await promisify(execFile)(process.execPath, line)).stdout);
  };
  try {
    await page.goto(addresses[0]);
    for (const name of ["The Casting Roll", "Start with the samples", "Table menu", "Share"]) await tap(page, name);
    await expect(page.getByText("removes a table that nobody opens for 30 days")).toBeVisible();
    for (const [key, fault] of [
      ["", "needs its key"],
      ["sesame", "not this server's key"],
    ]) {
      await page.getByLabel("The server's key").fill(key);
      await tap(page, "Share this table");
      await expect(page.getByRole("dialog").getByRole("alert")).toContainText(fault);
    }
    await expectAccessible(page);
    await page.getByLabel("The server's key").fill("open-sesame");
    await tap(page, "Share this table");
    const date = page.getByText(/removes this table if nobody opens it by \d+ \w+ \d{4}/);
    await expect(date).toBeVisible();
    const [{ id, keptUntil }] = (await tables()).tables;
    await expect(date).toContainText(`by ${Number(keptUntil.slice(8))} `);
    await tap(page, "Dismiss the date");
    await expect(date).toBeHidden();

    const { link } = await tables("host", id, "--address", addresses[0]);
    await expect(page.getByText("This link no longer opens a seat")).toBeVisible();
    await page.goto(link);
    await tap(page, "Table menu");
    await expect(page.getByRole("button", { name: "Seats and settings" })).toBeVisible();
    await tables("remove", id);
    await expect(page.getByText("The server does not hold this table")).toBeVisible();
  } finally {
    await stop();
    rmSync(data, { recursive: true });
  }
});
