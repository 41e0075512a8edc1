import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/chromium.js";

/** The table and each rule set's own screen. The other specs take ten minutes, and are left to `npm run test:slow`. */
const QUICK = /[\\/](table|wfrp2|wyrd|reagents|magic-dice|battle-magic|choices|hosting)\.spec\.ts$/;

export default defineConfig({
  testDir: "test/browser",
  projects: [
    { name: "quick", testMatch: QUICK },
    { name: "slow", testIgnore: QUICK },
  ],
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  // These only catch a hang. Speed is for benchmarks.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    launchOptions,
    viewport: { width: 360, height: 740 },
    reducedMotion: "reduce",
    serviceWorkers: "block",
    actionTimeout: 20_000,
  },
});
