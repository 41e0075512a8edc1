import { defineConfig } from "vitest/config";

const ALL = "test/**/*.test.ts";
/** These keep no state and mock nothing, so they can share their modules, which take longer to load than to test. */
const RULES = "test/{analysis,chance,engine,import,rules}/**/*.test.ts";
/** These start many processes, or play whole games against the computer. */
const SLOW = [
  "test/cli/{modules,site}.test.ts",
  "test/server/{duel-secrecy,large-tables,modules,opponent,storage}.test.ts",
];

export default defineConfig({
  test: {
    // The limit only catches a hang. Speed is for benchmarks.
    testTimeout: 120_000,
    maxWorkers: "100%",
    projects: [
      { extends: true, test: { name: "rules", include: [RULES], isolate: false } },
      { extends: true, test: { name: "quick", include: [ALL], exclude: [RULES, ...SLOW] } },
      { extends: true, test: { name: "slow", include: SLOW } },
    ],
  },
});
