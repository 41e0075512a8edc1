import { expect, test } from "vitest";
import { forcedAt } from "../../src/engine/table/forced.ts";
import { isComputersRoll } from "../../src/opponent/dice.ts";
import { redoAgainst, undoAgainst } from "../../src/opponent/undo.ts";
import { play } from "../play.ts";
import { duelOf } from "../rules/battle-magic/duel.ts";

function stopped(hand) {
  const table = duelOf({ hand }, { hand: { dispel: 1 } });
  play(table, { type: "stop", side: "Red" });
  return table;
}

test("BM10: only a hand that is seen to be empty is not asked what it keeps", () => {
  expect(forcedAt(stopped({}))).toEqual({ type: "keep", side: "Red", cards: [] });
  for (const card of ["power", "dispel", "escape"]) expect(forcedAt(stopped({ [card]: 1 }))).toBeNull();
  expect(forcedAt(duelOf({ hand: {} }, { hand: {} }))).toBeNull();
});

test("an undo and a redo pass over a move that was made unasked", () => {
  const table = stopped({});
  play(table, forcedAt(table));
  undoAgainst(table, null, forcedAt);
  expect(table.state.step).toEqual({ type: "cast" });
  redoAgainst(table, null, forcedAt);
  expect(table.state.step).toEqual({ type: "keep", side: 1 });
  expect(table.verify()).toBeNull();
});

test.each([
  ["winds", "Blue", "Blue", true],
  ["winds", "Red", "Blue", false],
  ["reinforce", "Blue", "Blue", false],
  ["reinforce", "Red", "Blue", true],
  ["reinforce", "Red", null, false],
])("%s by %s, with the computer as %s, is the computer's to roll: %s", (type, side, computer, isIts) => {
  expect(isComputersRoll(duelOf({}, {}), { type, side, power: 0 }, computer)).toBe(isIts);
});
