import { parseArgs } from "node:util";
import { Stryker } from "@stryker-mutator/core";
import { everyMutant, keyOf, keyOfResult, rangeOf, sampleOf } from "./sample.js";

const [size = "200", seed = "1"] = parseArgs({ allowPositionals: true }).positionals;
if (!/^[1-9]\d*$/.test(size)) {
  console.error(`The size of the sample must be a whole number above 0, not "${size}".`);
  console.error("Usage: npm run test:mutation -- [size] [seed]");
  process.exit(2);
}

/** Runs the tests on these mutants, lists those that are missed, and gives them. */
async function missedOf(sample, skipsRecordings) {
  process.env.SKIPS_RECORDINGS = `${skipsRecordings}`;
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
  // A mutant that makes the run throw outside any test fails `npm test` too.
  const caught = having("Killed", "Timeout", "RuntimeError");
  const keys = new Set(caught.map(keyOfResult));
  const missed = sample.filter((mutant) => !keys.has(keyOf(mutant)));
  for (const mutant of missed) console.log(`Missed ${keyOf(mutant)}`);
  console.log(`${caught.length} caught, ${having("Timeout").length} of them by a timeout.`);
  return missed;
}

const mutants = await everyMutant();
const sample = sampleOf(mutants, Number(size), seed);
// The recorded playthroughs, screens, forms and schemas catch any change, and prove no rule. So they are scored apart.
const unproved = await missedOf(sample, true);
const unnoticed = unproved.length > 0 ? await missedOf(unproved, false) : [];

const scoreOf = ({ length }) => `${sample.length - length} (${(100 - (100 * length) / sample.length).toFixed(1)}%)`;
console.log(`Of ${sample.length} mutants, drawn from ${mutants.length} with the seed ${seed}, the tests caught:`);
console.log(`${scoreOf(unproved)} without the recordings, and ${scoreOf(unnoticed)} with them.`);
