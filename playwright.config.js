import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/chromium.js";

export default defineConfig({
  testDir: "test/browser",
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
