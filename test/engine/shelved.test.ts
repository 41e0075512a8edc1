import { expect, test } from "vitest";
import { seededRandom } from "../../src/chance/seeded.ts";
import { orThrow } from "../../src/engine/data/refusal.ts";
import { ShelvedTable } from "../../src/engine/table/shelved.ts";
import { Table } from "../../src/engine/table/table.ts";
import { catalogue } from "../../src/rules/catalogue.ts";
import { wfrp2 } from "../../src/rules/wfrp2/index.ts";

function shelved(rules, { entries, ...file }) {
  const shelf = {
    stored: [...entries],
    length: entries.length,
    reads: 0,
    entry(number) {
      shelf.reads += 1;
      return shelf.stored[number - 1];
    },
  };
  return { shelf, table: ShelvedTable.open(rules, { ...file, entries: [] }, shelf) };
}

const factsOf = (table) => [
  table.length,
  table.standing,
  table.undone,
  table.round,
  table.options,
  table.log("gm", table.length - 9),
];

test.each(catalogue)("a shelved table of $id is like one in memory, through undos and house rules", async (listing) => {
  const [rules, random] = [await listing.load(), seededRandom("shelved")];
  const pick = (list) => list[random.face(list.length) - 1];
  const whole = orThrow(Table.start(rules, { random }));
  let { shelf, table } = shelved(rules, whole.toJSON());
  const switches = Object.keys(whole.options).filter((key) => typeof whole.options[key] === "boolean");
  const play = (isWanted) => () =>
    whole.play(pick(whole.legal("gm").filter(isWanted)), pick([{}, { rest: "roll-next" }]));
  const steps = [
    ...Array(3).fill(play(() => true)),
    ...Array(2).fill(play(({ type }) => /round|combat|scene/.test(type))),
    ...Array(3).fill(() => whole.undo()),
    () => whole.redo(),
    () => whole.amend(whole.log("gm").at(-1)?.command),
    () => whole.setHouseRules({ [pick(switches)]: pick([true, false]) }),
  ];
  while (whole.length < 80) {
    pick(steps)();
    const taken = whole.since(table.length);
    table = table.after(taken);
    expect(factsOf(table)).toEqual(factsOf(whole));
    shelf.stored.push(...taken.entries);
  }
  const again = shelved(rules, whole.toJSON()).table;
  expect([again.summary, again.toJSON(), again.verify()]).toEqual([table.summary, whole.toJSON(), null]);
  expect(again.log("gm")).toEqual(whole.log("gm"));
  const copy = again.copy();
  while (whole.undo().status === "done") expect([copy.undo().status, copy.state]).toEqual(["done", whole.state]);
});

test("a long log is neither kept nor read for a step, and is checked to its end", () => {
  const whole = Table.start(wfrp2);
  whole.play({ type: "start-combat" });
  whole.play({ type: "next-round" });
  const finding = { type: "find", caster: "Heinz", ingredient: "An iron key" };
  while (whole.length < 2100) whole.correct([{ op: "set", path: ["casters", 0, "insanityPoints"], value: 1 }]);
  const file = whole.toJSON();
  const { shelf, table } = shelved(wfrp2, file);
  shelf.reads = 0;
  const copy = table.copy();
  copy.play(finding);
  const next = table.after(copy.since(2100));
  expect([next.round, next.log("gm", 2100).length, shelf.reads]).toEqual([2, 1, 0]);
  expect(JSON.stringify(next.summary.index).length).toBeLessThan(150);
  const damaged = { ...file, entries: file.entries.with(2050, { kind: "undo", undoes: 7 }) };
  expect(shelved(wfrp2, damaged).table).toEqual(Table.load(wfrp2, damaged));
});

test("a stored entry whose way back is damaged is not undone, even after a step of the table's own", () => {
  const whole = Table.start(wfrp2);
  whole.play({ type: "start-combat" });
  const file = whole.toJSON();
  const entries = [{ ...file.entries[0], revert: [{ op: "replace", path: "/casters", value: 7 }] }];
  const table = shelved(wfrp2, { ...file, entries }).table.copy();
  table.play({ type: "next-round" });
  expect([table.undo().status, table.undo().code]).toEqual(["done", "damaged-log"]);
});
