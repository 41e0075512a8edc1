import { describe, expect, test } from "vitest";
import { Table } from "../../../src/index.ts";
import { battleMagic } from "../../../src/rules/battle-magic/index.ts";
import { play, refusalOf } from "../../play.ts";
import { blue, cast, contest, counter, duelOf, endPhase, handsOf, inPlayOf, red, wizard } from "./duel.ts";

const EMPTY = { hand: {} };
const beforeWinds = (houseRules = {}, redSide = {}) =>
  duelOf({ ...EMPTY, ...redSide }, EMPTY, { step: "winds", houseRules });

describe("BM1: the winds", () => {
  test("deal that many cards, with the odd one to the active side", () => {
    const table = beforeWinds();
    expect(play(table, red("winds"), [1, 2], "Power, total power", "dispel")).toEqual([
      "Red rolls the winds of magic: 1 + 2 = 3.",
      "Red is dealt 2 cards.",
      "Red picks up, in secret, 1 Power and 1 Total Power.",
      "Blue is dealt 1 card.",
      "Blue picks up, in secret, 1 Dispel.",
    ]);
    expect(handsOf(table)).toEqual([{ power: 1, "total-power": 1 }, { dispel: 1 }]);
  });

  test("come once, before any cast, and only the active side casts", () => {
    expect(refusalOf(beforeWinds(), cast("Spark"))).toBe("BM1 wrong-step");
    expect(refusalOf(beforeWinds(), blue("winds"))).toBe("BM1 not-your-move");
    expect(refusalOf(duelOf(), red("winds"))).toBe("BM1 wrong-step");
    expect(refusalOf(duelOf(), blue("cast", { caster: "Bea", spell: "Spark" }))).toBe("BM1 not-your-move");
  });

  test("can be dealt apart, each side entering its own cards", () => {
    const table = beforeWinds();
    play(table, red("winds", { apart: true }), [2, 2], ["power", "power"]);
    expect(table.legal({ plays: ["Blue"] })).toEqual([blue("draw")]);
    expect(refusalOf(table, cast("Spark"))).toBe("BM1 not-your-move");
    play(table, blue("draw"), ["escape", "dispel"]);
    expect(handsOf(table)).toEqual([{ power: 2 }, { dispel: 1, escape: 1 }]);
    expect(table.check(cast("Spark"))).toBeNull();
  });

  test("follow the house rules, and a wind of 1 leaves the other side nothing to draw", () => {
    const table = beforeWinds({ windsDice: 1, windsSides: 3 });
    expect(play(table, red("winds", { apart: true }), 1, "power")).toContain("Blue is dealt no cards.");
    expect(table.state.step).toEqual({ type: "cast" });
  });
});

describe("BM2: the deck", () => {
  const none = { "total-power": 0, "drain-magic": 0, rebound: 0, "destroy-spell": 0, "mental-duel": 0, escape: 0 };

  test("has 36 cards, and never deals one that is held", () => {
    expect(beforeWinds().view("spectator").deckSize).toBe(36);
    const table = beforeWinds({}, { hand: { escape: 1 } });
    expect(table.play(red("winds"), { rolls: [[1, 1], "power", "escape"] }).code).toBe("bad-roll");
  });

  test("is dealt out whole when the winds are larger", () => {
    const table = beforeWinds({ deck: { ...none, power: 4, dispel: 0 } }, { hand: { power: 1 } });
    expect(play(table, red("winds"), [6, 6], "power, power", "power")).toContain("The deck has only 3 cards to deal.");
    expect(handsOf(table)).toEqual([{ power: 3 }, { power: 1 }]);
    expect(play(beforeWinds({ deck: { ...none, power: 0, dispel: 0 } }), red("winds"), [1, 1])).toHaveLength(4);
  });

  test("may shrink between the two halves of a deal", () => {
    const table = beforeWinds();
    play(table, red("winds", { apart: true }), [2, 2], "power, power");
    table.setHouseRules({ deck: { ...none, power: 3, dispel: 0 } });
    expect(play(table, blue("draw"), "power")[0]).toBe("Blue is dealt 1 card.");
  });

  test("must be able to supply the hands", () => {
    expect(() => duelOf({ hand: { rebound: 1 } }, { hand: { rebound: 1 } })).toThrow("more Rebound than the deck's 1");
    expect(duelOf().setHouseRules({ deck: { power: 9 } }).code).toBe("bad-input");
  });
});

describe("BM9: after a cast", () => {
  test("the spell waits for a later turn, whether it worked or not", () => {
    for (const face of [1, 6]) {
      const table = duelOf();
      contest(table, "Spark", counter("dispel"), face);
      expect(refusalOf(table, cast("Spark"))).toBe("BM9 already-cast");
      endPhase(table);
      play(table, blue("winds"), [1, 1], "power", "power");
      endPhase(table);
      play(table, red("winds"), [1, 1], "power", "power");
      expect(table.check(cast("Spark"))).toBeNull();
    }
  });

  test("another wizard's card of the same name can still be cast", () => {
    const table = duelOf({ wizards: [wizard("Ada", 2), wizard("Abe", 1)] });
    contest(table, "Wall", counter("dispel"), 1);
    expect(table.check(cast("Wall", { caster: "Abe" }))).toBeNull();
  });

  test("the cards used are back in the deck for the next deal, and not before", () => {
    const table = duelOf();
    contest(table, "Wall", counter("dispel", { boost: 1 }), 1);
    expect(table.view("spectator")).toMatchObject({ deckSize: 24, played: { power: 3, dispel: 1 } });
    endPhase(table);
    expect(table.view("spectator").deckSize).toBe(36);
  });
});

