import { describe, expect, test } from "vitest";
import { orThrow, Table } from "../../src/index.ts";
import { battleMagic } from "../../src/rules/battle-magic/index.ts";
import { reagents } from "../../src/rules/reagents/index.ts";
import { wfrp2 } from "../../src/rules/wfrp2/index.ts";
import { play, refusalOf, tableOf } from "../play.ts";

const gate = { type: "cast", caster: "Heinz", spell: "Earth Gate", dice: 2 };
const gateWithKey = { ...gate, ingredient: true };
const heinzOf = (table) => table.state.casters[0];
const keysOf = (table) => heinzOf(table).ingredients[0].count;
const reloaded = (table) => orThrow(Table.load(wfrp2, JSON.parse(JSON.stringify(table))));
const lastSentences = (table) => table.log("gm").at(-1).sentences;

describe("commands", () => {
  test("names are found whatever their case and spacing, and told as the table spells them", () => {
    const table = tableOf(wfrp2);
    expect(play(table, { ...gate, caster: " HEINZ ", spell: "earth  gate" }, [6, 8])[0]).toMatch(
      /^Heinz casts Earth Gate/,
    );
    expect(table.log("gm")[0].by).toBe("Heinz");
  });

  test.each([
    [{ ...gate, caster: "Hienz" }, "unknown-name", 'Did you mean "Heinz"?'],
    [{ ...gate, spell: "Gate" }, "unknown-name", 'Did you mean "Earth Gate"?'],
    [{ ...gate, spell: "Fireball" }, "unknown-name", "Choose from Earth Gate, Bramble Snare"],
    [{ ...gate, ingredent: true }, "bad-input", 'ingredent: Is not a known key. Did you mean "ingredient"?'],
    [{ ...gate, type: "cats" }, "bad-input", 'type: Cannot be "cats". Did you mean "cast"?'],
    [{ ...gate, dice: "two" }, "bad-input", 'dice: Must be a whole number from 1 to 100, not "two".'],
    [{ ...gate, dice: undefined }, "bad-input", "dice: Is missing"],
    [null, "bad-input", "it must be a set of keys and values"],
  ])("%j is refused as input", (command, code, message) => {
    const table = tableOf(wfrp2);
    expect(refusalOf(table, command)).toBe(`input ${code}`);
    expect(table.check(command).message).toContain(message);
  });

  test("a seat is offered only its own commands", () => {
    const table = tableOf(wfrp2);
    expect(new Set(table.legal({ plays: ["Horst"] }).map(({ caster }) => caster))).toEqual(new Set(["Horst"]));
    expect(table.legal("spectator")).toEqual([]);
    expect(table.legal("gm")).toContainEqual({ type: "start-combat" });
  });

  test("a preview tells what needs no roll, and changes nothing", () => {
    const table = tableOf(wfrp2);
    expect(table.preview({ type: "start-combat" }, "gm")).toEqual(["Combat starts."]);
    expect(table.preview(gate, "gm")).toBeNull();
    expect(table.length).toBe(0);
  });

  test("a command that is no player's hides no hand, so any seat may preview it", () => {
    expect(tableOf(wfrp2).preview({ type: "start-combat" }, { plays: ["Horst"] })).toEqual(["Combat starts."]);
  });

  test("a seat cannot learn a hand by trying the other side's commands", () => {
    const table = tableOf(battleMagic);
    play(table, { type: "winds", side: "Ashmark" }, [1, 1], ["power"], ["dispel"]);
    play(table, { type: "cast", side: "Ashmark", caster: "Corvin", spell: "Quickmarch" });
    const tries = ["dispel", "rebound"].map((card) => ({ type: "counter", side: "fenhollow", card }));
    const seat = { plays: ["Ashmark"] };
    const answers = tries.flatMap((command) => [table.check(command, seat), table.preview(command, seat)]);
    expect(answers.map(({ code }) => code)).toEqual(Array(4).fill("not-your-command"));
  });

  test("no count can be raised so far that its table will not open", () => {
    const table = tableOf(wfrp2);
    table.correct([{ op: "set", path: ["casters", 0, "ingredients", 0, "count"], value: Number.MAX_SAFE_INTEGER }]);
    play(table, { type: "find", caster: "Heinz", ingredient: "An iron key" });
    expect(keysOf(reloaded(table))).toBe(2 ** 53);
  });

  test("a copy goes its own way", () => {
    const table = tableOf(wfrp2);
    play(table.copy(), gateWithKey, [5, 7]);
    expect([table.length, keysOf(table)]).toEqual([0, 2]);
  });

  test("a command reads no earlier entry, so a long log cannot slow it", () => {
    const file = JSON.parse(JSON.stringify(tableOf(wfrp2)));
    const table = orThrow(Table.load(wfrp2, file));
    for (let step = 0; step < 50; step++) play(table, gate, [5, 7]);
    for (const entry of table.toJSON().entries) {
      for (const key of Object.keys(entry)) Object.defineProperty(entry, key, { get: () => expect.unreachable() });
    }
    expect(play(table, gate, [6, 8])).toHaveLength(1);
  });
});

