import fc from "fast-check";
import { load } from "js-yaml";
import papa from "papaparse";
import { describe, expect, inject, test } from "vitest";
import * as z from "zod";
import { name, prose, whole } from "../../src/engine/data/schemas.ts";
import { shapeOf } from "../../src/engine/data/shape.ts";
import { houseRulesFileSchema } from "../../src/import/house-rules-file.ts";
import { exportSpells } from "../../src/import/index.ts";
import { battleMagic } from "../../src/rules/battle-magic/index.ts";
import { magicDice } from "../../src/rules/magic-dice/index.ts";
import { reagents } from "../../src/rules/reagents/index.ts";
import { wfrp2 } from "../../src/rules/wfrp2/index.ts";
import { wyrd } from "../../src/rules/wyrd/index.ts";
import { eachNameOnce } from "../../src/text/names.ts";
import { read } from "./importing.ts";

const RULE_SETS = [wfrp2, wyrd, reagents, magicDice, battleMagic].map((rules) => [rules.id, rules]);

const sixth = {
  id: "sixth",
  spellbook: {
    schema: z.strictObject({
      name,
      die: whole(4, 12).optional(),
      tags: z.array(name).optional(),
      text: prose.optional(),
    }),
  },
};

const PIECES = [
  ..."=+-@'\",;|#:\\\t\n é×\u00a0",
  "**a**",
  "None",
  "Half action",
  "(+2)",
  " and ",
  "2 ",
  "Name",
  "<b>",
  "Key",
  "null",
  "1-10",
  "{",
];
const text = fc
  .string({ unit: fc.constantFrom(...PIECES), minLength: 1, maxLength: 5 })
  .filter((typed) => typed.trim() !== "");

function arbitraryOf({ type, anyOf, enum: words, properties, required = [], items, minimum, maximum }) {
  if (anyOf) return fc.oneof(...anyOf.map(arbitraryOf));
  if (words) return fc.constantFrom(...words);
  if (type === "array") return fc.array(arbitraryOf(items), { maxLength: 2 });
  if (type === "integer") return fc.integer({ min: minimum, max: maximum });
  if (type !== "object") return type === "boolean" ? fc.boolean() : text;
  const fields = Object.entries(properties).map(([key, field]) => [key, arbitraryOf(field)]);
  return fc.record(Object.fromEntries(fields), { requiredKeys: required });
}

describe.each([...RULE_SETS, ["a rule set that names no columns", sixth]])("%s", (_, rules) => {
  const { schema } = rules.spellbook;
  const spell = arbitraryOf(shapeOf(schema))
    .map((draft) => schema.safeParse(draft).data)
    .filter(Boolean);
  const lists = fc.array(spell, { minLength: 1, maxLength: 5 }).map(eachNameOnce);

  test.each(["csv", "yaml", "json"])("reads its own %s back the same", async (format) => {
    const property = fc.asyncProperty(lists, async (spells) => {
      const file = exportSpells(rules, spells, format);
      expect((await read(rules, Buffer.from(file))).spells).toEqual(spells);
      if (format === "csv")
        expect(
          papa
            .parse(file, { delimiter: "," })
            .data.flat()
            .filter((cell) => /^[=+\-@]/.test(cell)),
        ).toEqual([]);
    });
    await fc.assert(property, { seed: 5, numRuns: 60 });
  });
});

test.each(["yaml", "json"])("%s has schools beside the spells, when there are any", (format) => {
  const spells = magicDice.starter.spells.slice(0, 1);
  const schools = [{ name: "Tin", perk: "You never rust.", spells }];
  expect(load(exportSpells(magicDice, spells, format, schools))).toEqual({ rules: "magic-dice", spells, schools });
  expect(load(exportSpells(magicDice, spells, format))).toEqual({ rules: "magic-dice", spells });
});

const recording = test.skipIf(inject("skipsRecordings"));

recording.each(RULE_SETS)("the JSON Schemas of %s are current", async (id, { spellbook, schemas }) => {
  const spells = z.strictObject({
    $schema: z.string().optional(),
    rules: z.literal(id),
    spells: z.array(spellbook.schema),
    ...(spellbook.schools && { schools: z.array(spellbook.schools.schema).optional() }),
  });
  for (const [kind, schema] of Object.entries({ spells, rules: houseRulesFileSchema(schemas.options) })) {
    await expect(`${JSON.stringify(shapeOf(schema), null, 2)}\n`).toMatchFileSnapshot(
      `../../schemas/${id}.${kind}.json`,
    );
  }
});
