import { expect, test } from "vitest";
import { correctionsBetween, correctionsOfEdit } from "../../src/engine/corrections/between.ts";
import { makeCorrection } from "../../src/engine/corrections/correction.ts";
import { narrateCorrections } from "../../src/engine/corrections/narration.ts";
import { orThrow, Table } from "../../src/index.ts";
import { wfrp2 } from "../../src/rules/wfrp2/index.ts";
import { wyrd } from "../../src/rules/wyrd/index.ts";
import { tableOf } from "../play.ts";

const heinz = (...rest) => ["casters", "heinz", ...rest];

test("corrections set, add and remove by name, are told, replay, and are undone together", () => {
  const table = tableOf(wfrp2);
  const before = table.state;
  orThrow(
    table.correct([
      { op: "set", path: heinz("insanity points"), value: 2 },
      { op: "add", path: ["casters"], value: { name: "Ada", magic: 1 } },
      { op: "add", path: heinz("ingredients"), value: { name: "A mole's claw", count: 1 } },
      { op: "set", path: heinz("spells", "Mushroom Lantern", "ingredient"), value: { name: "Moss", bonus: 1 } },
      { op: "remove", path: ["casters", 3] },
    ]),
  );
  expect(table.log("gm")[0].sentences).toEqual([
    "The GM sets Heinz's insanity points to 2.",
    "The GM adds Ada to the casters.",
    "The GM adds A mole's claw to Heinz's ingredients.",
    "The GM edits the ingredient of Mushroom Lantern (Heinz).",
    "The GM removes no. 4 of the casters.",
  ]);
  expect(table.state.casters.map(({ name }) => name)).toEqual(["Heinz", "Altronia", "Sister Odile", "Ada"]);
  expect(table.state.casters[3].willPower).toBe(30);
  expect(table.verify()).toBeNull();
  orThrow(table.undo());
  expect(table.state).toEqual(before);
});

test.each([
  [{ op: "set", path: heinz("magic"), value: 11 }, "casters[0].magic: Must be a whole number from 0 to 10, not 11."],
  [{ op: "set", path: heinz("magik"), value: 1 }, 'Did you mean "magic"?'],
  [{ op: "set", path: ["casters", "Hienz", "magic"], value: 1 }, 'Did you mean "Heinz"?'],
  [{ op: "set", path: heinz("magic", "more"), value: 1 }, '"magic" has no parts'],
  [{ op: "add", path: heinz("magic"), value: 1 }, "is not a list"],
  [{ op: "set", path: heinz("magic") }, "Is missing"],
  [{ op: "set", path: heinz("channelling"), value: Number.NaN }, "only ordinary numbers"],
  [{ op: "remove", path: ["casters", 9] }, "There is no 9 here"],
  [{ op: "set", path: ["__proto__", "polluted"], value: 1 }, 'There is no "__proto__" here'],
  [{ op: "set", path: ["__proto__"], value: { combat: true } }, 'There is no "__proto__" here'],
])("%j is refused, with those before it", (correction, message) => {
  const table = tableOf(wfrp2);
  expect(table.correct([{ op: "set", path: ["combat"], value: true }, correction]).message).toContain(message);
  expect([table.length, table.state.combat]).toEqual([0, false]);
});

test.each([
  ["a value", ({ casters }) => Object.assign(casters[1], { magic: 4 }), ["set casters/Altronia/magic"]],
  [
    "a rename and a value",
    ({ casters }) => Object.assign(casters[3], { name: "Hans", magic: 2 }),
    ["set casters/Horst/magic", "set casters/Horst/name"],
  ],
  ["a removal", ({ casters }) => casters.splice(1, 1), ["remove casters/Altronia"]],
  ["an addition", ({ casters }) => casters[0].talents.push("dark-magic"), ["add casters/Heinz/talents"]],
  ["a new order", ({ casters }) => casters.reverse(), ["set casters"]],
  [
    "an optional key",
    ({ casters }) => delete casters[0].spells[0].ingredient,
    ["remove casters/Heinz/spells/Earth Gate/ingredient"],
  ],
])("an edit of %s becomes the corrections that make it", (_, edit, expected) => {
  const table = tableOf(wfrp2);
  const edited = structuredClone(table.state);
  edit(edited);
  const corrections = correctionsBetween(table.state, edited);
  expect(corrections.map(({ op, path }) => `${op} ${path.join("/")}`)).toEqual(expected);
  orThrow(table.correct(corrections));
  expect(table.state).toEqual(edited);
});

