import { describe, expect, test } from "vitest";
import { orThrow } from "../../../src/index.ts";
import { magicDice } from "../../../src/rules/magic-dice/index.ts";
import { play, refusalOf } from "../../play.ts";
import { ada, adaOf, adaWith, cast, declare, fighting, freeOf, ready } from "./party.ts";

const [HIT, BURN, DECLINE] = [ada("hit"), ada("burn"), ada("decline")];
const END_WARD = ada("end-spell", { spell: "Ward" });

function casting(dice, traits = {}) {
  const table = fighting(traits);
  play(table, declare("Spark", dice));
  return table;
}

function warding(faces) {
  const table = adaWith();
  play(table, cast("Ward", faces.length), faces);
  return table;
}

describe("MD8: Concentration", () => {
  test("it passes when the d20 and INT reach the save target", () => {
    expect(play(casting(1), HIT, 14)).toEqual([
      "Ada is hit.",
      "Ada passes a Concentration check for Spark (declared): 14 + 1 (INT) = 15, needing 15.",
    ]);
    expect(play(casting(1), HIT, 13)[1]).toContain("fails");
  });

  test("no face passes or fails by itself", () => {
    expect(play(casting(1, { intelligence: -3, save: 18 }), HIT, 20)[1]).toBe(
      "Ada fails a Concentration check for Spark (declared): 20 - 3 (INT) = 17, needing 18.",
    );
    expect(play(casting(1, { intelligence: 4, save: 5 }), HIT, 1)[1]).toContain("passes");
  });

  test("a hit checks each spell at risk, and there must be one", () => {
    const table = warding([6]);
    play(table, cast("Hum"));
    expect(play(table, HIT, 20, 1).at(-1)).toBe("Ada cannot maintain Hum.");
    expect(adaOf(table).maintained).toMatchObject([{ name: "Ward" }]);
    for (const threat of [HIT, ada("check")]) expect(refusalOf(adaWith(), threat)).toBe("MD8 nothing-at-risk");
  });
});

describe("MD9: burning a die", () => {
  test("it saves the spell again and again, until one die is left", () => {
    const table = casting(3);
    expect(play(table, HIT, 1).at(-1)).toBe("Ada must burn one of the 3 dice in Spark, or lose the spell.");
    expect(play(table, BURN)).toEqual(["Ada burns a die, and keeps Spark with 2 dice in it."]);
    play(table, HIT, 1);
    play(table, BURN);
    expect(play(table, HIT, 1).at(-1)).toBe("Ada fails to cast Spark, and so loses 1 die, leaving 1 free.");
    expect(refusalOf(table, BURN)).toBe("MD9 no-failed-check");
    expect(refusalOf(table, DECLINE)).toBe("MD9 no-failed-check");
  });

  test("declining loses the spell and one die", () => {
    const table = casting(3);
    play(table, HIT, 1);
    expect(play(table, DECLINE)).toEqual([
      "Ada fails to cast Spark, and so gets 2 dice back and loses 1, leaving 3 free.",
    ]);
    expect(adaOf(table).declared).toBeNull();
  });

  test("the choice cannot be put off", () => {
    const table = casting(2);
    play(table, HIT, 1);
    expect(magicDice.waitingFor(table.state)).toBe("Ada");
    for (const other of [HIT, ada("go-off"), ada("abort"), { type: "next-round" }]) {
      expect(refusalOf(table, other)).toBe("MD9 undecided");
    }
    play(table, { type: "end-combat" });
    expect(refusalOf(table, { type: "rest-all" })).toBe("MD9 undecided");
  });
});

describe("MD10: the last die", () => {
  test("it is lost with the spell, even if it would have come back", () => {
    const table = warding([6]);
    expect(play(table, HIT, 1).at(-1)).toBe("Ada cannot maintain Ward, and so loses 1 die, leaving 3 free.");
    expect(adaOf(table).maintained).toEqual([]);
  });

  test("a cantrip or a last resort is lost with no die, and with no Mishap", () => {
    for (const command of [declare("Glow"), declare("Spark", 0, { lastResort: true })]) {
      const table = fighting({ spent: 4 });
      play(table, command);
      expect(play(table, HIT, 1).at(-1)).toBe(`Ada fails to cast ${command.spell}.`);
      expect(adaOf(table)).toMatchObject({ spent: 4, declared: null, lastResortUsed: command.spell === "Spark" });
    }
  });
});

