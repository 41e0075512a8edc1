import { spawnSync } from "node:child_process";
import { chromium } from "./chromium.js";

if (chromium) {
  const words = ["node_modules/@playwright/test/cli.js", "test", ...process.argv.slice(2)];
  process.exitCode = spawnSync(process.execPath, words, { stdio: "inherit" }).status ?? 1;
} else {
  const isNeeded = Boolean(process.env.CI || process.env.CHROMIUM);
  console.error(`The browser tests ${isNeeded ? "cannot run" : "were SKIPPED"}: no Chromium or Chrome was found.`);
  console.error("Install one (on Debian, apt-get install chromium), or set CHROMIUM to the path of its program.");
  process.exitCode = isNeeded ? 1 : 0;
}