test("a long run of additions to one list is told in one sentence", () => {
  const table = tableOf(wfrp2);
  const path = ["casters", "Horst", "ingredients"];
  table.correct([..."ABCDEF"].map((name) => ({ op: "add", path, value: { name, count: 1 } })));
  expect(table.log("gm")[0].sentences).toEqual(["The GM adds A, B, C and 3 more to Horst's ingredients."]);
});

test("five additions are all named, and a run ends at another list or another change", () => {
  const add = (list, value = 1) => ({ op: "add", path: [list], value });
  const five = [..."ABCDE"].map((name) => add("dice", name));
  expect(narrateCorrections(five)).toEqual(["The GM adds A, B, C, D and E to the dice."]);
  expect(narrateCorrections([..."ababab"].map((list) => add(list)))).toHaveLength(6);
  const clear = { op: "set", path: ["dice"], value: null };
  expect(narrateCorrections([add("dice"), clear, clear, ...five])).toHaveLength(4);
});

test.each([
  ["add", "dice", 1, "adds an item to the dice"],
  ["set", "dice", null, "sets the dice to none"],
  ["set", "name", "Ash", "sets the name to Ash"],
  ["set", "casters/Horst", {}, "edits Horst"],
  ["set", "casters/Horst/name", "Hans", "renames Horst to Hans"],
  ["set", "casters/Horst/armour/isWorn", true, "sets Horst's armour (is worn) to yes"],
  ["set", "sides/Red/wizards/Ada/spells/Spark", {}, "edits Spark (Red, Ada)"],
  ["remove", "casters/Horst/spells/Earth Gate", undefined, "removes Earth Gate from Horst's spells"],
  ["remove", "casters/Horst/channelling", undefined, "clears Horst's channelling"],
])("to %s %s is told in a player's words", (op, path, value, told) => {
  expect(narrateCorrections([{ op, path: path.split("/"), value }])).toEqual([`The GM ${told}.`]);
});

test("a name in lower case is told as a name, even one that is also a key", () => {
  const spells = [{ name: "shield", castingNumber: 5, castingTime: { halfActions: 1 } }];
  const table = tableOf(wfrp2, { casters: [{ name: "grim", magic: 1, spells }] });
  const grim = (...rest) => ["casters", "grim", ...rest];
  orThrow(
    table.correct([
      { op: "set", path: grim("shield"), value: true },
      { op: "set", path: grim("spells", "shield", "castingTime", "halfActions"), value: 2 },
      { op: "remove", path: grim("spells", "shield") },
      { op: "set", path: grim("name"), value: "Klaus" },
      { op: "set", path: ["casters", "Klaus", "magic"], value: 2 },
    ]),
  );
  expect(table.log("gm")[0].sentences).toEqual([
    "The GM sets grim's shield to yes.",
    "The GM sets the casting time (half actions) of shield (grim) to 2.",
    "The GM removes shield from grim's spells.",
    "The GM renames grim to Klaus.",
    "The GM sets Klaus' magic to 2.",
  ]);
});

test.each([
  [wfrp2, { magic: 1 }, "dark-magic"],
  [wyrd, { wyrd: 1 }, "still-caster"],
  [wyrd, { wyrd: 1 }, { name: "Long Reach", bonusForms: [] }],
])(
  "an edit cannot save a talent twice, but a table that holds one twice opens and can be edited (%#)",
  (rules, own, talent) => {
    const holding = (...talents) => tableOf(rules, { casters: [{ name: "Ada", ...own, talents }] });
    const edit = (table, changes) =>
      correctionsOfEdit(rules, table, { ...table.state, casters: [{ ...table.state.casters[0], ...changes }] });
    expect(edit(holding(talent), { talents: [talent, talent] }).problems).toEqual([
      { path: ["casters", 0, "talents", 1], message: "Is in this list already. A talent is held once." },
    ]);
    const stored = orThrow(Table.load(rules, JSON.parse(JSON.stringify(holding(talent, talent)))));
    expect(edit(stored, { name: "Bea" })).toEqual([{ op: "set", path: ["casters", "Ada", "name"], value: "Bea" }]);
  },
);

test("an item with no name is found only by its position, and is not suggested", () => {
  const remove = (step) => makeCorrection({ list: [{}, { name: "Ash" }] }, { op: "remove", path: ["list", step] });
  expect(remove(0).path).toEqual(["list", 0]);
  expect(remove("Quicksilver")).toMatchObject({
    code: "bad-path",
    message: expect.stringMatching(/^path\[1\]: .* Choose from Ash\.$/),
  });
});
