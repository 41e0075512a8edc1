import { describe, expect, test } from "vitest";
import { Table } from "../../../src/index.ts";
import { wyrd } from "../../../src/rules/wyrd/index.ts";
import { play, refusalOf } from "../../play.ts";
import { ada, adaOf, adaWith, cast, forms, holdsOf, longReach, marksOf, track } from "./party.ts";

const wait = (minutes) => ({ type: "pass-time", minutes });
const on = (type, spell) => ada(type, { spell });

function focused(traits = {}, spell = "Spark") {
  const table = adaWith(traits);
  play(table, cast(spell));
  return table;
}

describe("WY6: focus", () => {
  test("holds a spell through time, wounds, bonds and the handling of sustained spells", () => {
    const table = focused(track("s..."));
    const commands = [wait(600), ada("wound", { level: 2 }), ada("restrain", { restraint: "bound" })];
    for (const command of [...commands, on("sense", "S1"), on("control", "S1"), on("release", "S1")])
      play(table, command);
    expect(holdsOf(table)).toEqual({ Spark: "focused" });
  });

  test.each([ada("act"), ada("gain-prop", { prop: "mint tablet" }), on("leave-presence", "S1"), cast("Mend")])(
    "$type leaves the spell",
    (command) => {
      const table = focused(track("s..."));
      expect(play(table, command)).toContain("Ada stops focusing on Spark, which will last 60 minutes at most.");
      expect(holdsOf(table).Spark).toBe("left");
    },
  );

  test("so does a cast that fails", () => {
    const table = focused();
    play(table, cast("Mend", { quickly: true }), [1, 1, 1]);
    expect(holdsOf(table)).toEqual({ Spark: "left" });
  });
});

describe("WY7: a spell that is left", () => {
  test("lasts 60 minutes", () => {
    const table = focused();
    play(table, ada("act"));
    expect(play(table, wait(59))).toEqual(["59 minutes pass.", "Ada has 1 minute of Spark left."]);
    expect(play(table, wait(1))).toEqual(["1 minute passes.", "Ada loses Spark: its time is up."]);
    expect(holdsOf(table)).toEqual({});
  });

  test("ends out of its caster's presence, as one in focus does", () => {
    const table = focused();
    play(table, cast("Mend"));
    play(table, on("leave-presence", "Mend"));
    expect(holdsOf(table)).toEqual({ Spark: "left" });
    play(table, on("leave-presence", "Spark"));
    expect(holdsOf(table)).toEqual({});
  });

  test("cannot be controlled, released or quickened", () => {
    const table = focused();
    play(table, ada("act"));
    expect(refusalOf(table, on("control", "Spark"))).toBe("WY7 spell-left");
    expect(refusalOf(table, on("release", "Spark"))).toBe("WY7 spell-left");
    expect(refusalOf(table, on("quicken", "Spark"))).toBe("WY9 not-focused");
  });
});

describe("WY8: the injury track", () => {
  test("an entry moves up to the next free slot, and stays when those below it clear", () => {
    const table = adaWith(track("sw.."));
    expect(play(table, cast("Spark", { quicken: true }))).toContain(
      "Ada quickens Spark: no Forms, so sustaining it is a level 1 trauma, which moves up to level 3.",
    );
    play(table, on("release", "S1"));
    play(table, ada("heal", { level: 2 }));
    expect(marksOf(table)).toBe("..s.");
  });

  test.each([
    [{ wounds: [2, 2] }, "one wound or spell"],
    [{ ...track("s..."), wounds: [1] }, "one wound or spell"],
    [track("s..w"), "no spell sustained"],
    [{ ...track("s..."), wizard: false }, "Only a wizard"],
    [{ ...track("s..."), dead: true }, "The dead"],
    [{ active: ["A", "B"].map((name) => ({ name, forms: [], hold: "focused" })) }, "one spell at most"],
    [{ wounds: [4], active: [{ name: "A", forms: [], hold: "focused" }] }, "cannot focus"],
  ])("a setup that play could not reach is refused: %j", (traits, message) => {
    const setup = { casters: [{ name: "Ada", wyrd: 0, ...traits }] };
    expect(Table.start(wyrd, { setup }).message).toContain(message);
  });

  test("the GM can take a pushed wound off the track in one correction", () => {
    const table = adaWith(track("..sp"));
    table.correct([{ op: "set", path: ["casters", "Ada", "wounds"], value: [2, 1] }]);
    expect(adaOf(table)).toMatchObject({ wounds: [1, 2], pushed: false, condition: "restricted" });
  });
});

