import { describe, expect, test } from "vitest";
import { orThrow, weigh } from "../../../src/index.ts";
import { battleMagic } from "../../../src/rules/battle-magic/index.ts";
import { play } from "../../play.ts";
import { blue, cast, counter, duelOf, red, reinforce, wizard } from "./duel.ts";

const RED = { plays: ["Red"] };
const BLUE = { plays: ["Blue"] };

/** All that a seat can be sent, with Red's odds and the answers to some of Red's commands, legal or not. */
function sentTo(table, seat) {
  const legal = table.legal(seat);
  const tries = [cast("Storm"), cast("Spark", { totalPower: true }), reinforce(9), red("escape"), red("stop")];
  return JSON.stringify({
    view: table.view(seat),
    panels: battleMagic.describe(table.view(seat)),
    log: table.log(seat),
    legal: legal.map((move) => [move, table.preview(move, seat), weigh(table, move)]),
    refusals: tries.map((command) => table.check(command)),
  });
}

/** Two phases in which Blue's open play is always the same. Gives what each seat was sent after each step. */
function gameWith({ start, dealt, keptFirst, kept, drawn }) {
  const table = duelOf(
    { hand: {} },
    { hand: { [start]: 1 }, wizards: [wizard("Bea", 2), wizard("Bob", 1, { wounds: 1 })] },
    { step: "winds" },
  );
  const steps = [
    () => {},
    () => play(table, red("winds"), [4, 4], "power, power, power, dispel", ["dispel", ...dealt]),
    () => play(table, cast("Spark")),
    () => play(table, counter("dispel")),
    () => play(table, reinforce(1), 5),
    () => play(table, cast("Haze")),
    () => play(table, blue("allow")),
    () => play(table, { type: "wound", wizard: "Bob" }),
    () => play(table, blue("accept")),
    () => play(table, red("stop")),
    () => play(table, red("keep", { cards: ["dispel"] })),
    () => play(table, blue("keep", { cards: [keptFirst] })),
    () => orThrow(table.undo()),
    () => play(table, blue("keep", { cards: [kept] })),
    () => play(table, blue("winds", { apart: true }), [1, 2], drawn),
    () => play(table, red("draw"), "power"),
    () => orThrow(table.undo()),
    () => orThrow(table.undo()),
    () => orThrow(table.correct([{ op: "set", path: ["sides", "Blue", "hand"], value: { [start]: 1 } }])),
  ];
  return steps.map((step) => {
    step();
    return { red: sentTo(table, RED), spectator: sentTo(table, "spectator"), blue: sentTo(table, BLUE) };
  });
}

describe("BM15: secrets", () => {
  test("a correction is told in full only if all of it lies face up", () => {
    const toldOf = (...corrections) => {
      const table = duelOf();
      orThrow(
        table.correct(corrections.map(([path, value]) => ({ op: "set", path: ["sides", "Blue", ...path], value }))),
      );
      return table.log(RED)[0].sentences.join(" ");
    };
    const [level, hand] = [
      [["wizards", "Bea", "level"], 3],
      [["hand", "escape"], 1],
    ];
    expect(toldOf(level)).toMatch(/Bea.*3/);
    expect(toldOf([["dwarfs"], true])).toMatch(/dwarfs/i);
    for (const secret of [[hand], [level, hand], [[[], { name: "Blue", hand: { escape: 1 } }]]])
      expect(toldOf(...secret)).toBe("The GM makes a correction.");
  });

  test("two games that differ only in Blue's secrets send Red and a spectator the same bytes", () => {
    const one = gameWith({
      start: "escape",
      dealt: ["rebound", "drain-magic", "total-power"],
      keptFirst: "rebound",
      kept: "total-power",
      drawn: ["mental-duel", "dispel"],
    });
    const other = gameWith({
      start: "power",
      dealt: ["power", "power", "power"],
      keptFirst: "power",
      kept: "power",
      drawn: ["power", "power"],
    });
    one.forEach((sent, step) => {
      expect(sent.red).toBe(other[step].red);
      expect(sent.spectator).toBe(other[step].spectator);
      expect(sent.blue).not.toBe(other[step].blue);
    });
  });

  test("a side sees its own hand, the size of the other, and the cards played", () => {
    const table = duelOf();
    play(table, cast("Wall"));
    expect(table.view(BLUE)).toMatchObject({
      sides: [
        { hand: null, handSize: 4 },
        { hand: { power: 4, dispel: 2 }, handSize: 6 },
      ],
      played: { power: 2 },
    });
    expect(table.view("spectator").sides.map(({ hand }) => hand)).toEqual([null, null]);
  });

  test("the other side is told only how many cards are dealt and kept", () => {
    const table = duelOf({ hand: {} }, { hand: {} }, { step: "winds" });
    play(table, red("winds"), [1, 2], "escape, rebound", "power");
    play(table, red("stop"));
    play(table, red("keep", { cards: ["escape"] }));
    expect(JSON.stringify(table.log(BLUE))).not.toMatch(/Escape|Rebound|"(escape|rebound)"(?!:0)/);
    expect(table.log(BLUE).at(-1).sentences).toEqual(["Red keeps 1 card, and returns 1."]);
    expect(table.log(RED).at(-1).sentences).toContain("Red now holds, in secret, 1 Escape.");
  });
});
