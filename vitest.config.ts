import { defineConfig } from "vitest/config";

export default defineConfig({
  // The limit only catches a hang. Speed is for benchmarks.
  test: { include: ["test/**/*.test.ts"], testTimeout: 120_000, maxWorkers: "100%" },
});