test("BM10: no step is passed over for want of cards", () => {
  const table = duelOf({ hand: { power: 1 } }, { hand: { dispel: 1 } });
  const types = (side) => table.legal({ plays: [side] }).map(({ type }) => type);
  play(table, cast("Spark"));
  play(table, counter("dispel"));
  expect(types("Red")).toEqual(["reinforce"]);
  play(table, red("reinforce", { power: 0 }), 1);
  expect(types("Red")).toEqual(["stop"]);

  const helpless = duelOf({}, { hand: { power: 3 } });
  play(helpless, cast("Spark"));
  expect(helpless.legal({ plays: ["Blue"] })).toEqual([blue("allow")]);
  expect(refusalOf(helpless, red("stop"))).toBe("BM10 not-your-move");
});

describe("BM12: dispelling a spell in play", () => {
  const facing = (redSide = {}) =>
    duelOf(
      { hand: { power: 3, dispel: 3 }, ...redSide },
      { wizards: [wizard("Bea", 3, { inPlay: ["Wall", "Haze"] }), wizard("Bob", 1, { inPlay: ["Wall"] })] },
    );
  const dispel = (spell, fields = {}) => red("dispel", { caster: "Bea", spell, ...fields });

  test("is rolled at once, against the present level of the spell's wizard", () => {
    const table = facing();
    expect(play(table, dispel("Wall", { boost: 1 }), 4)).toEqual([
      "Ada counters Wall with Dispel and 1 Power, and needs 4+.",
      "Ada's Dispel succeeds: the d6 shows 4, needing 5 - 1 (boost) = 4.",
      "Bea's Wall is dispelled.",
    ]);
    expect([inPlayOf(table, "Bea"), inPlayOf(table, "Bob")]).toEqual([["Haze"], ["Wall"]]);
    table.correct([{ op: "set", path: ["sides", "Blue", "wizards", "Bea", "level"], value: 1 }]);
    expect(play(table, dispel("Haze"), 3)).toContain("Bea's Haze is dispelled.");
  });

  test("is tried once for each spell, and ends the casting", () => {
    const table = facing();
    play(table, dispel("Wall"), 4);
    expect(refusalOf(table, dispel("Wall"))).toBe("BM12 already-tried");
    expect(table.check(dispel("Wall", { caster: "Bob" }))).toBeNull();
    expect(refusalOf(table, cast("Spark"))).toBe("BM12 casting-over");
  });

  test("needs a spell in play, and a plain Dispel", () => {
    expect(refusalOf(facing(), dispel("Spark"))).toBe("BM12 not-in-play");
    expect(refusalOf(facing({ hand: { rebound: 1 } }), dispel("Wall"))).toBe("BM12 not-in-hand");
  });
});

describe("BM13: keeping cards", () => {
  test("one for each wizard who still counts, and then the turn changes sides", () => {
    const wizards = [wizard("Ada", 2), wizard("Abe", 1), wizard("Ann", 0), wizard("Art", 2, { woundsLost: 2 })];
    const table = duelOf({ wizards });
    play(table, red("stop"));
    expect(refusalOf(table, red("keep", { cards: ["power", "power", "power"] }))).toBe("BM13 too-many-cards");
    expect(refusalOf(table, red("keep", { cards: ["dispel"] }))).toBe("BM13 not-in-hand");
    expect(play(table, red("keep", { cards: ["power", "power"] }))[0]).toBe("Red keeps 2 cards, and returns 4.");
    expect(play(table, blue("keep", { cards: ["dispel"] }))).toContain("The turn passes to Blue.");
    expect(play(table, blue("winds"), [1, 1], "escape", "power")).toContain("Red is dealt 1 card, and holds 3.");
    expect(handsOf(table)).toEqual([{ power: 3 }, { dispel: 1, escape: 1 }]);
  });

  test("every different set is offered once", () => {
    const table = duelOf({ wizards: [wizard("Ada", 2), wizard("Abe", 1)], hand: { power: 3, escape: 1 } });
    play(table, red("stop"));
    const offered = table.legal({ plays: ["Red"] }).map(({ cards }) => cards.join());
    expect(offered).toEqual(["", "power", "escape", "power,power", "power,escape"]);
  });
});

describe("a state", () => {
  const problemOf = (setup) => Table.start(battleMagic, { setup }).message;
  const side = (name, ...wizards) => ({ name, wizards });

  test("has two sides, and no name twice", () => {
    expect(problemOf({ sides: [side("Red")] })).toContain("two sides");
    expect(problemOf({ sides: [side("Red"), side("red")] })).toContain("sides[1].name");
    expect(problemOf({ sides: [side("Red", wizard("Ada", 1)), side("Blue", wizard("ada", 1))] })).toContain(
      "both sides",
    );
  });

  test("cannot lose the wizard or the spell of a cast in progress", () => {
    const table = duelOf();
    play(table, cast("Spark"));
    play(table, counter("dispel"));
    const paths = [
      ["Red", "wizards", "Ada", "spells", "Spark"],
      ["Red", "wizards", "Ada"],
      ["Blue", "wizards", "Bea"],
    ];
    for (const path of paths) {
      expect(table.correct([{ op: "remove", path: ["sides", ...path] }]).message).toContain("Settle the cast");
    }
  });
});
