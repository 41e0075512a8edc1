import { describe, expect, test } from "vitest";
import { wyrd } from "../../../src/rules/wyrd/index.ts";
import { play, refusalOf } from "../../play.ts";
import { ada, adaOf, adaWith, cast, forms, holdsOf, longReach, track } from "./party.ts";

const pressure = { scene: "pressure" };
const combat = { scene: "combat" };

describe("WY1: no pressure", () => {
  test("a spell works with no roll, even for a hindered caster", () => {
    expect(play(adaWith({ wounds: [2] }), cast("Spark"))).toEqual([
      "Ada casts Spark: with no pressure, it simply works.",
      "Ada focuses on Spark.",
    ]);
  });

  test.each([{ difficulty: 9 }, { disadvantage: true }, { verdict: "failed" }])(
    "%o is refused, not ignored",
    (terms) => {
      expect(refusalOf(adaWith(), cast("Spark", terms))).toBe("WY1 no-check");
    },
  );
});

describe("WY2: the Wyrd check", () => {
  test("casts on reaching the difficulty, and not one short of it", () => {
    expect(play(adaWith({}, pressure), cast("Spark"), [2, 4])[0]).toBe(
      "Ada casts Spark: 2 + 4 + 1 (Wyrd) = 7, needing 7.",
    );
    const table = adaWith({ wyrd: -1 }, pressure);
    expect(play(table, cast("Spark", { difficulty: 9 }), [5, 4])).toEqual([
      "Ada fails to cast Spark: 5 + 4 - 1 (Wyrd) = 8, needing 9.",
    ]);
    expect(holdsOf(table)).toEqual({});
  });

  test("Disadvantage keeps the lowest two of three dice, however many sources it has", () => {
    expect(play(adaWith({ wounds: [2] }, combat), cast("Mend", { disadvantage: true }), [5, 2, 5])[0]).toBe(
      "Ada casts Mend: 5 + 2 + 1 (Wyrd) - 1 (injury level 2) = 7, needing 7; " +
        "Disadvantage from the circumstances, a civilian formula in combat and injury level 2 leaves out the 5.",
    );
  });

  test("the GM's verdict takes the place of the dice, and is the GM's to give", () => {
    const table = adaWith({}, pressure);
    expect(play(table, cast("Spark", { verdict: "failed" }))).toEqual([
      "Ada fails to cast Spark, by the GM's verdict.",
    ]);
    expect(play(table, cast("Spark", { verdict: "passed" }))[0]).toBe("Ada casts Spark, by the GM's verdict.");
    expect(wyrd.mover(table.state, cast("Spark", { verdict: "passed" }))).toBeNull();
    expect(wyrd.mover(table.state, cast("Spark"))).toBe("Ada");
    expect(wyrd.label(cast("Spark", { verdict: "passed" })).at(-1)).toBe("At the usual pace, passed by the GM");
  });

  test("the dice and the usual difficulty are house rules", () => {
    const table = adaWith({}, { ...pressure, houseRules: { checkDice: 1, checkSides: 20, usualDifficulty: 12 } });
    expect(play(table, cast("Spark", { disadvantage: true }), [19, 11])[0]).toContain("11 + 1 (Wyrd) = 12, needing 12");
  });

  test("the GM sets the scene", () => {
    const table = adaWith();
    play(table, { type: "set-scene", scene: "pressure" });
    expect(table.play(cast("Spark"), { rolls: [] }).wanted).toMatchObject({ count: 2, sides: 6 });
    expect(refusalOf(adaWith(), { type: "set-scene", scene: "no-pressure" })).toBe("WY2 same-scene");
  });
});

describe("WY3: gestures, chants and props", () => {
  test.each([
    ["bound", "still-caster", "quiet-caster", "WY3 cannot-gesture"],
    ["gagged", "quiet-caster", "still-caster", "WY3 cannot-chant"],
  ])("a caster who is %s needs %s", (restraint, talent, other, refusal) => {
    const table = adaWith({ talents: [other] });
    expect(refusalOf(table, ada("free", { restraint }))).toBe("WY3 not-restrained");
    play(table, ada("restrain", { restraint }));
    expect(refusalOf(table, ada("restrain", { restraint }))).toBe("WY3 already-restrained");
    expect(refusalOf(table, cast("Spark"))).toBe(refusal);
    play(table, ada("free", { restraint }));
    expect(table.check(cast("Spark"))).toBeNull();
    expect(adaWith({ talents: [talent], [restraint]: true }).check(cast("Spark"))).toBeNull();
  });

  test.each([[[1, 1]], [[6, 6]]])("a prop is used up on a roll of %j, and more can be got", (faces) => {
    const table = adaWith({}, pressure);
    expect(play(table, cast("Hush"), faces)).toContain("Ada uses up 1 × mint tablet, and has 0 left.");
    expect(refusalOf(table, cast("Hush"))).toBe("WY3 out-of-prop");
    expect(play(table, ada("gain-prop", { prop: "MINT tablet", count: 2 }))).toContain(
      "Ada gets 2 × mint tablet, and now has 2.",
    );
  });

  test("a prop is counted without its article", () => {
    const table = adaWith({ spells: [{ name: "Thorns", kind: "combat-rite", prop: "A twig" }], props: [] });
    expect(play(table, ada("gain-prop", { prop: "A twig" }))).toContain("Ada gets 1 × twig, and now has 1.");
    expect(play(table, cast("Thorns"))).toContain("Ada uses up 1 × twig, and has 0 left.");
  });

  test("a corrected cast keeps its roll and pays once, and undo gives everything back", () => {
    const table = adaWith({}, pressure);
    const before = table.state;
    play(table, cast("Hush", { difficulty: 9 }), [3, 3]);
    expect(table.amend(cast("Hush", { quicken: true }), { rolls: [] }).events[0].type).toBe("cast");
    expect(adaOf(table).props).toEqual([{ name: "mint tablet", count: 0 }]);
    table.undo();
    expect(table.state).toEqual(before);
  });
});

