import { describe, expect, test } from "vitest";
import { play, refusalOf } from "../../play.ts";
import { ada, adaOf, adaWith, cast } from "./party.ts";

const NEXT_ROUND = { type: "next-round" };
const fighting = (traits = {}) => adaWith(traits, { combat: true });

describe("WF2: long casts", () => {
  test("a begun spell allows only going on or aborting, and an abort wastes the actions", () => {
    const table = fighting();
    expect(play(table, ada("begin", { spell: "Vigil" }))).toEqual(["Ada begins Vigil: 2 of 12 half actions."]);
    play(table, NEXT_ROUND);
    for (const other of [ada("act"), ada("channel"), cast("Spark", 1), ada("begin", { spell: "Vigil" })]) {
      expect(refusalOf(table, other)).toBe("WF2 still-casting");
    }
    expect(refusalOf(table, cast("Vigil", 1))).toBe("WF2 cannot-finish");
    play(table, ada("go-on"));
    expect(play(table, ada("abort"))).toEqual(["Ada aborts Vigil, wasting 4 half actions."]);
    expect(refusalOf(table, ada("go-on"))).toBe("WF2 not-casting");
    expect(refusalOf(table, ada("abort"))).toBe("WF2 not-casting");
  });

  test("the end of a round goes on with it, up to the last action, when the dice are chosen", () => {
    const table = fighting();
    play(table, ada("begin", { spell: "Vigil" }));
    for (let round = 2; round <= 6; round++) play(table, NEXT_ROUND);
    expect(adaOf(table).casting).toEqual({ spell: "Vigil", spent: 10, takes: 12 });
    expect(refusalOf(table, NEXT_ROUND)).toBe("WF2 last-action");
    expect(play(table, cast("Vigil", 1), 5)).toEqual(["Ada casts Vigil: 5, needing 5."]);
    expect(adaOf(table)).toMatchObject({ casting: null, halfActionsSpent: 2 });
  });
});

describe("WF4: after Channelling", () => {
  test.each([1, 100])("the next action must be to cast, on a %i", (face) => {
    const table = fighting();
    play(table, ada("channel"), face);
    for (const other of [ada("act"), ada("channel"), ada("buy", { ingredient: "An iron key" }), NEXT_ROUND]) {
      expect(refusalOf(table, other)).toBe("WF4 must-cast");
    }
  });

  test("the bonus is carried into the next round and through a long cast, and serves one cast", () => {
    const table = fighting();
    play(table, ada("act"));
    play(table, ada("channel"), 1);
    play(table, NEXT_ROUND);
    play(table, ada("begin", { spell: "Litany", halfActions: 3 }));
    play(table, NEXT_ROUND);
    expect(play(table, cast("Litany", 1), 2)).toEqual(["Ada casts Litany: 2 + 3 (Channelling) = 5, needing 5."]);
    play(table, NEXT_ROUND);
    expect(play(table, cast("Spark", 1), 7)).toEqual(["Ada fails to cast Spark: 7, needing 8."]);
  });

  test("giving up costs a half action and the bonus", () => {
    const table = fighting();
    play(table, ada("channel"), 1);
    expect(play(table, ada("abort"))).toEqual(["Ada gives up the cast, wasting 1 half action."]);
    expect(adaOf(table)).toMatchObject({ channelled: null, halfActionsSpent: 2 });
  });
});

describe("WF8: rounds", () => {
  test("a round has two half actions and one Casting Roll", () => {
    const table = fighting();
    play(table, cast("Spark", 1), 9);
    expect(refusalOf(table, cast("Spark", 1))).toBe("WF8 one-spell-a-round");
    play(table, ada("act"));
    expect(refusalOf(table, ada("channel"))).toBe("WF8 no-action-left");
    play(table, NEXT_ROUND);
    expect(play(table, cast("Spark", 1), 9)[0]).toContain("casts");
  });

  test("any action may straddle rounds", () => {
    const table = fighting({ halfActionsSpent: 1 });
    play(table, ada("act", { full: true }));
    play(table, NEXT_ROUND);
    expect(play(table, ada("begin", { spell: "Gate" }))).toEqual(["Ada begins Gate: 1 of 2 half actions."]);
    play(table, NEXT_ROUND);
    play(table, cast("Gate", 1), 9);
    expect(adaOf(table).halfActionsSpent).toBe(1);
  });

  test("the GM times a spell whose time is only text, and no other", () => {
    expect(refusalOf(fighting(), cast("Litany", 1))).toBe("WF8 time-not-given");
    expect(refusalOf(fighting(), cast("Gate", 1, { halfActions: 1 }))).toBe("WF8 time-is-fixed");
    expect(play(fighting(), cast("Litany", 1, { halfActions: 2 }), 5)[0]).toContain("casts");
  });

  test("outside combat every cast resolves at once, and nothing is counted", () => {
    const table = adaWith();
    for (const spell of ["Vigil", "Litany", "Vigil"]) expect(play(table, cast(spell, 1), 5)[0]).toContain("casts");
    for (const timed of [ada("begin", { spell: "Vigil" }), ada("act"), NEXT_ROUND, { type: "end-combat" }]) {
      expect(refusalOf(table, timed)).toBe("WF8 not-in-combat");
    }
    play(table, { type: "start-combat" });
    expect(refusalOf(table, { type: "start-combat" })).toBe("WF8 already-in-combat");
  });

  test("a spell begun in combat can be finished at once after it", () => {
    const table = fighting();
    play(table, ada("begin", { spell: "Vigil" }));
    play(table, { type: "end-combat" });
    expect(play(table, cast("Vigil", 1), 5)[0]).toContain("casts");
  });
});
