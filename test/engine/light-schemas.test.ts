import { expect, test } from "vitest";
import * as z from "zod";
import { parse } from "../../src/engine/data/parse.ts";
import { anyNumber, anyText, name, nonEmptyProse, prose, whole } from "../../src/engine/data/schemas.ts";
import { shapeOf } from "../../src/engine/data/shape.ts";
import * as kit from "../../src/kit/published.ts";

const TEXTS = ["", " ", " Earth \n Gate ", "a\u0007", ...[120, 121, 10_000, 10_001].map((most) => "x".repeat(most))];
const NUMBERS = [-3, -2, 0, 1.5, 7, 8, 2 ** 60, Infinity, NaN, "7", 7n];
const INPUTS = [...TEXTS, ...NUMBERS, undefined, null, true, [], ["Heinz"], {}];
const PLACES = [
  (field) => field,
  (field) => field.optional().describe("Why"),
  (field) => field.nullable().default("none"),
  (field) => z.union([field, z.boolean()]),
  (field) => field.refine((typed) => /^[x7]/.test(typed), "Must start with x or 7."),
];

test.each([
  ["any text", anyText, z.string()],
  ["a name", name, kit.name],
  ["prose", prose, kit.prose],
  ["prose that is not empty", nonEmptyProse, kit.prose.min(1)],
  ["any number", anyNumber, z.number()],
  ["a whole number", whole(-2, 7), kit.whole(-2, 7)],
  ["a count", whole(0), kit.whole(0)],
])("%s is read, refused and described as Zod's own is", (_, ours, zods) => {
  for (const place of PLACES) {
    const [one, other] = [ours, zods].map((field) => z.strictObject({ field: place(field) }));
    for (const input of [{}, ...INPUTS.map((field) => ({ field }))])
      expect(parse(one, input)).toEqual(parse(other, input));
    expect(shapeOf(one)).toEqual(shapeOf(other));
    expect(one.toJSONSchema()).toEqual(other.toJSONSchema());
  }
});

test("the published kit's name, prose and whole are Zod's own strings and numbers", () => {
  expect([kit.name, kit.prose].map((text) => text instanceof z.ZodString && text.maxLength)).toEqual([120, 10_000]);
  expect(kit.whole(1, 6).multipleOf(2).maxValue).toBe(6);
});
