import { parseArgs } from "node:util";
import { Stryker } from "@stryker-mutator/core";
import { everyMutant, keyOf, rangeOf, sampleOf } from "./sample.js";

const { positionals, values } = parseArgs({ allowPositionals: true, options: { unrecorded: { type: "boolean" } } });
const [size = "200", seed = "1"] = positionals;
// The recorded playthroughs, screens and forms catch any change, and prove no rule.
if (values.unrecorded) process.env.SKIPS_RECORDINGS = "true";
if (!/^[1-9]\d*$/.test(size)) {
  console.error(`The size of the sample must be a whole number above 0, not "${size}".`);
  console.error("Usage: npm run test:mutation -- [size] [seed] [--unrecorded]");
  process.exit(2);
}

const mutants = await everyMutant();
const sample = sampleOf(mutants, Number(size), seed);

const results = await new Stryker({
  mutate: sample.map(rangeOf),
  plugins: ["@stryker-mutator/vitest-runner", "./scripts/mutation/checker.js"],
  checkers: ["sample"],
  sample: { keys: sample.map(keyOf) },
  testRunner: "vitest",
  vitest: { configFile: "scripts/mutation/vitest.config.js" },
  coverageAnalysis: "perTest",
  ignorePatterns: ["dist", "test-results"],
  concurrency: 1,
  // A timeout counts as a catch, so a busy machine must not cause one.
  timeoutMS: 60_000,
  dryRunTimeoutMinutes: 15,
  reporters: ["progress-append-only"],
}).runMutationTest();

const having = (...statuses) => results.filter(({ status }) => statuses.includes(status));
const missed = having("Survived", "NoCoverage");
for (const { status, fileName, location, replacement } of missed) {
  console.log(`${status} ${fileName}:${location.start.line}:${location.start.column} → ${replacement}`);
}

// A mutant that makes the run throw outside any test fails `npm test` too.
const caught = having("Killed", "Timeout", "RuntimeError").length;
const score = ((100 * caught) / sample.length).toFixed(1);
console.log(
  `The tests caught ${caught} of ${sample.length} mutants (${score}%), ${having("Timeout").length} by a timeout.`,
);
console.log(`They were drawn from ${mutants.length} with the seed ${seed}.`);
