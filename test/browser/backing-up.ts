import { readFileSync } from "node:fs";
import { expect, exported, latest, tap } from "./app.ts";

export const link = (page, name) => page.getByRole("link", { name });
export const note = (page) => page.getByRole("note");

export async function backUp(page) {
  await page.goto("./#/backup");
  await tap(page, "Back up everything");
  return readFileSync(await exported(page, "Save as a file"), "utf8");
}

export async function play(page, table, step, told) {
  await page.goto("./");
  await link(page, table).click();
  await tap(page, step);
  await expect(latest(page)).toContainText(told);
}
