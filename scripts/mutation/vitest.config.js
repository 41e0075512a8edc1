import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";

const isSlow = ({ moduleId }) => /\/test\/import\/|\/(odds|examples|secrecy|conformance)\.test\.ts$/.test(moduleId);

/** A run stops at its first failure, so the quick files go first. */
class QuickFirst extends BaseSequencer {
  async sort(files) {
    return files.toSorted((a, b) => isSlow(a) - isSlow(b) || a.moduleId.localeCompare(b.moduleId));
  }
}

export default defineConfig({
  test: {
    include: ["test/{chance,engine,rules,analysis,import}/**/*.test.ts"],
    provide: { skipsRandomPlay: true, skipsRecordings: process.env.SKIPS_RECORDINGS === "true" },
    // The rules keep no state, and loading them once for each file would take longer than the tests do.
    isolate: false,
    sequence: { sequencer: QuickFirst },
    testTimeout: 120_000,
  },
});
