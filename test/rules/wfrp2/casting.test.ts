import { describe, expect, test } from "vitest";
import { wfrp2 } from "../../../src/rules/wfrp2/index.ts";
import { play, refusalOf, tableOf } from "../../play.ts";
import { ada, adaOf, adaWith, cast } from "./party.ts";

describe("WF1: the Casting Roll", () => {
  test("casts on reaching the Casting Number, and not one short of it", () => {
    expect(play(adaWith(), cast("Spark", 2), [3, 5])).toEqual(["Ada casts Spark: 3 + 5 = 8, needing 8."]);
    expect(play(adaWith(), cast("Spark", 2), [3, 4])).toEqual(["Ada fails to cast Spark: 3 + 4 = 7, needing 8."]);
  });

  test("allows no more dice than Magic, and nothing at Magic 0", () => {
    expect(refusalOf(adaWith(), cast("Spark", 4))).toBe("WF1 too-many-dice");
    expect(refusalOf(adaWith({ magic: 0 }), cast("Spark", 1))).toBe("WF1 no-magic");
    expect(refusalOf(adaWith({ magic: 0 }), ada("channel"))).toBe("WF1 no-magic");
  });
});

describe("WF3: Channelling", () => {
  test("a pass adds the whole of Magic to a single die", () => {
    const table = adaWith();
    expect(play(table, ada("channel"), 50)[0]).toBe("Ada passes a Channelling test: 50, needing 50 or under.");
    expect(play(table, cast("Spark", 1), 5)).toEqual(["Ada casts Spark: 5 + 3 (Channelling) = 8, needing 8."]);
  });

  test("a failure adds nothing", () => {
    const table = adaWith();
    play(table, ada("channel"), 51);
    expect(play(table, cast("Spark", 1), 5)).toEqual(["Ada fails to cast Spark: 5, needing 8."]);
  });

  test("needs the skill", () => {
    expect(refusalOf(adaWith({ channelling: null }), ada("channel"))).toBe("WF3 no-channelling");
  });
});

describe("WF5: ingredients", () => {
  const withKey = cast("Gate", 2, { ingredient: true });

  test("stack with Channelling, and serve one casting", () => {
    const table = adaWith();
    play(table, ada("channel"), 1);
    expect(play(table, withKey, [4, 5])).toEqual([
      "Ada casts Gate: 4 + 5 + 3 (Channelling) + 2 (iron key) = 14, needing 14.",
      "Ada uses up the iron key, and has 0 left.",
    ]);
    expect(refusalOf(table, withKey)).toBe("WF5 out-of-ingredient");
  });

  test("are spent on a failure, and kept when not declared or on an abort", () => {
    const [failed, undeclared, aborted] = [adaWith(), adaWith(), adaWith({ halfActionsSpent: 1 }, { combat: true })];
    play(failed, withKey, [1, 2]);
    play(undeclared, cast("Gate", 2), [9, 10]);
    play(aborted, ada("begin", { spell: "Gate" }));
    play(aborted, ada("abort"));
    expect([failed, undeclared, aborted].map((table) => adaOf(table).ingredients[0].count)).toEqual([0, 1, 1]);
  });

  test("help only their own spell", () => {
    expect(refusalOf(adaWith(), cast("Spark", 1, { ingredient: true }))).toBe("WF5 takes-no-ingredient");
  });
});

describe("WF6: availability", () => {
  const needing = (ingredient) =>
    adaWith({ spells: [{ name: "Hex", castingNumber: 5, castingTime: { halfActions: 1 }, ingredient }] });

  test.each([
    [1, "Common"],
    [2, "Scarce"],
    [3, "Rare"],
  ])("a +%i ingredient is %s", (bonus, availability) => {
    const sentences = play(needing({ name: "Salt", bonus }), ada("buy", { ingredient: "salt", count: 2 }));
    expect(sentences).toEqual([`Ada buys 2 × Salt (${availability}), and now has 2.`]);
  });

  test("an esoteric one can only be found, unless the GM says otherwise of a place", () => {
    const table = needing({ name: "Salt", bonus: 1, availability: "esoteric" });
    expect(refusalOf(table, ada("buy", { ingredient: "Salt" }))).toBe("WF6 esoteric");
    expect(play(table, ada("find", { ingredient: "Salt" }))).toEqual(["Ada finds 1 × Salt, and now has 1."]);
    expect(play(table, ada("buy", { ingredient: "Salt", availability: "rare" }))[0]).toContain("(Rare), and now has 2");
  });
});

