import { expect, test } from "vitest";
import { isRefusal, Table } from "../../src/index.ts";
import { battleMagic } from "../../src/rules/battle-magic/index.ts";
import { magicDice } from "../../src/rules/magic-dice/index.ts";
import { reagents } from "../../src/rules/reagents/index.ts";
import { wfrp2 } from "../../src/rules/wfrp2/index.ts";

const spark = { name: "Spark", cost: 1 };
const duel = (ada = {}, more = {}) => ({
  sides: [
    { name: "Red", wizards: [{ name: "Ada", level: 1, spells: [spark], ...ada }] },
    { name: "Blue", wizards: [{ name: "Bea", level: 1 }] },
  ],
  ...more,
});
const reinforcing = (card, dispeller) => ({
  step: { type: "reinforce", caster: "Ada", spell: "Spark", card, dispeller, boost: 0 },
});
const lone =
  (usual) =>
  (traits, more = {}) => ({ casters: [{ name: "Ada", ...usual, ...traits }], ...more });
const pool = lone({ level: 4 });
const mage = lone({ intelligence: 9, college: "Sky" });
const wizard = lone({ magic: 1, spells: [{ name: "Gate", castingNumber: 5, castingTime: { halfActions: 2 } }] });

// Each row is a setup with one blank, the last value that it may have, the first that it may not, and what is then said.
test.each([
  [battleMagic, (woundsLost) => duel({ woundsLost }), 3, 4, "wizards[0].woundsLost: Must be no more than"],
  [battleMagic, (active) => duel({}, { active }), 1, 2, "active: Must be 0 for the first side"],
  [
    battleMagic,
    (duration) => duel({ spells: [{ ...spark, duration, inPlay: true }] }),
    "lasts-1-turn",
    "instant",
    "spells[0].inPlay: An instant spell cannot",
  ],
  [
    battleMagic,
    (woundsLost) => duel({ woundsLost }, { justSlain: "Ada" }),
    3,
    2,
    "justSlain: A wizard who was just slain must have no Wounds",
  ],
  [battleMagic, (name) => duel({ name }), "Abe", "bea", 'sides[1].wizards[0].name: "Bea" is on both sides'],
  [battleMagic, (name) => duel({ name }), "Abe", "bea", 'sides[0].wizards[0].name: "bea" is on both sides'],
  [battleMagic, (name) => ({ sides: [{ name }, { name: "Blue" }] }), "Red", "blue", "sides[1].name: Must differ"],
  [battleMagic, (name) => ({ sides: [{ name }, { name: "Blue" }] }), "Red", "blue", "sides[0].name: Must differ"],
  [
    battleMagic,
    (name) => duel({}, { step: { type: "rebound", wizard: name, mostCost: 1 } }),
    "Bea",
    "Ada",
    "step: A cast needs its wizards",
  ],
  [battleMagic, (card) => duel({}, reinforcing(card, null)), "dispel", "rebound", "step: A cast needs its wizards"],
  [battleMagic, (name) => duel({}, reinforcing("rebound", name)), "Bea", "Ada", "step: A cast needs its wizards"],
  [battleMagic, (level) => duel({ level }, reinforcing("dispel", "Bea")), 1, 0, "step: A cast needs its wizards"],
  [
    magicDice,
    (dice) => pool({ declared: { name: "Fog", dice, faltering: true } }),
    2,
    1,
    "declared.faltering: A spell can falter only",
  ],
  [
    magicDice,
    (dice) => pool({ readied: { name: "Fog", dice, lastResort: true } }),
    0,
    1,
    "readied.dice: Must be 0 for a last resort",
  ],
  [
    magicDice,
    (returning) => pool({ maintained: [{ name: "Fog", dice: 2, returning }] }),
    2,
    3,
    "maintained[0].returning: Must be no more",
  ],
  [
    magicDice,
    (spent) => pool({ spent, readied: { name: "Fog", dice: 1 } }),
    3,
    4,
    "spent: With the dice that are in spells",
  ],
  [
    reagents,
    (wounds) => mage({ wounds, fullWounds: 4 }),
    4,
    5,
    "wounds: Must be at most the full Wounds, which are 4.",
  ],
  [reagents, (wounds) => mage({ wounds, destroyed: true }), 0, 1, "wounds: Must be 0 for a mage who is destroyed."],
  [
    reagents,
    (hands) => mage({ weapons: [{ name: "sword" }, { name: "axe", hands }] }),
    1,
    2,
    "weapons: Must fit in two hands.",
  ],
  [
    reagents,
    (carryTrainings) => mage({ carryTrainings, trainingLimit: 8 }),
    8,
    9,
    "trainingLimit: Is 8, and the mage has 9",
  ],
  [
    reagents,
    (college) => mage({ spells: [{ name: "Wall", reagents: ["Salt"], price: 1, college }] }),
    "sky",
    "Stone",
    'spells[0].college: Is "Stone", not "Sky"',
  ],
  [reagents, (place) => mage({}, { place, combat: true }), "expedition", "camp", "combat: A fight cannot be in camp."],
  [reagents, (name) => mage({}, { companions: [{ name }] }), "Bo", "ada", 'companions[0].name: "ada" is also a mage.'],
  [
    wfrp2,
    (talent) => wizard({ talents: ["dark-magic", talent] }),
    "armoured-casting",
    "hedge-magic",
    "talents: Can hold Dark Magic or",
  ],
  [wfrp2, (spent) => wizard({ casting: { spell: "Gate", spent, takes: 2 } }), 1, 2, "casting: Must have spent fewer"],
  [
    wfrp2,
    (spell) => wizard({ casting: { spell, spent: 1, takes: 2 } }),
    "gate",
    "Wall",
    "casting: A spell that is being cast must be one of the caster's.",
  ],
])(
  "a setup that play could not reach is refused, with the place and the reason (%#)",
  (rules, setupWith, good, bad, message) => {
    expect(isRefusal(Table.start(rules, { setup: setupWith(good) }))).toBe(false);
    expect(Table.start(rules, { setup: setupWith(bad) }).message).toContain(message);
  },
);

test.each([
  [battleMagic, { failsUpTo: 3, succeedsFrom: 3 }, "houseRules.succeedsFrom: Must be above the highest face"],
  [magicDice, { returningFaces: [6, 6] }, "houseRules.returningFaces: Must not hold a face twice."],
])("house rules that contradict themselves are refused (%#)", (rules, houseRules, message) => {
  expect(Table.start(rules, { houseRules }).message).toContain(message);
});
