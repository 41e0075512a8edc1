import { expect, test, vi } from "vitest";
import { LARGE_SETUPS } from "../../scripts/large-setups.js";
import { lastPhaseOf } from "../../src/analysis/duel/index.ts";
import { MOST_STEPS_BACK } from "../../src/engine/table/log.ts";
import { orThrow, seededRandom, Table } from "../../src/index.ts";
import { wfrp2 } from "../../src/rules/wfrp2/index.ts";
import { wyrd } from "../../src/rules/wyrd/index.ts";
import { toldOnce } from "../../src/web/solo/told-once.ts";
import { movedOn, openEnd, openedWhole } from "../../src/web/storage/opened-table.ts";
import { play, tableOf } from "../play.ts";
import { blue, cast, duelOf, endPhase } from "../rules/battle-magic/duel.ts";

function reopened(table, given = null) {
  const checkpoint = given ?? openedWhole(table).checkpoint;
  const file = table.toJSON();
  return openEnd(table.rules, { ...file, entries: file.entries.slice(checkpoint.length) }, checkpoint);
}

const seenAt = (table, round) => ({
  round,
  state: table.state,
  options: table.options,
  places: [table.length, table.standing, table.undone],
  log: table.log("gm", table.length - MOST_STEPS_BACK),
});

const give = (type) => (table) => table.play({ type });
const setScene = (scene) => (table) => table.play({ type: "set-scene", scene });
const times = (count, step) => Array(count).fill(step);
const UNDOING = [...times(3, (table) => table.undo()), ...times(3, (table) => table.redo())];

test.each([
  [wfrp2, [give("start-combat"), ...times(30, give("next-round"))], give("end-combat"), { curses: false }],
  [wyrd, [setScene("combat"), ...times(30, give("next-round"))], setScene("pressure"), { checkDice: 3 }],
])("$id: the end of a table is as the whole of it, wherever its checkpoint falls", (rules, fight, lull, houseRules) => {
  const [table, random] = [Table.start(rules), seededRandom(1)];
  const steps = [...fight, ...UNDOING, (on) => on.setHouseRules({ ...houseRules })];
  let checkpoint = null;
  for (let step = 0; table.length < 1200; step++) {
    (step === 700 ? lull : steps[random.face(steps.length) - 1])(table);
    if (table.length < 500 || random.face(60) > 1) continue;
    // Each checkpoint is made by a table that was itself opened from the one before.
    const end = reopened(table, checkpoint);
    expect(seenAt(end.table, end.round)).toEqual(seenAt(table, table.round));
    ({ checkpoint } = end);
  }
  expect(checkpoint.length).toBeGreaterThan(600);
});

function longFight() {
  const table = Table.start(wfrp2);
  while (table.length < 500) table.play({ type: table.length > 0 ? "next-round" : "start-combat" });
  return table;
}

test("the end of a table knows the round of a fight that is brought back, and asks for the rest when undo nears its start", () => {
  const table = longFight();
  const during = reopened(table);
  for (let undone = 0; undone < 101; undone++) during.table.undo();
  expect(movedOn(during, during.table).round).toBe(399);
  during.table.undo();
  expect(movedOn(during, during.table)).toBeNull();

  table.play({ type: "end-combat" });
  const after = reopened(table);
  after.table.undo();
  expect([after.round, movedOn(after, after.table).round]).toEqual([null, 500]);
});

test("the duel's review looks back no further than the shortest end of a table reaches", () => {
  const table = duelOf();
  const idle = () => {
    for (let step = 0; step < MOST_STEPS_BACK * 0.6; step++) orThrow(table.setHouseRules({}));
  };
  idle();
  play(table, cast("Spark"));
  play(table, blue("allow"));
  endPhase(table);
  orThrow(table.play(blue("winds")));
  idle();
  const keeping = (steps) => reopened(table, { length: table.length - steps, options: table.options, rounds: 0 });
  const whole = lastPhaseOf(table, "Red");
  expect(whole.moments.some(({ command }) => command?.spell === "Spark")).toBe(true);
  expect(lastPhaseOf(keeping(MOST_STEPS_BACK).table, "Red")).toEqual(whole);
  expect(keeping(MOST_STEPS_BACK - 1)).toBeNull();
});

test("the end of a table cannot be saved as if it were the whole", () => {
  expect(() => reopened(longFight()).table.toJSON()).toThrow("left out");
});

test("each entry is told once, however often the log is read", () => {
  const narrate = vi.fn(wfrp2.narrate);
  const [table, read] = [Table.start({ ...wfrp2, narrate }), toldOnce()];
  for (const type of ["start-combat", "next-round", "next-round"]) {
    table.play({ type });
    read(openedWhole(table), "gm", table.length - 40);
  }
  expect(narrate).toHaveBeenCalledTimes(3);
  expect(read(openedWhole(table), "gm", 1)).toEqual(table.log("gm", 1));
});

test("undoing a step that was just taken neither copies nor checks the spells", () => {
  const table = tableOf(wfrp2, LARGE_SETUPS.wfrp2(3));
  const { state } = table;
  orThrow(table.play({ type: "find", caster: "Ada", ingredient: "key 1" }));
  const after = structuredClone(table.state);
  const copy = table.copy();
  table.undo();
  expect([table.state, copy.state]).toEqual([state, after]);
  expect(table.state.casters[0].spells).toBe(state.casters[0].spells);
});