describe("WF7: all ones", () => {
  test("fail whatever the bonus, and a failed Will Power test costs an Insanity Point", () => {
    const table = adaWith({ magic: 10, channelled: "passed" });
    expect(play(table, cast("Spark", 1), 1, 41)).toEqual([
      "Ada fails to cast Spark: every die shows 1 (1).",
      "Ada fails a Will Power test: 41, needing 40 or under.",
      "Ada gains an Insanity Point, and now has 1.",
    ]);
  });

  test("cost nothing more on a passed test", () => {
    const table = adaWith();
    play(table, cast("Spark", 1), 1, 40);
    expect(adaOf(table).insanityPoints).toBe(0);
  });
});

describe("WF9: curses", () => {
  const severities = (table) => table.log("gm")[0].events.flatMap(({ severity }) => severity ?? []);

  test.each([
    [[2, 3, 4], []],
    [[4, 2, 4], ["minor"]],
    [[4, 4, 4], ["major"]],
    [[4, 4, 4, 4], ["catastrophic"]],
    [[4, 4, 4, 4, 4], ["catastrophic"]],
    [
      [2, 2, 5, 5, 5],
      ["major", "minor"],
    ],
    [
      [2, 2, 3, 3, 4, 4, 5, 5, 6, 6],
      ["minor", "minor", "minor", "minor", "minor"],
    ],
  ])("%j brings %j, each with its own d100", (faces, expected) => {
    const table = adaWith({ magic: 10 });
    play(table, cast("Spark", faces.length), faces, ...expected.map(() => 50));
    expect(severities(table)).toEqual(expected);
  });

  test("fall alike on a cast, a failure and all ones, and never on another kind of roll", () => {
    for (const [faces, ...more] of [[[9, 9]], [[2, 2]], [[1, 1], 22]]) {
      const table = adaWith();
      play(table, cast("Spark", 2), faces, 33, ...more);
      expect(severities(table)).toEqual(["minor"]);
    }
    expect(play(adaWith(), ada("channel"), 77)).toHaveLength(1);
  });

  test("show the d100, and say when the result is from the bundled table", () => {
    const { text } = wfrp2.schemas.options.parse({}).minorCurses.at(-1);
    const [, curse] = play(adaWith(), cast("Spark", 2), [9, 9], "00");
    expect(curse).toBe(`Ada suffers a minor curse: the d100 shows 100 (Spellwright's own table). ${text}`);
    const own = adaWith({}, { houseRules: { minorCurses: [{ from: 1, to: 100, text: "Hiccups,\nall night" }] } });
    expect(play(own, cast("Spark", 2), [9, 9], 7)[1]).toBe(
      "Ada suffers a minor curse: the d100 shows 7. Hiccups, all night.",
    );
  });

  test("a divine caster rolls once for Wrath, however many sets there are", () => {
    const sentences = play(adaWith({ magic: 4, tradition: "divine" }), cast("Spark", 4), [2, 2, 5, 5], 11);
    expect(sentences).toEqual([expect.stringContaining("casts"), expect.stringContaining("Wrath of the Gods")]);
  });

  test("can be turned off", () => {
    expect(play(adaWith({}, { houseRules: { curses: false } }), cast("Spark", 2), [9, 9])).toHaveLength(1);
  });
});

