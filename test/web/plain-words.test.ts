import { describe, expect, test } from "vitest";
import { correctionsOfEdit } from "../../src/engine/corrections/between.ts";
import { copyOf, isHolder } from "../../src/engine/data/json.ts";
import { parse } from "../../src/engine/data/parse.ts";
import { fieldsOf, fits, shapeOf, variantsOf } from "../../src/engine/data/shape.ts";
import { isRefusal, orThrow, Table } from "../../src/index.ts";
import { battleMagic } from "../../src/rules/battle-magic/index.ts";
import { magicDice } from "../../src/rules/magic-dice/index.ts";
import { reagents } from "../../src/rules/reagents/index.ts";
import { wfrp2 } from "../../src/rules/wfrp2/index.ts";
import { wyrd } from "../../src/rules/wyrd/index.ts";
import { blankOf } from "../../src/web/forms/field.tsx";
import { faultOf } from "../../src/web/forms/problems.ts";
import { plainMessage, plainWords } from "../../src/web/kit/plain-words.ts";
import { differenceIn } from "../../src/web/sharing/verdict.ts";
import { CODE } from "../code.ts";
import { play, tableOf } from "../play.ts";

const TEXTS = [undefined, " ", 'a "b"\u0007', "x".repeat(10_001)];
const NUMBERS = [undefined, 'a "b"\t', -1e9, 0, 1.5, 6, 1e9];

/** Each value that a form could hold after one careless change to this one. */
function spoilt(shape, value) {
  return variantsOf(shape).flatMap((kind) => {
    if (kind.type === "object") {
      const start = fits(kind, value) ? value : blankOf(kind);
      const changes = fieldsOf(kind).flatMap(([key, field]) =>
        spoilt(field, start[key]).map((part) => ({ [key]: part })),
      );
      return [undefined, start, ...changes.map((change) => ({ ...start, ...change }))];
    }
    if (kind.type === "array") {
      const [first, ...rest] = Array.isArray(value) ? value : [];
      const firsts = spoilt(kind.prefixItems?.[0] ?? kind.items ?? {}, first).map((item) => [item, ...rest]);
      return kind.prefixItems ? firsts : [[], rest, [first, first, ...rest], ...firsts];
    }
    if (kind.type === "boolean") return [!value];
    if (kind.type === "null") return [null];
    return kind.enum ? [undefined, ...kind.enum] : kind.type === "string" ? TEXTS : NUMBERS;
  });
}

/** Every form of the app is drawn from one of these schemas, with a value that it may open on. */
function formsOf(rules) {
  const { schemas, spellbook, adviser, questions } = rules;
  const table = tableOf(rules);
  const checkedBy = (schema, start) => ({ schema, start, check: (value) => parse(schema, value) });
  return [
    { schema: schemas.state, start: table.state, check: (value) => correctionsOfEdit(rules, table, value) },
    { schema: schemas.command, check: (value) => table.check(value) },
    checkedBy(schemas.options, table.options),
    checkedBy(spellbook.schema),
    ...(spellbook.schools ? [checkedBy(spellbook.schools.schema)] : []),
    checkedBy(adviser.aims),
    ...Object.values(questions).map(({ inputs, example }) => checkedBy(inputs, example)),
  ];
}

test.each([wfrp2, reagents, magicDice, battleMagic, wyrd])("no form of $id answers a bad value with code", (rules) => {
  const said = new Set();
  for (const { schema, start, check } of formsOf(rules)) {
    for (const value of spoilt(shapeOf(schema), start).filter(isHolder).map(copyOf)) {
      const refusal = check(value);
      if (!isRefusal(refusal)) continue;
      said.add(plainMessage(refusal, value));
      for (const problem of refusal.problems ?? []) said.add(faultOf([problem]));
    }
  }
  expect(said.size).toBeGreaterThan(100);
  expect([...said].filter((words) => CODE.test(words))).toEqual([]);
});

describe("a refusal on a screen", () => {
  const spell = { name: "Bolt", castingNumber: 5, castingTime: { halfActions: 1 } };
  const refusalOf = (changes) => {
    const setup = { casters: [{ name: "Heinz", magic: 1, ...changes }] };
    return [parse(wfrp2.schemas.state, setup), setup];
  };

  test.each([
    [{ name: undefined }, "Caster 1, name: Must not be empty."],
    [{ magic: 'a "b"\n' }, 'Heinz, magic: Must be a whole number from 0 to 10, not “a "b" ”.'],
    [{ spells: [{ ...spell, castingTime: 2 }] }, "Heinz, Bolt, casting time: Is not of a kind that this app knows."],
    [{ hatSize: 2 }, "Heinz, hat size: Is not known to this app."],
    [{ casting: { spell: "Bolt", spent: 1, takes: 2 } }, expect.stringMatching(/^Heinz: A spell that is being cast/)],
  ])("names the place of %j", (changes, words) => {
    expect(plainMessage(...refusalOf(changes))).toEqual(words);
  });

  test.each([
    'There is no spell called "Must be true or false".',
    'There is no caster called "Ode. mcCoy: A life".',
    "Heinz has no time to cast Tell true or false.",
    "Heinz, big fireBall: A spell needs a name.",
    "Heinz, www.bolt: A spell needs a name.",
  ])("leaves the user's own words in %j", (message) => expect(plainWords(message)).toBe(message));

  test("leaves the path for programs", () => {
    const [refusal] = refusalOf({ name: undefined });
    expect(refusal.message).toBe("casters[0].name: Is missing: it must be text.");
  });

  test("words a path within an importer's sentence, and no other label", () => {
    expect(plainWords("forms[1].rating: Must be 1. castingTime: Cannot be 2. Its range: Far.")).toBe(
      "Form 2, rating: Must be 1. Casting time: Cannot be 2. Its range: Far.",
    );
  });
});

test("a failed Verify names the step, and tells it", () => {
  const table = tableOf(wfrp2);
  const [told] = play(table, { type: "cast", caster: "Heinz", spell: "Earth Gate", dice: 2 }, [9, 8]);
  const tampered = (change) => {
    const file = copyOf(table);
    change(file);
    return differenceIn(orThrow(Table.load(wfrp2, file)));
  };
  expect(differenceIn(table)).toBeUndefined();
  expect(tampered(({ entries }) => Object.assign(entries[0], { by: "Horst" }))).toBe(
    `Step 1 is not what the rules give.\n${told}`,
  );
  expect(tampered(({ state }) => Object.assign(state.casters[0], { magic: 4 }))).toMatch(/^Every step follows/);
});
