import { describe, expect, test } from "vitest";
import { giveSpells } from "../../../src/engine/contract/spellbook.ts";
import { orThrow, Table } from "../../../src/index.ts";
import { collegeCorrections, unsoldBy } from "../../../src/rules/reagents/helpers.ts";
import { reagents } from "../../../src/rules/reagents/index.ts";
import { play, refusalOf, tableOf } from "../../play.ts";
import { ada, adaOf, adaWith, colleges, pouch, spells } from "./party.ts";

const inCamp = (traits = {}, scene = {}) => adaWith({ crowns: 100, ...traits }, { place: "camp", ...scene });
const learn = (spell) => ada("learn", { spell });
const buy = (reagent, count = 1) => ada("buy", { reagent, count });
const newMage = (picks = {}) => ({
  type: "new-mage",
  name: "Cy",
  college: "sky",
  intelligence: 7,
  spells: ["Spark", "storm", "Gale"],
  reagents: ["Salt", "amber", "salt", "Salt"],
  ...picks,
});

describe("RG1: colleges", () => {
  test("a mage chooses and learns only the spells of one", () => {
    expect(refusalOf(inCamp(), learn("Wall"))).toBe("RG1 other-college");
    expect(refusalOf(inCamp(), newMage({ spells: ["Spark", "Storm", "Wall"] }))).toBe("RG1 other-college");
    expect(refusalOf(inCamp(), learn("Gael"))).toBe("input unknown-name");
    expect(refusalOf(inCamp(), buy("Flint"))).toBe("input unknown-name");
  });

  test("a college holds no spell of another", () => {
    const startWith = (college) => {
      const sky = { ...colleges[0], spells: [{ ...spells[0], college }] };
      return Table.start(reagents, { setup: { casters: [], colleges: [sky] } });
    };
    expect(startWith("sky")).toBeInstanceOf(Table);
    expect(startWith("Stone").message).toContain('colleges[0].spells[0].college: Is "Stone", not "Sky".');
  });

  test("a college takes a spell with no price, and teaches it for nothing", () => {
    const table = inCamp();
    orThrow(table.correct(giveSpells(table, "Sky", [{ name: "Fog", reagents: ["Salt"] }])));
    expect(play(table, learn("Fog"))).toEqual(["Ada learns Fog."]);
  });

  test("a college that is renamed keeps its spells and its mages", () => {
    const table = tableOf(reagents);
    const [kiln] = table.state.colleges;
    const [, tobren] = table.state.casters;
    orThrow(table.correct(collegeCorrections(table.state, kiln, { ...kiln, name: "Oven" })));
    expect(JSON.stringify(table.state)).not.toContain("Kiln");
    expect(table.state.casters[1]).toEqual(tobren);
    play(table, { type: "return" });
    play(table, { type: "learn", caster: "Ilse", spell: "Glaze the Lock" });
    expect(table.state.casters[0].spells.map(({ college }) => college)).toEqual(Array(4).fill("Oven"));
  });

  test("what a college's spells need and it does not sell is found, each once", () => {
    const needing = [...spells, { name: "Fog", reagents: ["amber", "Dew"], price: 1 }];
    expect(unsoldBy({ name: "Sky", reagents: [{ name: "SALT", price: 5 }], spells: needing })).toEqual([
      "Amber",
      "Dew",
    ]);
  });

  test("so is what only a mage's own spell needs", () => {
    const college = { name: "Sky", reagents: [{ name: "Salt", price: 5 }], spells: [] };
    expect(unsoldBy(college, [{ name: "Cinder", reagents: ["salt", "Ash"] }])).toEqual(["Ash"]);
  });

  test("there is nothing to learn or buy without one", () => {
    expect(refusalOf(inCamp({ college: null }), learn("Gale"))).toBe("RG1 no-college");
    expect(refusalOf(inCamp({}, { colleges: [] }), buy("Salt"))).toBe("RG1 no-college");
  });
});

