import { describe, expect, test } from "vitest";
import { play, refusalOf } from "../../play.ts";
import { blue, cast, contest, counter, duelOf, endPhase, handsOf, inPlayOf, red, reinforce, wizard } from "./duel.ts";

describe("BM3: casting", () => {
  test("pays the cost in Power, however the names are typed", () => {
    const table = duelOf();
    expect(play(table, { type: "cast", side: "red", caster: " ADA", spell: "storm" })).toEqual([
      "Ada casts Storm with 3 Power.",
    ]);
    expect(handsOf(table)[0]).toEqual({ power: 3 });
    expect(table.state.step).toMatchObject({ caster: "Ada", spell: "Storm" });
  });

  test("needs the cards, and a living wizard of that side", () => {
    expect(refusalOf(duelOf({ hand: { power: 2 } }), cast("Storm"))).toBe("BM3 not-in-hand");
    expect(refusalOf(duelOf(), cast("Storm", { totalPower: true }))).toBe("BM3 not-in-hand");
    expect(refusalOf(duelOf({ wizards: [wizard("Ada", 2, { woundsLost: 2 })] }), cast("Spark"))).toBe("BM3 slain");
    expect(refusalOf(duelOf(), cast("Spark", { caster: "Bea" }))).toBe("input unknown-name");
  });
});

describe("BM4: countering", () => {
  test("is by the highest level, unless a wizard is named", () => {
    const table = duelOf({}, { wizards: [wizard("Bob", 1), wizard("Bea", 3), wizard("Bo", 4, { woundsLost: 2 })] });
    play(table, cast("Spark"));
    expect(play(table.copy(), counter("dispel"))).toEqual(["Bea counters Spark with Dispel, and needs 3+."]);
    expect(play(table.copy(), counter("dispel", { dispeller: "bob" }))[0]).toContain("Bob counters");
    expect(refusalOf(table, counter("dispel", { dispeller: "Bo" }))).toBe("BM4 slain");
  });

  test("needs the cards, and is tried only once", () => {
    const table = duelOf();
    play(table, cast("Spark"));
    expect(refusalOf(table, counter("rebound"))).toBe("BM4 not-in-hand");
    expect(refusalOf(table, counter("dispel", { boost: 5 }))).toBe("BM4 not-in-hand");
    play(table, counter("dispel"));
    play(table, reinforce(0), 1);
    expect(refusalOf(table, counter("dispel"))).toBe("BM4 not-your-move");
  });
});

describe("BM5: reinforcing", () => {
  test("comes after the whole boost, and nothing comes after it", () => {
    const table = duelOf();
    play(table, cast("Spark"));
    expect(refusalOf(table, reinforce(1))).toBe("BM5 not-your-move");
    play(table, counter("dispel", { boost: 2 }));
    expect(table.view("spectator").needs).toBe(2);
    expect(refusalOf(table, counter("dispel", { boost: 1 }))).toBe("BM4 not-your-move");
    expect(refusalOf(table, reinforce(6))).toBe("BM5 not-in-hand");
    play(table, reinforce(3), 4);
    expect(handsOf(table)).toEqual([{ power: 2 }, { power: 2, dispel: 1 }]);
    expect(refusalOf(table, reinforce(1))).toBe("BM5 wrong-step");
  });

  test("is not asked for when there is no counter", () => {
    const table = duelOf();
    play(table, cast("Spark"));
    expect(play(table, blue("allow"))).toEqual(["Blue lets Spark through.", "Ada's Spark takes effect."]);
    expect(refusalOf(table, reinforce(1))).toBe("BM5 wrong-step");
  });

  test("can be corrected, keeping the roll and paying once", () => {
    const table = duelOf();
    contest(table, "Spark", counter("dispel"), 4);
    expect(table.amend(reinforce(1), { rolls: [] }).events.at(-1).type).toBe("cast");
    expect(handsOf(table)[0]).toEqual({ power: 4 });
  });
});

/** The faces on which a Dispel stops the spell of Ada, at level 2. */
function stoppingFaces(blueSide, { boost = 0, power = 0, ...houseRules } = {}) {
  const table = duelOf({}, blueSide, { houseRules });
  play(table, cast("Spark"));
  play(table, counter("dispel", { boost }));
  const stops = (face) => play(table.copy(), reinforce(power), face).includes("Ada's Spark is stopped.");
  return [1, 2, 3, 4, 5, 6].filter(stops).join("");
}

describe("BM6: the roll", () => {
  const level = (value) => ({ wizards: [wizard("Bea", value)] });

  test.each([
    [3, {}, "3456"],
    [2, {}, "456"],
    [1, {}, "56"],
    [2, { boost: 2, power: 1 }, "3456"],
    [3, { boost: 4 }, "23456"],
    [1, { power: 4 }, "6"],
    [3, { higherNeeds: 2 }, "23456"],
    [2, { equalNeeds: 5 }, "56"],
    [1, { lowerNeeds: 6 }, "6"],
    [1, { boost: 1, boostAdds: 2 }, "3456"],
    [3, { power: 1, reinforcementSubtracts: 2 }, "56"],
    [3, { boost: 4, failsUpTo: 0 }, "123456"],
    [1, { power: 4, succeedsFrom: 7 }, ""],
  ])("level %i with %j stops it on %s", (value, given, faces) => {
    expect(stoppingFaces(level(value), given)).toBe(faces);
  });

  test("says when a natural face decides it", () => {
    expect(contest(duelOf(), "Spark", counter("dispel", { boost: 3 }), 1)[0]).toBe(
      "Bea's Dispel fails: the d6 shows 1, needing 4 - 3 (boost) = 1, but a natural 1 always fails.",
    );
    expect(duelOf().setHouseRules({ failsUpTo: 3, succeedsFrom: 3 }).code).toBe("bad-input");
  });
});

