import { describe, expect, test } from "vitest";
import { play, refusalOf } from "../../play.ts";
import {
  blue,
  cast,
  contest,
  counter,
  duelOf,
  endPhase,
  handsOf,
  inPlayOf,
  red,
  spellsOf,
  wizard,
  wizardOf,
  woundsOf,
} from "./duel.ts";

const blueHolding = (card, bea = wizard("Bea", 2)) => duelOf({}, { hand: { [card]: 1, power: 1 }, wizards: [bea] });

describe("BM11: Total Power", () => {
  const hands = [{ hand: { "total-power": 1 } }, { hand: { dispel: 1, "drain-magic": 1 } }];
  const storm = cast("Storm", { totalPower: true });

  test("pays for any spell, which cannot be countered", () => {
    expect(play(duelOf(...hands), storm)).toEqual(["Ada casts Storm with Total Power.", "Ada's Storm takes effect."]);
  });

  test("can be stopped by Drain Magic alone, under that house rule", () => {
    const table = duelOf(...hands, { houseRules: { drainStopsTotalPower: true } });
    play(table, storm);
    expect(refusalOf(table, counter("dispel"))).toBe("BM11 total-power");
    expect(play(table.copy(), counter("drain-magic"), 1)).toContain("Ada's Storm is stopped.");
    table.setHouseRules({ drainStopsTotalPower: false });
    expect(table.legal({ plays: ["Blue"] })).toEqual([blue("allow")]);
  });
});

describe("BM11: Drain Magic", () => {
  function drained(bea, ...rolls) {
    const table = blueHolding("drain-magic", bea);
    play(table, cast("Wall"));
    play(table, blue("allow"));
    play(table, cast("Spark"));
    expect(refusalOf(table, counter("drain-magic", { boost: 1 }))).toBe("BM11 nothing-to-boost");
    return { table, sentences: play(table, counter("drain-magic"), ...rolls) };
  }

  test("stops the spell, and ends the phase, both hands and every spell in play", () => {
    const { table, sentences } = drained(wizard("Bea", 2, { inPlay: ["Haze"] }), 3);
    expect(sentences).toEqual([
      "Bea counters Spark with Drain Magic.",
      "Ada's Spark is stopped.",
      "The magic drains away: the phase ends, and both hands go back to the deck.",
      "Ada's Wall drains away.",
      "Bea's Haze drains away.",
      "Bea stays at level 2: the d6 shows 3, and 4 or more costs a level.",
      "The turn passes to Blue.",
    ]);
    expect(table.view("gm")).toMatchObject({ active: 1, step: { type: "winds" }, deckSize: 36 });
  });

  test("on 4+ costs a level and a spell at random, and an undo gives everything back", () => {
    const { table } = drained(wizard("Bea", 2, { inPlay: ["Haze"] }), 4, "storm");
    expect([wizardOf(table, "Bea").level, spellsOf(table, "Bea")]).toEqual([1, ["Spark", "Wall", "Haze"]]);
    expect(inPlayOf(table, "Bea")).toEqual([]);
    table.undo();
    expect(wizardOf(table, "Bea")).toMatchObject({ level: 2, spells: { length: 4 } });
    expect([inPlayOf(table, "Ada"), ...handsOf(table)]).toEqual([
      ["Wall"],
      { power: 3 },
      { power: 1, "drain-magic": 1 },
    ]);
  });

  test("draws for no spell when there is one or none", () => {
    expect(drained(wizard("Bea", 2, { spells: [{ name: "Only", cost: 1 }] }), 4).sentences).toContain(
      "Bea loses the spell Only.",
    );
    expect(wizardOf(drained(wizard("Bea", 2, { spells: [] }), 4).table, "Bea").level).toBe(1);
  });

  test("at level 0 leaves no wizard, to cast or to be saved", () => {
    const { table } = drained(wizard("Bea", 1), 6, "Wall");
    play(table, blue("winds"), [1, 1], "power", "power");
    expect(refusalOf(table, blue("cast", { caster: "Bea", spell: "Spark" }))).toBe("BM11 no-longer-a-wizard");
    expect(play(table, { type: "wound", wizard: "Bea", wounds: 2 }).at(-1)).toBe("Bea dies.");
  });
});

describe("BM11: Rebound", () => {
  function rebounding(spell, bea?) {
    const table = blueHolding("rebound", bea);
    contest(table, spell, counter("rebound"), 4);
    return table;
  }

  test("casts a spell that costs no more, free and with no counter", () => {
    const table = rebounding("Wall");
    expect(table.check(red("stop")).message).toBe(
      "The table is waiting for Blue to say which spell Bea casts by Rebound.",
    );
    expect(refusalOf(table, blue("rebound", { spell: "Storm" }))).toBe("BM11 costs-too-much");
    expect(play(table, blue("rebound", { spell: "Wall" }))).toEqual([
      "Bea casts Wall by Rebound, free and with no counter.",
      "Bea's Wall takes effect, and Remains in Play.",
    ]);
    expect([inPlayOf(table, "Ada"), inPlayOf(table, "Bea"), handsOf(table)[1]]).toEqual([[], ["Wall"], { power: 1 }]);
    expect(table.check(cast("Spark"))).toBeNull();
  });

  test("leaves the spell free for its side's own turn, by when Lasts 1 Turn is over", () => {
    const table = rebounding("Spark");
    play(table, blue("rebound", { spell: "Haze" }));
    endPhase(table);
    expect(play(table, blue("winds"), [1, 1], "power", "power")[0]).toContain("Bea's Haze has lasted its turn");
    expect(table.check(blue("cast", { caster: "Bea", spell: "Haze" }))).toBeNull();
  });

  test("may be forgone, cannot repeat a spell in play, and is not offered with nothing to cast", () => {
    const table = rebounding("Wall", wizard("Bea", 2, { inPlay: ["Wall"] }));
    expect(refusalOf(table, blue("rebound", { spell: "Wall" }))).toBe("BM8 already-in-play");
    expect(play(table, blue("forgo"))).toEqual(["Bea casts nothing back."]);
    const dear = wizard("Bea", 2, { spells: [{ name: "Storm", cost: 3 }] });
    expect(rebounding("Wall", dear).state.step).toEqual({ type: "cast" });
    expect(["Spark", "Wall"].map((spell) => rebounding(spell, dear).log("gm").at(-1).sentences.at(-1))).toEqual([
      "Bea has no spell of cost 1 to cast back.",
      "Bea has no spell of cost 2 or less to cast back.",
    ]);
  });
});