describe("RG2: a new mage", () => {
  test("picks three spells and four reagents, which may repeat", () => {
    const table = inCamp();
    expect(play(table, newMage({ weapon: "staff", wounds: 6 }))).toEqual([
      "Cy joins as a mage of Sky, knowing Spark, Storm and Gale, and carrying 1 × Amber and 3 × Salt.",
    ]);
    expect(table.state.casters[1]).toMatchObject({ party: "Heroes", fullWounds: 6, weapons: [{ name: "staff" }] });
  });

  test("picks no more and no fewer", () => {
    for (const picks of [["Spark"], ["Spark", "spark", "Gale"], ["Spark", "Storm", "Gale", "Mist"]])
      expect(refusalOf(inCamp(), newMage({ spells: picks }))).toBe("RG2 three-spells");
    for (const count of [3, 5])
      expect(refusalOf(inCamp(), newMage({ reagents: Array(count).fill("Salt") }))).toBe("RG2 four-reagents");
  });

  test("needs a name and a place at the table", () => {
    expect(refusalOf(inCamp(), newMage({ name: "bo" }))).toBe("RG2 name-taken");
    const others = Array.from({ length: 99 }, (_, index) => ({ name: `Mage ${index}`, intelligence: 5 }));
    expect(refusalOf(inCamp({}, { others }), newMage())).toBe("RG2 too-many-mages");
  });

  test("a veteran is entered as they stand", () => {
    const table = inCamp();
    const value = { name: "Old Cy", intelligence: 11, spells, carryTrainings: 3, reagents: pouch({ Salt: 7 }) };
    expect(table.correct([{ op: "add", path: ["casters"], value }]).status).toBe("done");
    expect(table.state.casters[1]).toMatchObject(value);
  });
});

describe("RG5: the carrying limit", () => {
  test("starts at 4, and rises by 1 with each training", () => {
    const table = inCamp();
    expect(refusalOf(table, buy("Salt", 2))).toBe("RG5 over-carry-limit");
    expect(play(table, ada("train"))).toEqual(["Ada trains to carry 5 reagents: training 1 of 10."]);
    expect(table.check(buy("Salt", 2))).toBeNull();
  });

  test.each(["Carrying reagents", " carrying  Reagents ", "carrying", "Carry limit"])(
    "rises when the training is named %j",
    (other) => {
      const table = inCamp();
      expect(play(table, ada("train", { other, price: 30 }))).toEqual([
        "Ada trains to carry 5 reagents for 30 crowns (70 left): training 1 of 10.",
      ]);
      expect(adaOf(table)).toMatchObject({ carryTrainings: 1, otherTrainings: [] });
      expect(orThrow(Table.load(reagents, table.toJSON())).verify()).toBeNull();
    },
  );

  test("does not rise for other words", () => {
    const table = inCamp();
    play(table, ada("train", { other: "Carrying a tune" }));
    expect(adaOf(table)).toMatchObject({ carryTrainings: 0, otherTrainings: ["Carrying a tune"] });
  });

  test("a stored training that bore its name and raised nothing opens whole, is found by verify, and is redone right", () => {
    const played = inCamp();
    play(played, ada("train", { other: "Speed" }));
    const file = JSON.parse(JSON.stringify(played).replaceAll("Speed", "Carrying reagents"));
    const table = orThrow(Table.load(reagents, file));
    expect(table.toJSON()).toEqual(file);
    expect(table.verify()).toMatchObject({ entry: 1 });
    orThrow(table.undo());
    orThrow(table.redo());
    expect(adaOf(table)).toMatchObject({ carryTrainings: 1, otherTrainings: [] });
  });

  test("other trainings count towards the total, but do not raise it", () => {
    const table = inCamp({ trainingLimit: 8, carryTrainings: 7, reagents: pouch({ Salt: 11 }) });
    expect(play(table, ada("train", { other: "Speed", price: 40 }))).toEqual([
      "Ada trains in Speed for 40 crowns (60 left): training 8 of 8.",
    ]);
    expect(refusalOf(table, buy("Salt"))).toBe("RG5 over-carry-limit");
    expect(refusalOf(table, ada("train"))).toBe("RG5 fully-trained");
  });

  test("a mage who is over it must discard before setting out", () => {
    const table = inCamp({ reagents: pouch({ Salt: 6 }) });
    expect(refusalOf(table, { type: "set-out" })).toBe("RG5 over-carry-limit");
    expect(refusalOf(table, ada("discard", { reagent: "Salt", count: 7 }))).toBe("RG5 too-few-reagents");
    expect(play(table, ada("discard", { reagent: "Salt", count: 2 }))).toEqual([
      "Ada discards 2 × Salt, and has 4 left.",
    ]);
    expect(play(table, { type: "set-out" })).toEqual(["The expedition sets out."]);
  });
});