test("BM7: a countered spell does nothing, and a counter that fails has no further effect", () => {
  const table = duelOf({}, { hand: { dispel: 1, "mental-duel": 1 } });
  expect(contest(table, "Wall", counter("dispel"), 4).at(-1)).toBe("Ada's Wall is stopped.");
  expect(inPlayOf(table, "Ada")).toEqual([]);
  expect(contest(table, "Spark", counter("mental-duel"), 3).at(-1)).toBe("Ada's Spark takes effect.");
});

describe("BM8: spells in play", () => {
  const withBoth = () => duelOf({ wizards: [wizard("Ada", 2, { inPlay: ["Wall", "Haze"] })] });
  const end = (spell) => red("end-spell", { caster: "Ada", spell });

  test("a lasting spell stays on the table, and an instant one does not", () => {
    const table = duelOf();
    expect(contest(table, "Wall", counter("dispel"), 1)).toContain("Ada's Wall takes effect, and Remains in Play.");
    contest(table, "Spark", counter("dispel"), 1);
    expect(inPlayOf(table, "Ada")).toEqual(["Wall"]);
  });

  test("Lasts 1 Turn ends as its own side's next phase begins", () => {
    const table = withBoth();
    endPhase(table);
    play(table, blue("winds"), [1, 1], "power", "power");
    endPhase(table);
    expect(inPlayOf(table, "Ada")).toEqual(["Wall", "Haze"]);
    expect(play(table, red("winds"), [1, 1], "power", "power")[0]).toBe("Ada's Haze has lasted its turn, and ends.");
    expect(inPlayOf(table, "Ada")).toEqual(["Wall"]);
  });

  test("cannot be cast again until their owner ends them", () => {
    const table = withBoth();
    expect(refusalOf(table, cast("Wall"))).toBe("BM8 already-in-play");
    expect(refusalOf(table, end("Spark"))).toBe("BM8 not-in-play");
    expect(refusalOf(table, { ...end("Wall"), side: "Blue" })).toBe("input unknown-name");
    expect(play(table, end("Wall"))).toEqual(["Ada's Wall is ended by its owner."]);
    play(table, cast("Wall"));
    expect(refusalOf(table, end("Haze"))).toBe("BM4 cast-first");
  });

  test("end when their wizard dies", () => {
    const table = withBoth();
    play(table, { type: "wound", wizard: "Ada", wounds: 5 });
    expect(play(table, red("accept"))).toEqual([
      "Ada dies.",
      "Ada's Wall ends with its wizard.",
      "Ada's Haze ends with its wizard.",
    ]);
    expect(inPlayOf(table, "Ada")).toEqual([]);
  });
});

describe("BM14: a side with no wizard", () => {
  test("counts as level 0 and may boost, and Dwarfs need 4+", () => {
    expect(stoppingFaces({ wizards: [] })).toBe("56");
    expect(stoppingFaces({ wizards: [wizard("Bea", 0)] }, { boost: 2 })).toBe("3456");
    expect(stoppingFaces({ wizards: [], dwarfs: true })).toBe("456");
    expect(stoppingFaces({ wizards: [], dwarfs: true }, { dwarfsNeed: 3 })).toBe("3456");
    expect(stoppingFaces({ wizards: [wizard("Bea", 1)], dwarfs: true })).toBe("56");
  });

  test("can use only Dispel and Drain Magic, which rolls no die", () => {
    const table = duelOf({}, { wizards: [], hand: { rebound: 1, "drain-magic": 1 } });
    play(table, cast("Spark"));
    expect(refusalOf(table, counter("rebound"))).toBe("BM14 needs-a-wizard");
    expect(play(table, counter("drain-magic"))).toContain("The turn passes to Blue.");
  });

  test("keeps nothing, and is dealt cards as usual", () => {
    const table = duelOf({}, { wizards: [] });
    play(table, red("stop"));
    expect(play(table, red("keep", { cards: [] }))).toContain("Blue keeps no cards, and returns 6.");
    play(table, blue("winds"), [1, 1], "dispel", "power");
    expect(handsOf(table)).toEqual([{ power: 1 }, { dispel: 1 }]);
  });
});

test("the panels show Total Power, a spell's own worth, and what a former wizard still has in play", () => {
  const wizards = [
    { name: "Ada", level: 1, spells: [{ name: "Spark", cost: 1, worth: 5 }] },
    wizard("Abe", 0, { inPlay: ["Wall"] }),
  ];
  const table = duelOf({ wizards, hand: { "total-power": 1 } }, {}, { houseRules: { drainStopsTotalPower: true } });
  play(table, cast("Spark", { totalPower: true }));
  const [phase, side] = table.rules.describe(table.view("gm"));
  expect(phase.lines).toContain("It is cast with Total Power");
  expect(side.lines).toEqual([
    "Hand: empty",
    "Ada: level 1, 3 of 3 Wounds",
    "  Spark: cost 1, instant, worth 5 (cast this turn)",
    "Abe: no longer a wizard, 2 of 2 Wounds",
    "  Wall: cost 2, Remains in Play (in play)",
  ]);
});
