import fc from "fast-check";
import { expect, test } from "vitest";
import { editsBetween } from "../src/text/edits.ts";

function byDefinition(one, other) {
  if (!one || !other) return one.length + other.length;
  const [rest, otherRest] = [one.slice(1), other.slice(1)];
  if (one[0] === other[0]) return byDefinition(rest, otherRest);
  return 1 + Math.min(byDefinition(rest, other), byDefinition(one, otherRest), byDefinition(rest, otherRest));
}

test("the edits between two texts are the fewest that turn one into the other, up to a limit", () => {
  const text = fc.string({ unit: fc.constantFrom("a", "b", "c"), maxLength: 7 });
  const holds = (one, other, most) => {
    const edits = byDefinition(one, other);
    expect(editsBetween(one, other, most)).toBe(edits > most ? Infinity : edits);
  };
  fc.assert(fc.property(text, text, fc.nat(7), holds), { seed: 1, numRuns: 1000 });
});