describe("WY9: quickening", () => {
  test("frees a spell of focus, time and presence, for a trauma that Resilience does not lower", () => {
    const table = focused({ resilience: 2 }, "Shield");
    expect(play(table, on("quicken", "shield"))).toEqual([
      "Ada quickens Shield: 1 (Power) + 1 (Reinforced) = 2, so sustaining it is a level 2 trauma.",
      "Ada has -1 and Disadvantage on casting checks.",
    ]);
    for (const command of [ada("act"), wait(6000), on("leave-presence", "Shield")]) play(table, command);
    expect(marksOf(table)).toBe(".s..");
    expect(refusalOf(table, on("quicken", "Shield"))).toBe("WY9 already-sustained");
  });

  test.each([
    [{}, [], "per-point", "s..."],
    [{ Power: 3 }, [], "per-point", "..s."],
    [{ Power: 3 }, [], "once", "s..."],
    [{ Power: 1 }, [longReach], "per-point", ".s.."],
    [{ Range: 2 }, [longReach], "once", "s..."],
    [{ Power: 5, Area: 2 }, [], "per-point", "...s"],
  ])("Forms %j and talents %j, counted %s, give %s", (ratings, talents, formsCount, marks) => {
    const spells = [{ name: "Spark", kind: "combat-rite", forms: forms(ratings) }];
    const table = adaWith({ talents, spells }, { houseRules: { formsCount } });
    expect(adaOf(table).spells[0].wouldFill).toBe(marks.indexOf("s") + 1);
    play(table, cast("Spark", { quicken: true }));
    expect(marksOf(table)).toBe(marks);
  });

  test("a caster who can cast no new spell is shown no slot for one", () => {
    for (const traits of [{ wounds: [3] }, { dead: true }])
      expect(adaOf(adaWith(traits)).spells[0].wouldFill).toBeNull();
  });

  test("a failed cast brings no trauma", () => {
    const table = adaWith({}, { scene: "pressure" });
    play(table, cast("Shield", { quicken: true }), [1, 1]);
    expect(marksOf(table)).toBe("....");
  });

  test("is for wizards, and is refused before any roll", () => {
    expect(refusalOf(focused({ wizard: false }), on("quicken", "Spark"))).toBe("WY9 not-a-wizard");
    const table = adaWith({ wizard: false }, { scene: "combat" });
    expect(refusalOf(table, cast("Hush", { quicken: true }))).toBe("WY9 not-a-wizard");
  });

  test("is refused with no free slot", () => {
    const table = focused(track("ww.."), "Shield");
    play(table, ada("wound", { level: 3 }));
    play(table, ada("wound", { level: 4 }));
    expect(refusalOf(table, on("quicken", "Shield"))).toBe("WY9 no-free-slot");
  });
});

describe("WY11: a spell on level 4", () => {
  test("brings a coma in which every spell goes on and answers, until that one is released", () => {
    const table = focused(track("s..."));
    expect(play(table, cast("Mend", { forms: forms({ Power: 4 }), quicken: true }))).toContain(
      "Ada falls into a coma.",
    );
    expect(holdsOf(table)).toEqual({ Mend: "sustained", S1: "sustained", Spark: "left" });
    expect(refusalOf(table, ada("act"))).toBe("WY11 in-coma");
    expect(refusalOf(table, cast("Spark"))).toBe("WY11 in-coma");
    play(table, on("control", "S1"));
    expect(play(table, on("release", "S1"))).toContain("Ada is still in a coma.");
    expect(play(table, on("release", "Mend"))).toContain("Ada comes round, and can cast with no penalty.");
  });
});

describe("WY12: sensing and controlling", () => {
  test("only a scrying Form shows more", () => {
    const table = adaWith(track("s..."));
    play(table, cast("Spark", { forms: forms({ "Far scrying": 1 }), quicken: true }));
    expect(play(table, on("sense", "S1"))[0]).toMatch(/how its target is doing, but no more\.$/);
    expect(play(table, on("sense", "Spark"))[0]).toMatch(/sees more by scrying\.$/);
  });

  test("only a sustained spell is sensed", () => {
    expect(refusalOf(focused(), on("sense", "Spark"))).toBe("WY12 not-sustained");
    expect(refusalOf(focused(), on("sense", "Shield"))).toBe("input unknown-name");
  });
});

describe("WY13: releasing", () => {
  test("ends the spell and its trauma at once, even for a wizard who is gagged and bound", () => {
    const table = adaWith({ ...track(".ss."), gagged: true, bound: true });
    expect(play(table, on("release", "S3"))).toEqual([
      "Ada releases S3, which frees level 3.",
      "Ada has -1 and Disadvantage on casting checks.",
    ]);
    expect(marksOf(table)).toBe(".s..");
  });

  test("is allowed while a wound waits, which lands once no release could matter", () => {
    const table = adaWith(track("ss.."));
    play(table, ada("wound", { level: 1 }));
    expect(play(table, on("release", "S2"))).toContain("Ada may release spells, or the wound will move up to level 2.");
    play(table, on("release", "S1"));
    expect([marksOf(table), wyrd.waitingFor(table.state)]).toEqual(["w...", null]);
  });
});

describe("a spell that is active more than once", () => {
  test("takes the first name that is free, and the others keep theirs", () => {
    const table = focused();
    play(table, cast("Spark"));
    play(table, cast("Spark"));
    play(table, on("leave-presence", "Spark (2)"));
    expect(Object.keys(holdsOf(table))).toEqual(["Spark", "Spark (3)"]);
    play(table, cast("Spark"));
    expect(holdsOf(table)).toEqual({ Spark: "left", "Spark (2)": "focused", "Spark (3)": "left" });
  });

  test("can still be saved with the longest name and the highest rating", () => {
    const name = `${"a".repeat(115)} bcde`;
    const spells = [{ name, kind: "combat-rite", forms: forms({ Range: 100 }) }];
    const table = focused({ spells, talents: [longReach] }, name);
    play(table, cast(name));
    expect(JSON.stringify(wyrd.schemas.state.parse(table.state))).toBe(JSON.stringify(table.state));
  });
});