describe("RG11: between expeditions", () => {
  test("a spell costs its price and no training, and one is learned in each camp", () => {
    const table = inCamp();
    expect(play(table, learn("gale"))).toEqual(["Ada learns Gale for 60 crowns (40 left)."]);
    expect(adaOf(table)).toMatchObject({ crowns: 40, carryTrainings: 0, otherTrainings: [] });
    expect(refusalOf(table, learn("Mist"))).toBe("RG11 already-learned");
    play(table, { type: "set-out" });
    play(table, { type: "return" });
    expect(refusalOf(table, learn("Gale"))).toBe("RG11 already-known");
    expect(table.check(learn("Mist"))).toBeNull();
  });

  test("learning stops where a saved table would", () => {
    const many = Array.from({ length: 1000 }, (_, index) => ({ name: `Spell ${index}`, reagents: ["Salt"] }));
    expect(refusalOf(inCamp({ spells: many }), learn("Gale"))).toBe("RG11 too-many-spells");
  });

  test("reagents cost the college's prices, in crowns that the mage has", () => {
    const table = inCamp({ crowns: 20, reagents: [] });
    for (const command of [buy("Amber", 2), learn("Gale"), ada("train", { price: 21 })])
      expect(refusalOf(table, command)).toBe("RG11 too-few-crowns");
    expect(play(table, ada("find-crowns", { crowns: 10 }))).toEqual(["Ada finds 10 crowns, and now has 30."]);
    expect(play(table, buy("Amber", 2))).toEqual(["Ada buys 2 × Amber for 30 crowns (0 left), and now has 2."]);
  });

  test("crowns are spent on an expedition too, as far as the purse goes", () => {
    const table = adaWith({ crowns: 30 });
    expect(refusalOf(table, ada("spend-crowns", { crowns: 31 }))).toBe("RG11 too-few-crowns");
    expect(play(table, ada("spend-crowns", { crowns: 30 }))).toEqual(["Ada spends 30 crowns, and now has 0."]);
    expect(table.state.casters[0].crowns).toBe(0);
  });

  test("learning, buying and training wait for camp, and fighting for an expedition", () => {
    for (const command of [learn("Gale"), buy("Salt"), ada("train"), { type: "set-out" }])
      expect(refusalOf(adaWith({ crowns: 100 }), command)).toBe("RG11 on-expedition");
    for (const type of ["return", "start-combat"]) expect(refusalOf(inCamp(), { type })).toBe("RG11 in-camp");
    expect(refusalOf(adaWith({}, { combat: true }), { type: "return" })).toBe("RG11 still-in-combat");
  });
});

describe("a setup", () => {
  test.each([
    ["casters[0].spells[0].college", { college: "Sky", spells: [{ ...spells[0], college: "Stone" }] }],
    ["casters[0].spells[0].reagents", { spells: [{ name: "Feast", reagents: ["Salt", "Salt", "Salt"] }] }],
    ["casters[0].wounds", { wounds: 5, fullWounds: 4 }],
    ["casters[0].wounds", { destroyed: true }],
    ["casters[0].weapons", { weapons: [{ name: "axe", hands: 2 }, { name: "knife" }] }],
    ["casters[0].trainingLimit", { trainingLimit: 8, carryTrainings: 9 }],
    ["casters[0].begun", { begun: "Storm" }],
    ["casters[0].intelligence", { intelligence: 13 }],
    ["companions[0].name", { name: "Bo" }],
  ])("is refused at %s for %j", (place, traits) => {
    const setup = { casters: [{ name: "Ada", intelligence: 9, ...traits }], companions: [{ name: "Bo" }], colleges };
    expect(Table.start(reagents, { setup }).message).toContain(`setup.${place}: `);
  });

  test("gives the same state for the same pouch, in whatever order", () => {
    const stateOf = (counts) => JSON.stringify(adaWith({ reagents: pouch(counts) }).state);
    expect(stateOf({ Salt: 1, Flint: 0, Amber: 2 })).toBe(stateOf({ Amber: 2, Salt: 1 }));
  });

  test("may be left out, for a party that can cast at once and a new mage of either college", () => {
    const table = tableOf(reagents);
    expect(table.legal("gm")[0].type).toBe("cast");
    play(table, { type: "return" });
    expect(table.legal("gm").filter(({ type }) => type === "new-mage")).toHaveLength(2);
  });
});
