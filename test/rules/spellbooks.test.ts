import { expect, test } from "vitest";
import { battleMagic } from "../../src/rules/battle-magic/index.ts";
import { magicDice } from "../../src/rules/magic-dice/index.ts";
import { reagents } from "../../src/rules/reagents/index.ts";
import { wfrp2 } from "../../src/rules/wfrp2/index.ts";
import { wyrd } from "../../src/rules/wyrd/index.ts";

const { castingNumber, castingTime, ingredient } = wfrp2.spellbook.columns;
const { cost, duration } = battleMagic.spellbook.columns;
const { level } = magicDice.spellbook.columns;
const { price } = reagents.spellbook.columns;
const { kind, forms } = wyrd.spellbook.columns;
const each = (rows) =>
  rows.flatMap(([column, meaning, cells]) => cells.split("|").map((cell) => [cell, meaning, column]));
const among = (cell) => [`not ${cell}`, `${cell} or so`];

test.each(
  each([
    [castingNumber, "12", "CN12|cn: 12|12+"],
    [castingNumber, "1+2 CN", "1+2 CN"],
    [cost, "2", "2 Power|2 card|2 power cards"],
    [price, "30", "30gc|30 GCs|30 gp|30 crown|30 Gold Crowns|30 gold"],
    [price, "gold 30", "gold 30"],
    [level, "2", "Level 2|lvl. 2|L2|2nd|2nd level|2nd-level"],
    [level, "2nd or 3", "2nd or 3rd"],
  ]),
)("%j is tidied to %j", (cell, tidied, column) => {
  expect(column.tidy(cell).trim()).toBe(tidied);
});

test.each(
  each([
    [duration, "instant", "Instant|Instantly|Instantaneous|Immediate"],
    [duration, "lasts-1-turn", "1 turn|A turn|For one turn|Lasts for 1 turn"],
    [duration, "remains-in-play", "RIP|In play|Remain in play|Remains in Play"],
  ]),
)("a duration of %j is %j, when it is the whole cell", (cell, meaning) => {
  expect([cell, ...among(cell)].map(duration.tidy)).toEqual([meaning, ...among(cell)]);
});

test.each(
  each([
    [level, { level: 0, cantrip: true }, "Cantrip|0 (cantrip)"],
    [kind, { kind: "combat-rite" }, "Combat|Rite"],
    [kind, { kind: "civilian-formula" }, "Civilian|Formula"],
  ]),
)("%j means %j, when it is the whole cell", (cell, fields, column) => {
  expect([cell, ...among(cell)].map((text) => column.read(text))).toEqual([{ fields }, undefined, undefined]);
});

test.each([
  ...each([
    [castingTime, { halfActions: 1 }, "HA|Half|Halfaction|Half-action.|Half an action|½|1/2action|half  action"],
    [castingTime, { halfActions: 2 }, "FA|Full|Fullaction|Full-round action|1-round"],
    [castingTime, { halfActions: 21 }, "10 ½ actions|10 1/2 full action|10.5 actions|Ten rounds, and a half action"],
    [castingTime, { minutes: 120 }, "2h|2 hrs|Two hours"],
    [castingTime, { minutes: 1440 }, "A day"],
  ]),
  ...["0 rounds", "1 round and 1 minute", "Midday", "Daylight", "Admin", "Mind", "Ground", "Behalf", "Halfway"].map(
    (text) => [text, { text }],
  ),
  ['"1 round"', { text: "1 round" }],
])("a casting time of %j is %j, and is written so that it reads back", (cell, time) => {
  expect(castingTime.read(cell).fields).toEqual({ castingTime: time });
  expect(castingTime.read(castingTime.write({ castingTime: time })).fields).toEqual({ castingTime: time });
});

test.each([
  ...[
    "Ash+12",
    "Ash: + 12",
    "Ash ( +12 )",
    "Ash (bonus: 12)",
    "Ash (+12 bonus)",
    "Ash (12 to the cast)",
    "(+12): Ash",
    "Ash  (+12)",
  ].map((cell) => [cell, { fields: { ingredient: { name: "Ash", bonus: 12 } } }]),
  ...["Ash (+1, Rare)", "Ash (+1;rare)"].map((cell) => [
    cell,
    { fields: { ingredient: { name: "Ash", bonus: 1, availability: "rare" } } },
  ]),
  [
    "Ash (+1, odd)",
    {
      fields: { ingredient: { name: "Ash", bonus: 1 } },
      doubt: expect.stringMatching(/^Its availability, "odd", is left out: .* or /),
    },
  ],
  ...["Ash", "Ash (+1) and more", "Ash +1 more"].map((cell) => [
    cell,
    { doubt: expect.stringContaining("It needs a bonus") },
  ]),
])("an ingredient of %j", (cell, reading) => {
  expect(ingredient.read(cell, {})).toEqual(reading);
});

