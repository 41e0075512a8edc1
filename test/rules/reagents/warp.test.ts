import { describe, expect, test } from "vitest";
import { play, refusalOf } from "../../play.ts";
import { ada, adaOf, adaWith, cast, nextTurn, pouch, spells, warp } from "./party.ts";

const emptyHanded = (traits = {}, scene = {}) => adaWith({ reagents: [], ...traits }, scene);
const woundsAt = ({ state }) => [...state.casters, ...state.companions].map(({ wounds }) => wounds);

describe("RG12: drawing on the Warp", () => {
  test("must be asked for, and only for a missing reagent", () => {
    expect(refusalOf(emptyHanded(), cast("Spark"))).toBe("RG12 missing-reagent");
    expect(refusalOf(adaWith(), warp("Spark"))).toBe("RG12 nothing-missing");
    expect(emptyHanded().check(cast("Twin")).message).toContain("Ada lacks 2 × Salt,");
  });

  test("takes one check for each reagent replaced, and no other", () => {
    expect(play(emptyHanded(), warp("Storm"), 9, 2)).toEqual([
      "Ada draws on the Warp in place of Salt, and passes the check: 9, needing 9 or under.",
      "Ada draws on the Warp in place of Amber, and passes the check: 2, needing 9 or under.",
      "Ada casts Storm.",
    ]);
  });

  test("the first failure ends the checks, and the die is rolled once on either", () => {
    expect(play(emptyHanded(), warp("Storm"), 10, 6)).toContain("Ada rolls 6 on the Warp die: 1 Wound.");
    expect(play(emptyHanded(), warp("Storm"), 1, 10, 6)).toContain("Ada rolls 6 on the Warp die: 1 Wound.");
  });

  test("a reagent that is held is used on a pass, and kept or lost on a failure", () => {
    const left = (losesReagents, ...rolls) => {
      const table = adaWith({ reagents: pouch({ Salt: 1 }), losesReagents });
      play(table, warp("Twin"), ...rolls);
      return adaOf(table).reagents;
    };
    expect([left(false, 1), left(false, 12, 6), left(true, 12, 6)]).toEqual([[], pouch({ Salt: 1 }), []]);
  });

  test("needs hands as usual", () => {
    expect(refusalOf(emptyHanded({ weapons: [{ name: "axe", hands: 2 }] }), warp("Spark"))).toBe("RG7 no-free-hand");
  });

  test("by a house rule the usual check follows, and failing it rolls no Warp die", () => {
    const houseRules = { checkAfterWarp: true };
    expect(play(emptyHanded({}, { houseRules }), warp("Spark"), 1, 1)).toContain("Ada casts Spark.");
    expect(play(emptyHanded({}, { houseRules }), warp("Spark"), 1, 12).at(-1)).toBe("Ada fails to cast Spark.");
  });
});

describe("RG13: Fate", () => {
  test("turns a failed check into a pass, and undo gives back the point and the reagent", () => {
    const table = adaWith({ fatePoints: 1 });
    expect(play(table, cast("Spark"), 12)).toHaveLength(1);
    const pending = table.state;
    expect(play(table, ada("spend-fate"))).toEqual([
      "Ada spends a Fate Point to pass the check, and has 0 left.",
      "Ada casts Spark.",
      "Ada uses up 1 × Salt, and has 1 left.",
    ]);
    table.undo();
    expect(table.state).toEqual(pending);
  });

  test("the table waits for the choice", () => {
    const table = adaWith({ fatePoints: 1 });
    play(table, cast("Spark"), 12);
    expect(table.rules.waitingFor(table.state)).toBe("Ada");
    expect(table.legal("gm")).toEqual([ada("spend-fate"), ada("accept")]);
    expect(refusalOf(table, cast("Spark"))).toBe("RG13 undecided");
    expect(refusalOf(table, nextTurn)).toBe("RG13 undecided");
  });

  test("a second Warp check must still be made, and may take a second point", () => {
    const table = emptyHanded({ fatePoints: 2 });
    play(table, warp("Storm"), 12);
    expect(play(table, ada("spend-fate"), 11)[1]).toContain("in place of Amber, and fails");
    expect(play(table, ada("spend-fate"))).toContain("Ada casts Storm.");
  });

  test("cannot change the Warp die", () => {
    const table = emptyHanded({ fatePoints: 1 });
    play(table, warp("Spark"), 12);
    play(table, ada("accept"), 2);
    expect(refusalOf(table, ada("spend-fate"))).toBe("RG13 no-failed-check");
    expect(refusalOf(table, ada("accept"))).toBe("RG13 no-failed-check");
    expect(adaOf(table)).toMatchObject({ wounds: 1, fatePoints: 1 });
  });

  test("a choice that is open can be settled after a correction or a change of house rules", () => {
    const table = emptyHanded({ fatePoints: 1 }, { houseRules: { checkAfterWarp: true } });
    play(table, warp("Spark"), 12);
    table.setHouseRules({ checkAfterWarp: false });
    expect(play(table.copy(), ada("spend-fate"), 1)).toContain("Ada casts Spark.");
    expect(table.correct([{ op: "remove", path: ["casters", "Ada", "spells", "Spark"] }]).status).toBe("refused");
    table.correct([{ op: "set", path: ["casters", "Ada", "fatePoints"], value: 0 }]);
    expect(refusalOf(table, ada("spend-fate"))).toBe("RG13 no-fate");
    expect(play(table, ada("accept"), 6)).toContain("Ada fails to cast Spark.");
  });
});