describe("real dice", () => {
  test("the table says which roll it wants, and holds those already made", () => {
    const table = tableOf(wfrp2);
    expect(table.play(gate, { rolls: [] })).toMatchObject({ status: "wanted", wanted: { count: 2, sides: 10 } });
    expect(table.unfinished).toBeNull();
    expect(table.play(gate, { rolls: [[4, 4]] })).toMatchObject({ status: "wanted", wanted: { sides: 100 } });

    const resumed = reloaded(table);
    expect(refusalOf(resumed, { ...gate, dice: 1 })).toBe("input unfinished");
    expect(resumed.correct([{ op: "set", path: ["combat"], value: true }]).code).toBe("unfinished");
    expect(resumed.setHouseRules({ curses: false }).code).toBe("unfinished");
    expect(resumed.play(gate).status).toBe("done");
    expect(resumed.log("gm")[0].rolls.map(({ source }) => source)).toEqual(["entered", "digital"]);
    expect(resumed.log("gm")[0].rolls[0].faces).toEqual([4, 4]);
  });

  test("one roll can be left to the table, and the next entered", () => {
    const table = orThrow(Table.start(wfrp2, { random: { source: "seeded", face: () => 3 } }));
    expect(table.play(gate, { rest: "roll-next" }).status).toBe("wanted");
    expect(play(table, gate, 12)[1]).toContain("the d100 shows 12");
  });

  test("a roll that was seen cannot be cancelled without a trace", () => {
    const table = tableOf(wfrp2);
    table.play(gateWithKey, { rolls: [[4, 4]] });
    orThrow(table.undo());
    expect(lastSentences(table)).toEqual([expect.stringContaining("is abandoned after Casting Roll (4, 4).")]);
    expect([table.unfinished, keysOf(table), reloaded(table).verify()]).toEqual([null, 2, null]);
  });

  test.each([
    [[[5, 11]], "bad-roll", ["rolls", 0]],
    [[[4, 4], 101], "bad-roll", ["rolls", 1]],
    [[[5, 7], 30], "roll-left-over", ["rolls", 1]],
    [[{ face: 5 }], "bad-input", ["rolls", 0]],
  ])("%j is refused, and changes nothing", (rolls, code, path) => {
    const table = tableOf(wfrp2);
    expect(table.play(gateWithKey, { rolls })).toMatchObject({ code, problems: [{ path }] });
    expect([table.length, table.unfinished, keysOf(table)]).toEqual([0, null, 2]);
  });
});

describe("undo", () => {
  test("gives back every resource at once, and stays in the log", () => {
    const table = tableOf(wfrp2);
    play(table, { type: "start-combat" });
    play(table, { type: "channel", caster: "Heinz" }, 1);
    const before = table.state;
    play(table, { type: "cast", caster: "Heinz", spell: "Bramble Snare", dice: 1, ingredient: true }, 1, 1);
    orThrow(table.undo());
    expect(table.state).toEqual(before);
    expect(table.log("gm").map(({ kind }) => kind)).toEqual(["command", "command", "command", "undo"]);
    expect([lastSentences(table), table.standing]).toEqual([["Step 3 is undone."], 2]);
  });

  test("stops at the start", () => {
    expect(tableOf(wfrp2).undo().code).toBe("nothing-to-undo");
  });
});