test.each(["Salt×2", "Salt × 2", "Salt x 2", "2× Salt", "Salt / Salt"])("%j is two of a reagent", (cell) => {
  expect(reagents.spellbook.columns.reagents.read(cell, {}).fields.reagents).toEqual(["Salt", "Salt"]);
});

test("a form needs its rating at its end", () => {
  expect(forms.read("Power(12)/Area3").fields.forms).toEqual([
    { name: "Power", rating: 12 },
    { name: "Area", rating: 3 },
  ]);
  for (const cell of ["Power 1, as the GM likes", "Power (1)!", "12"])
    expect(forms.read(cell)).toEqual({ doubt: expect.stringContaining("needs a rating") });
});

test("a Form with no rating is taken at 1, with a warning, and costs the others nothing", () => {
  const { fields, doubt } = forms.read("Far Scrying, Range 2, Area");
  expect(fields.forms.map(({ name, rating }) => `${name} ${rating}`)).toEqual(["Far Scrying 1", "Range 2", "Area 1"]);
  expect(doubt).toBe("A rating of 1 is assumed for Far Scrying and Area.");
});

const casterOf = (system, ...items) =>
  wfrp2.spellbook.casterOf({
    name: "Ada",
    system: { mag: 2, wp: 40, ...system },
    items: items.map((item) => ({ system: {}, items: [], ...(item.name ? item : { name: item }) })),
  });

test.each([
  ...["total", "current", "value"].map((key) => [{ [key]: 45 }]),
  ...["advances", "advance", "talents", "talent", "modifier", "mod", "misc"].map((key) => [
    { initial: 35, [key]: "+10", total: 1 },
  ]),
  [{ base: 50, mod: -5, misc: "5%", talent: "d5", other: 9 }],
  [{ base: 0, value: 45, current: 40 }],
  ["45"],
])("a Foundry score of %j is 45", (wp) => {
  expect(casterOf({ wp }).willPower).toBe(45);
});

test.each([
  [{}, [], { channelling: null, insanityPoints: 0, fortunePoints: 0, tradition: "arcane", talents: [] }],
  [{ mag: "1?", wp: "?1", profile: { magic: 3, willPower: 30 } }, [], { magic: 3, willPower: 30 }],
  [{ wp: {}, wil: 30, ip: 1, fortune: 2 }, [], { willPower: 30, insanityPoints: 1, fortunePoints: 2 }],
  [{ insanityPoints: 1, fortunePoints: 2 }, [], { insanityPoints: 1, fortunePoints: 2 }],
  [{ insanity: 1 }, [" Channeling "], { insanityPoints: 1, channelling: 40 }],
  [
    {},
    ["Channelling Rod", "Rod of Channelling", "Not Divine Lore", "Not Petty Magic (Divine)"],
    { channelling: null, tradition: "arcane" },
  ],
  [{}, [{ name: "Channelling", system: { advances: 20 } }], { channelling: 60 }],
  [{}, [{ name: "Channelling", system: { advances: 1 } }], { channelling: 40 }],
  [{ skills: { gossip: null, channelling: { trained: true } } }, [], { channelling: 40 }],
  [{ skills: { channelling: { trained: false } } }, [], { channelling: null }],
  [{}, ["Dark Magic", "Dark Magic", "Divine Lore (Rivers)"], { tradition: "divine", talents: ["dark-magic"] }],
  [
    {},
    ["Hedge Magic", "Armoured Casting", "Petty Magic (Divine)"],
    { tradition: "divine", talents: ["hedge-magic", "armoured-casting"] },
  ],
  [{ mag: null }, [], { code: "bad-input", message: "It has no Magic characteristic." }],
  [{ wp: null }, [], { code: "bad-input", message: "It has no Will Power characteristic." }],
])("a Foundry character with %j and %j", (system, items, caster) => {
  expect(casterOf(system, ...items)).toMatchObject(caster);
});