test("BM11: Destroy Spell removes that one card on a further 4+", () => {
  const [spared, ruined] = [blueHolding("destroy-spell"), blueHolding("destroy-spell")];
  expect(contest(spared, "Wall", counter("destroy-spell"), 4, 3).at(-1)).toContain("is not destroyed");
  expect(contest(ruined, "Wall", counter("destroy-spell"), 4, 4).at(-1)).toBe(
    "Ada's Wall is removed from the game: the d6 shows 4, needing 4.",
  );
  expect([spellsOf(spared, "Ada"), spellsOf(ruined, "Bea")].map((names) => names.length)).toEqual([4, 4]);
  expect(spellsOf(ruined, "Ada")).toEqual(["Spark", "Haze", "Storm"]);
});

describe("BM11: Mental Duel", () => {
  test.each([
    [3, 3, "Ada loses the Mental Duel: Bea's 3 + 3 (level) = 6 against Ada's 3 + 2 (level) = 5.", [1, 2]],
    [3, 4, "The Mental Duel is a tie: Bea's 3 + 3 (level) = 6 against Ada's 4 + 2 (level) = 6.", [2, 2]],
    [3, 5, "Bea loses the Mental Duel: Bea's 3 + 3 (level) = 6 against Ada's 5 + 2 (level) = 7.", [2, 1]],
  ])("%i against %i", (attack, defence, sentence, wounds) => {
    const table = blueHolding("mental-duel", wizard("Bea", 3));
    expect(contest(table, "Spark", counter("mental-duel"), 3, attack, defence)).toContain(sentence);
    expect(["Ada", "Bea"].map((name) => woundsOf(table, name))).toEqual(wounds);
  });

  test("can slay, and the phase goes on once that is settled", () => {
    const table = blueHolding("mental-duel", wizard("Bea", 2, { wounds: 1 }));
    expect(contest(table, "Spark", counter("mental-duel"), 4, 1, 6)).toContain(
      "Bea is slain, unless Blue plays Escape.",
    );
    expect(refusalOf(table, cast("Wall"))).toBe("BM11 escape-first");
    play(table, blue("accept"));
    expect(table.check(cast("Wall"))).toBeNull();
  });
});

describe("BM11: Escape", () => {
  const slay = { type: "wound", wizard: "Bea", wounds: 3 };

  test("leaves even a side's last wizard alive with 1 Wound, and their spells in play", () => {
    const table = blueHolding("escape", wizard("Bea", 2, { inPlay: ["Wall"] }));
    expect(refusalOf(table, blue("escape"))).toBe("BM11 nobody-to-save");
    play(table, slay);
    expect(refusalOf(table, red("accept"))).toBe("BM11 nobody-to-save");
    expect(refusalOf(table, { type: "heal", wizard: "Bea" })).toBe("BM11 escape-first");
    play(table, blue("escape"));
    expect([woundsOf(table, "Bea"), inPlayOf(table, "Bea"), handsOf(table)[1]]).toEqual([1, ["Wall"], { power: 1 }]);
  });

  test("is asked about whatever the side holds", () => {
    const table = duelOf();
    play(table, slay);
    expect(table.legal({ plays: ["Blue"] })).toEqual([blue("accept")]);
    expect(refusalOf(table, blue("escape"))).toBe("BM11 not-in-hand");
  });

  test("played between phases, is in the deck for the next deal", () => {
    const table = duelOf({ hand: {} }, { hand: { escape: 1 } }, { step: "winds" });
    play(table, slay);
    play(table, blue("escape"));
    play(table, red("winds"), [1, 1], "escape", "power");
    expect(handsOf(table)[0]).toEqual({ escape: 1 });
  });

  test("battlefield Wounds and healing are for the living, and wait for a cast to be settled", () => {
    const table = duelOf();
    expect(play(table, { type: "wound", wizard: "bea" })).toEqual(["Bea takes 1 Wound, and has 1 left."]);
    expect(play(table, { type: "heal", wizard: "bea", wounds: 5 })).toEqual(["Bea regains 1 Wound, and now has 2."]);
    expect(refusalOf(table, { type: "heal", wizard: "Bea" })).toBe("BM11 unhurt");
    play(table, slay);
    play(table, blue("accept"));
    expect(refusalOf(table, { type: "heal", wizard: "Bea" })).toBe("BM11 slain");
    play(table, cast("Spark"));
    expect(refusalOf(table, { type: "wound", wizard: "Ada" })).toBe("BM4 cast-first");
  });
});