describe("RG14: the Warp die", () => {
  test("each face wounds whom it should", () => {
    const results = Array.from({ length: 12 }, (_, index) => {
      const table = emptyHanded();
      play(table, warp("Spark"), 12, index + 1);
      return woundsAt(table).join("");
    });
    expect(results).toEqual(["04", "14", "24", "24", "24", "34", "34", "43", "43", "44", "44", "44"]);
  });

  test("a party is all who share its name, so a monster wounds only its allies", () => {
    const others = [
      { name: "Cy", intelligence: 5, wounds: 1 },
      { name: "Hag", intelligence: 5, monster: true, spells },
    ];
    const companions = [{ name: "Bo" }, { name: "Ghost", wounds: 0 }, { name: "Rat", party: "monsters" }];
    const table = emptyHanded({}, { others, companions });
    expect(play(table, warp("Spark"), 12, 8).slice(3)).toEqual([
      "Cy takes 1 Wound, going from 1 to 0.",
      "Cy dies.",
      "Bo takes 1 Wound, going from 4 to 3.",
    ]);
    play(table, { ...warp("Spark"), caster: "Hag" }, 12, 9);
    expect(woundsAt(table)).toEqual([4, 0, 4, 3, 0, 3]);
  });

  test("a lost turn is the next one, and nothing lasts beyond it", () => {
    const table = emptyHanded({}, { combat: true });
    play(table, warp("Spark"), 12, 10);
    expect(refusalOf(table, warp("Spark"))).toBe("RG14 turn-lost");
    expect(play(table, nextTurn)).toEqual(["A new turn begins.", "Ada loses this turn to the Warp."]);
    expect(refusalOf(table, warp("Spark"))).toBe("RG14 turn-lost");
    expect(refusalOf(table, ada("act"))).toBe("RG14 turn-lost");
    play(table, nextTurn);
    expect(play(table, warp("Spark"), 1)).toContain("Ada casts Spark.");
  });

  test("a turn is lost outside combat too, and across its start or end", () => {
    for (const [combat, ...between] of [[false], [false, { type: "start-combat" }], [true, { type: "end-combat" }]]) {
      const table = emptyHanded({}, { combat });
      play(table, warp("Spark"), 12, 12);
      for (const command of between) play(table, command);
      expect(refusalOf(table, warp("Spark"))).toBe("RG14 turn-lost");
      expect(table.legal("gm")).toContainEqual(nextTurn);
      play(table, nextTurn);
      expect(table.check(warp("Spark"))).toBeNull();
    }
  });

  test("a special die is entered by its result, and no face is made up for it", () => {
    expect(play(emptyHanded(), warp("Spark"), 12, "2 wounds").slice(2)).toEqual([
      "Ada rolls the Warp die: 2 Wounds.",
      "Ada takes 2 Wounds, going from 4 to 2.",
    ]);
    expect(emptyHanded().play(warp("Spark"), { rolls: [12, "turn lsot"] }).message).toContain('"Turn lost"?');
  });

  test("a house rule gives it other faces", () => {
    const warpDie = [
      { from: 1, to: 5, result: "nothing" },
      { from: 6, to: 6, result: "party-wounded", wounds: 2 },
    ];
    const table = emptyHanded({}, { houseRules: { warpDie } });
    expect(play(table, warp("Spark"), 12, 1).at(-1)).toBe("Ada rolls 1 on the Warp die: Nothing.");
    play(table, warp("Spark"), 12, "party takes 2 wounds");
    expect(woundsAt(table)).toEqual([4, 2]);
    expect(table.setHouseRules({ warpDie: [{ from: 1, to: 12, result: "mage-wounded" }] }).message).toContain("wounds");
  });
});

describe("RG14: Wounds and death", () => {
  const about = (member, type, wounds?) => ({ type, member, ...(wounds ? { wounds } : {}) });

  test("a mage at 0 Wounds is dead until resurrected", () => {
    const table = emptyHanded({ wounds: 2, fullWounds: 5 });
    expect(refusalOf(table, about("Ada", "resurrect"))).toBe("RG14 not-dead");
    expect(play(table, warp("Spark"), 12, 2).slice(-2)).toEqual([
      "Ada takes 3 Wounds, going from 2 to 0.",
      "Ada dies.",
    ]);
    for (const command of [warp("Spark"), about("Ada", "heal", 1), about("Ada", "wound", 1)])
      expect(refusalOf(table, command)).toBe("RG14 dead");
    expect(play(table.copy(), about("Ada", "resurrect", 1))).toEqual(["Ada returns to life with 1 Wound."]);
    expect(play(table, about("Ada", "resurrect"))).toEqual(["Ada returns to life with 5 Wounds."]);
  });

  test("nothing heals or resurrects the destroyed", () => {
    const table = emptyHanded({ wounds: 12 });
    play(table, warp("Spark"), 12, 1);
    for (const command of [warp("Spark"), about("Ada", "heal", 1), about("Ada", "resurrect")])
      expect(refusalOf(table, command)).toBe("RG14 destroyed");
  });

  test("healing stops at full Wounds", () => {
    const table = adaWith();
    play(table, about("bo", "wound", 2));
    expect(play(table, about("Bo", "heal", 5))).toEqual(["Bo heals 2 Wounds, going from 2 to 4."]);
    expect(refusalOf(table, about("Bo", "heal", 1))).toBe("RG14 unhurt");
  });
});
