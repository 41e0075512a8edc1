import { keyOf } from "./sample.js";

/**
 * Stryker makes every mutant within a range, so the range of a block brings all that the block holds.
 * This turns away those that were not drawn, by the one status that a checker can do it with.
 */
function sampleChecker({ sample }) {
  const drawn = new Set(sample.keys);
  const verdictOn = (mutant) =>
    drawn.has(keyOf(mutant)) ? { status: "passed" } : { status: "compileError", reason: "Not drawn" };
  return {
    async init() {},
    check: async (mutants) => Object.fromEntries(mutants.map((mutant) => [mutant.id, verdictOn(mutant)])),
  };
}
sampleChecker.inject = ["options"];

export const strykerPlugins = [{ kind: "Checker", name: "sample", factory: sampleChecker }];
export const strykerValidationSchema = { properties: { sample: { type: "object" } } };