describe("MD12: threats to a readied spell", () => {
  test("one hit checks it first, and each failure is settled in that order", () => {
    const table = adaWith({ level: 6 });
    play(table, cast("Ward", 2), [6, 6]);
    play(table, ready("Leap", 2));
    play(table, { type: "start-combat" });
    play(table, declare("Spark", 2));
    const checks = play(table, HIT, 1, 2, 3).filter((sentence) => sentence.includes("check"));
    expect(checks.map((sentence) => sentence.match(/for (.*): (\d)/).slice(1))).toEqual([
      ["Leap (readied)", "1"],
      ["Spark (declared)", "2"],
      ["Ward (maintained)", "3"],
    ]);
    for (const choice of [BURN, DECLINE, BURN]) play(table, choice);
    expect(adaOf(table)).toMatchObject({ spent: 3, readied: { dice: 1 }, declared: null, maintained: [{ dice: 1 }] });
  });

  test("the GM can call for a check without damage, before any fight, on every spell or on one", () => {
    const table = warding([6]);
    play(table, ready("Spark", 1));
    expect(magicDice.mover(table.state, ada("check"))).toBeNull();
    expect(play(table, ada("check"), 20, 20)).toHaveLength(3);
    expect(refusalOf(table, ada("check", { spell: "Leap" }))).toBe("input unknown-name");
    play(table, ada("check", { spell: "spark" }), 1);
    expect(adaOf(table)).toMatchObject({ spent: 1, readied: null, maintained: [{ name: "Ward" }] });
  });
});

describe("MD13: maintained spells", () => {
  test("the dice are held, and come back or are spent when the spell ends", () => {
    const table = adaWith();
    expect(play(table, cast("Ward", 3), [1, 4, 5])[1]).toBe(
      "Ada maintains Ward, holding 3 dice; 2 will come back when it ends.",
    );
    expect([freeOf(table), adaOf(table).spent]).toEqual([1, 0]);
    orThrow(table.setHouseRules({ returningFaces: [] }));
    expect(play(table, END_WARD)).toEqual(["Ada ends Ward, and so gets 2 dice back and spends 1, leaving 3 free."]);
    expect(refusalOf(table, END_WARD)).toBe("MD13 not-maintained");
    expect(refusalOf(table, ada("end-spell", { spell: "Wand" }))).toBe("input unknown-name");
  });

  test.each([
    [[1, 4, 5], 1],
    [[1, 2, 5], 0],
    [[1, 2, 3], 0],
  ])("a die burned or lost from %j is one that would have come back, if any would", (faces, back) => {
    for (const choices of [[BURN, END_WARD], [DECLINE]]) {
      const table = warding(faces);
      play(table, HIT, 1);
      for (const choice of choices) play(table, choice);
      expect(freeOf(table)).toBe(1 + back);
    }
  });

  test("a spell can be maintained twice over, and either one ended", () => {
    const table = warding([6]);
    play(table, cast("Ward", 2), [1, 1]);
    expect(refusalOf(table, { ...END_WARD, which: 3 })).toBe("MD13 not-maintained");
    expect(table.legal("gm")).toContainEqual({ ...END_WARD, which: 2 });
    play(table, { ...END_WARD, which: 2 });
    expect(adaOf(table)).toMatchObject({ spent: 2, maintained: [{ dice: 1 }] });
  });

  test("a rest first ends maintained and readied spells", () => {
    const table = warding([1, 6]);
    play(table, ready("Spark", 2));
    expect(play(table, ada("rest"))).toEqual([
      "Ada lets go of Spark, and so gets 2 dice back, leaving 2 free.",
      "Ada ends Ward, and so gets 1 die back and spends 1, leaving 3 free.",
      "Ada rests for the night, and has 4 dice free.",
    ]);
  });
});