describe("WY4: civilian formulas in combat", () => {
  test("are at Disadvantage, unlike a rite, or a formula under other pressure", () => {
    const diceFor = (scene, spell) => adaWith({}, scene).play(cast(spell), { rolls: [] }).wanted.count;
    expect([diceFor(combat, "Mend"), diceFor(combat, "Spark"), diceFor(pressure, "Mend")]).toEqual([3, 2, 2]);
  });

  test("are refused under the house rule", () => {
    const table = adaWith({}, { ...combat, houseRules: { formulaInCombat: "refused" } });
    expect(refusalOf(table, cast("Mend"))).toBe("WY4 not-a-combat-rite");
    expect(table.check(cast("Spark"))).toBeNull();
  });
});

describe("WY5: casting quickly", () => {
  test("needs a check even with no pressure, at Disadvantage, and forfeits Bonus Forms", () => {
    const table = adaWith({ talents: [longReach] });
    expect(play(table, cast("Spark", { quickly: true }), [6, 3, 3])).toEqual([
      "Ada casts Spark quickly: 3 + 3 + 1 (Wyrd) = 7, needing 7; Disadvantage from casting quickly leaves out the 6.",
      "Ada forfeits the free Range 1 of Long Reach by casting quickly.",
      "Ada focuses on Spark.",
    ]);
    expect(adaOf(table).active[0].forms).toEqual([]);
  });

  test("otherwise a Bonus Form is added, to a Form of the same name if there is one", () => {
    const table = adaWith({ talents: [longReach] });
    play(table, cast("Shield"));
    play(table, cast("Spark", { forms: forms({ Range: 2 }) }));
    expect(adaOf(table).active.map((spell) => spell.forms)).toEqual([
      forms({ Power: 1, Range: 1, Reinforced: 1 }),
      forms({ Range: 3 }),
    ]);
  });

  test.each([
    ["an injury", { wounds: [2] }, "no-pressure", cast("Spark", { quickly: true })],
    ["a sustained spell", track(".s.."), "pressure", cast("Spark", { quickly: true })],
    ["a formula in combat", {}, "combat", cast("Mend", { quickly: true })],
    ["the GM", {}, "pressure", cast("Spark", { quickly: true, disadvantage: true, verdict: "passed" })],
  ])("is refused with Disadvantage from %s", (_, traits, scene, command) => {
    expect(refusalOf(adaWith(traits, { scene }), command)).toBe("WY5 already-at-disadvantage");
  });
});

describe("WY10: the effects of the track", () => {
  test.each(["w", "s"])("follow the slot when %s fills it", (mark) => {
    const at = (marks) => adaWith(track(marks), pressure);
    expect(play(at(`${mark}...`), cast("Spark"), [3, 3])[0]).toContain("3 + 3 + 1 (Wyrd) = 7");
    expect(play(at(`.${mark}..`), cast("Spark"), [3, 3, 6])[0]).toContain("- 1 (injury level 2) = 6");
    expect(refusalOf(at(`..${mark}.`), cast("Spark"))).toBe("WY10 restricted");
  });

  test("level 4 incapacitates", () => {
    for (const command of [cast("Spark"), ada("act"), ada("gain-prop", { prop: "mint tablet" })])
      expect(refusalOf(adaWith(track("...w")), command)).toBe("WY10 incapacitated");
  });

  test("a Restricted wizard can still control, quicken and release", () => {
    const table = adaWith();
    play(table, cast("Spark"));
    play(table, ada("wound", { level: 3 }));
    for (const type of ["control", "quicken", "control", "release"]) play(table, ada(type, { spell: "Spark" }));
    expect(holdsOf(table)).toEqual({});
  });
});