describe("amending a command", () => {
  test("keeps the rolls and pays once", () => {
    const table = tableOf(wfrp2);
    play(table, gate, [5, 7]);
    orThrow(table.amend(gateWithKey));
    orThrow(table.amend(gateWithKey));
    expect(lastSentences(table)[0]).toBe("Heinz casts Earth Gate: 5 + 7 + 2 (iron key) = 14, needing 14.");
    expect([keysOf(table), table.verify()]).toEqual([1, null]);
    orThrow(table.undo());
    expect([keysOf(table), table.standing]).toEqual([2, null]);
  });

  test("cannot trade a roll for another", () => {
    const table = tableOf(wfrp2);
    expect(table.amend(gate).code).toBe("nothing-to-amend");
    play(table, gate, [5, 7]);
    expect(table.amend({ ...gate, dice: 1 }).code).toBe("different-rolls");
    expect(table.amend({ type: "start-combat" }).message).toContain("would throw it away");
    expect(table.length).toBe(1);
  });

  test("cannot deal a hand again", () => {
    const table = tableOf(battleMagic);
    table.play({ type: "winds", side: "Ashmark" });
    expect(table.amend({ type: "winds", side: "Ashmark", apart: true }).code).toBe("different-rolls");
  });

  test("never takes a special die for a plain one", () => {
    const spells = [["Salt"], ["Salt", "Ash"]].map((needs) => ({
      name: needs.join(" "),
      college: "Any",
      reagents: needs,
      price: 0,
    }));
    const table = tableOf(
      reagents,
      { casters: [{ name: "Ada", college: "Any", intelligence: 9, spells }] },
      { checkAfterWarp: true },
    );
    const cast = (spell) => ({ type: "cast", caster: "Ada", spell, warp: true });
    play(table, cast("Salt"), 10, "Destroyed");
    const stronger = JSON.parse(JSON.stringify(table).replaceAll('"intelligence":9', '"intelligence":10'));
    const result = orThrow(Table.load(reagents, stronger)).amend(cast("Salt Ash"), { rolls: [] });
    expect(result).toMatchObject({
      code: "different-rolls",
      message: expect.stringContaining("Warp die (d12) was already"),
    });
  });

  test("leaves the first command standing until the new one has a roll", () => {
    const table = tableOf(wfrp2);
    play(table, { type: "start-combat" });
    expect(table.amend(gate, { rolls: [] }).status).toBe("wanted");
    expect(table.state.combat).toBe(true);
    expect(table.amend(gate, { rolls: [[3, 3]] }).status).toBe("wanted");
    expect(table.amend(gate, { rolls: [9] }).status).toBe("done");
    expect([table.state.combat, table.verify()]).toEqual([false, null]);
  });
});

describe("house rules", () => {
  test("can change in play and be undone, and old entries are told by the old tables", () => {
    const table = tableOf(wfrp2, undefined, { minorCurses: [{ from: 1, to: 100, text: "Old." }] });
    play(table, gate, [4, 4], 5);
    orThrow(table.setHouseRules({ minorCurses: [{ from: 1, to: 100, text: "New." }], curses: false }));
    expect(lastSentences(table)).toEqual(["The house rules change. Curses: off. Minor curses: replaced."]);
    expect(reloaded(table).log("gm")[0].sentences[1]).toContain("Old.");
    expect(reloaded(table).options.curses).toBe(false);
    orThrow(table.undo());
    expect([reloaded(table).options.curses, table.verify()]).toEqual([true, null]);
  });

  test.each([
    [{ curse: false }, 'houseRules.curse: Is not a known key. Did you mean "curses"?'],
    [{ preset: "glog" }, "There is no wfrp2 preset"],
    [{ wrath: [{ from: 1, to: 50, text: "A." }] }, "must end at 100, not 50"],
    [{ wrath: [{ from: 2, to: 100, text: "A." }] }, "must start at 1"],
    [
      {
        wrath: [
          { from: 1, to: 9, text: "A." },
          { from: 11, to: 100, text: "B." },
        ],
      },
      "1 to 9 and 11 to 100 leave a gap",
    ],
    [
      {
        wrath: [
          { from: 1, to: 9, text: "A." },
          { from: 9, to: 100, text: "B." },
        ],
      },
      "overlap",
    ],
  ])("%j is refused", (houseRules, message) => {
    expect(Table.start(wfrp2, { houseRules }).message).toContain(message);
  });
});

describe("setups", () => {
  const named = (...names) => Table.start(wfrp2, { setup: { casters: names.map((name) => ({ name, magic: 1 })) } });

  test("two casters cannot share a name, and no name can hold a control character", () => {
    expect(named("Ada", " ada").message).toContain('setup.casters[1].name: "ada" is in this list twice');
    expect(named("\u001b[2JAda").message).toContain("control characters");
  });

  test("fixed words are read whatever their case", () => {
    const table = tableOf(wfrp2, { casters: [{ name: "Ada", magic: 1, talents: ["Dark Magic"], armour: "Light" }] });
    expect(table.state.casters[0]).toMatchObject({ talents: ["dark-magic"], armour: "light" });
  });
});