describe("WF10: armour", () => {
  const blessed = { tradition: "divine", talents: ["armoured-casting"] };

  test.each([
    [{ armour: "light" }, "10 - 1 (armour) = 9"],
    [{ armour: "medium" }, "10 - 3 (armour) = 7"],
    [{ armour: "heavy", shield: true }, "10 - 6 (armour) = 4"],
    [{ armour: "heavy", ...blessed }, "10 - 2 (armour) = 8"],
    [{ armour: "light", ...blessed }, "10"],
    [{ armour: "heavy", talents: ["armoured-casting"] }, "10 - 5 (armour) = 5"],
  ])("%j gives %s", (traits, sum) => {
    expect(play(adaWith(traits), cast("Spark", 1), 10)[0]).toContain(`: ${sum}, needing 8.`);
  });
});

describe("WF11: extra dice", () => {
  const [dark, hedge] = [{ talents: ["dark-magic"] }, { talents: ["hedge-magic"] }];

  test("Dark Magic leaves out the lowest, which can still match", () => {
    const [sum, curse] = play(adaWith(dark), cast("Spark", 2), [2, 6, 2], 50);
    expect(sum).toBe("Ada casts Spark: 2 + 6 = 8, needing 8; Dark Magic leaves out the 2.");
    expect(curse).toContain("minor curse");
  });

  test("Hedge Magic leaves out the last, however high", () => {
    const sentences = play(adaWith(hedge), cast("Spark", 1), [4, 10]);
    expect(sentences).toEqual(["Ada fails to cast Spark: 4, needing 8; Hedge Magic leaves out the 10."]);
  });

  test("all ones looks only at the dice in the total", () => {
    expect(play(adaWith(hedge), cast("Spark", 1), [1, 9], 5)[0]).toContain("every die shows 1");
    expect(play(adaWith(dark), cast("Spark", 1), [1, 9])[0]).toContain("casts");
  });

  test("no caster has both", () => {
    expect(() => adaWith({ talents: ["dark-magic", "hedge-magic"] })).toThrow("not both");
  });
});

describe("WF12: Fortune", () => {
  test("re-rolls a failed Channelling test, once", () => {
    const table = adaWith({ fortunePoints: 2 });
    play(table, ada("channel"), 99);
    expect(refusalOf(table, cast("Spark", 1))).toBe("WF12 undecided");
    play(table, ada("spend-fortune"), 98);
    expect(adaOf(table)).toMatchObject({ fortunePoints: 1, channelled: "failed" });
    expect(refusalOf(table, ada("spend-fortune"))).toBe("WF12 no-failed-test");
  });

  test("is a move only for the caster who failed, so that its roll has no other use", () => {
    const casters = [
      { name: "Ada", magic: 1, fortunePoints: 1, failedTest: "channelling" },
      { name: "Bo", magic: 1, fortunePoints: 1 },
    ];
    const { state, options } = tableOf(wfrp2, { casters });
    expect(wfrp2.moves(state, options).filter(({ type }) => type === "spend-fortune")).toEqual([ada("spend-fortune")]);
  });

  test("can save a caster from an Insanity Point, or be kept", () => {
    const table = adaWith({ fortunePoints: 1 });
    play(table, cast("Spark", 1), 1, 99);
    const kept = table.copy();
    play(table, ada("spend-fortune"), 2);
    play(kept, ada("accept"));
    expect(adaOf(table)).toMatchObject({ fortunePoints: 0, insanityPoints: 0 });
    expect(adaOf(kept)).toMatchObject({ fortunePoints: 1, insanityPoints: 1 });
  });

  test("never re-rolls the Casting Roll or a curse, and cannot go below none", () => {
    const table = adaWith({ fortunePoints: 1 });
    play(table, cast("Spark", 2), [2, 2], 50);
    expect(refusalOf(table, ada("spend-fortune"))).toBe("WF12 no-failed-test");
    expect(refusalOf(adaWith({ failedTest: "channelling" }), ada("spend-fortune"))).toBe("WF12 no-fortune");
  });
});
