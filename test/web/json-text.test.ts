import fc from "fast-check";
import { expect, test } from "vitest";
import { jsonText } from "../../src/web/odds/json-text.ts";

const long = (length: number) => Array.from({ length }, (_, place) => ({ name: `Spell ${place}` }));

test("it writes what JSON.stringify does", () => {
  const odd = { absent: undefined, holes: [undefined, null, Number.NaN], '"': [[], {}, ""], spells: long(100) };
  expect(jsonText(odd)).toBe(JSON.stringify(odd));
  fc.assert(fc.property(fc.jsonValue(), (data) => jsonText(data) === JSON.stringify(data)));
});

test("a long list is read once, wherever it turns up, and one that replaces it is read afresh", () => {
  let reads = 0;
  const spells = [...long(100), { toJSON: () => ++reads }];
  jsonText({ start: { casters: [{ spells }] }, state: { casters: [{ wounds: 1, spells }] } });
  jsonText({ casters: [{ wounds: 2, spells }] });
  expect(reads).toBe(1);
  expect(JSON.parse(jsonText({ spells: spells.slice(1) })).spells).toHaveLength(100);
});
