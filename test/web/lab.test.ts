import fc from "fast-check";
import { deflateSync, strToU8 } from "fflate";
import { expect, test } from "vitest";
import { isRefusal } from "../../src/engine/data/refusal.ts";
import { catalogue } from "../../src/rules/catalogue.ts";
import { findingsCsv } from "../../src/web/lab/csv.ts";
import { planOf } from "../../src/web/lab/job.ts";
import { readLink, tooLongForLink, writeLink } from "../../src/web/lab/link.ts";
import { describeChanges } from "../../src/web/lab/rule-changes.ts";
import { inputShapes, opening, turnedTo } from "../../src/web/lab/study.ts";
import { work } from "../../src/web/lab/work.ts";
import { longTable } from "../long-table.ts";

const ruleSets = await Promise.all(catalogue.map((listing) => listing.load()));
const read = (rest) => readLink(`#/lab/${rest}`, ruleSets);
const answer = (study) => work(study.rules, planOf(study).job, () => {});
const questions = ruleSets.flatMap((rules) => Object.keys(rules.questions).map((name) => [rules.id, name, rules]));

test.each(questions)("%s %s opens on a curve with no row refused, and its link reads back", (_, name, rules) => {
  const study = opening(rules, name);
  expect(planOf(study).chart).toBe("curve");
  expect(answer(study).refusals).toEqual([]);
  expect(readLink(writeLink(study), ruleSets)).toEqual(study);
  const settings = ["chart", "show", "along", "exact", "b"];
  expect(Object.keys(inputShapes(study)).filter((key) => settings.includes(key))).toEqual([]);
});

test.each([
  "wfrp2/cast?cn=4..24&dice=1,2,4&talent=dark-magic&a.curses=false&b=usual&chart=heat&show=curse&along=dice",
  "wyrd/cast?wyrd=-2..3&difficulty=7&quick=true&b.checkSides=8&exact=true",
  "magic-dice/day?pool=1..12&dice=2&a.returningFaces=6&b.returningFaces=1,2,3&chart=distribution&at.pool=5",
  "reagents/cast?intelligence=9&b.warpDie.1.wounds=2",
  "battle-magic/hand?cost=3&a.deck.power=26",
])("this link is still read, and written the same: %s", (rest) => {
  expect(writeLink(read(rest))).toBe(`#/lab/${rest}`);
});

test("any text, and a table of another length, survive a link that a forum will not cut short", () => {
  const start = read("magic-dice");
  const text = fc.oneof(fc.string({ minLength: 1 }), fc.constantFrom("12", "true", "null", '"so"', "é & 🎲."));
  const property = fc.property(text, fc.boolean(), (typed, isShortened) => {
    const [first, ...others] = start.a.mishaps;
    const mishaps = isShortened
      ? [{ from: 1, to: others.at(-1).to, text: typed }]
      : [{ ...first, text: typed }, ...others];
    const { data: b } = start.rules.schemas.options.safeParse({ mishaps });
    fc.pre(b !== undefined);
    const link = writeLink({ ...start, b });
    expect(link).toMatch(/^[\w#/?=&%+.,-]*[^.,]$/);
    expect(readLink(link, ruleSets).b).toEqual(b);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test.each([
  ["wfrp3", 'Did you mean "wfrp2"?'],
  ["wfrp2/constructor", 'no wfrp2 question called "constructor"'],
  ["wfrp2/cast?dise=2", 'Did you mean "dice"?'],
  ["wfrp2/cast?cn=1&cn=2", "given twice"],
  ["wfrp2/cast?chart=pie", 'chart: There is no choice called "pie"'],
  ["wfrp2/cast?b.curses=7", "b.curses: Must be true or false"],
  ["wfrp2/cast?a.__proto__=1", "Is not a known key"],
  ["wfrp2/cast?a.__proto__.curses=1", "no house rule at"],
  ["wfrp2/cast?a.minorCurses.length=999999999", "no house rule at"],
  ["wfrp2/cast?%E0%A4%A", "no input or setting"],
])("%s is refused", (rest, cause) => {
  expect(read(rest).message).toContain(cause);
});

test("an outsize link is refused before it is worked on", () => {
  expect(read("x".repeat(200_000)).code).toBe("too-long");
  expect(read(`wfrp2/cast?${"a&".repeat(2000)}`).code).toBe("too-long");
  expect(read(`wfrp2/cast?a.curses=${"[".repeat(20_000)}${"]".repeat(20_000)}`).code).toBe("too-deep");
  expect(read(`wfrp2/cast?a${".x".repeat(40_000)}=1`).message).toContain("no house rule at");
  expect(planOf(read(`wfrp2/cast?cn=${"1..9999,".repeat(9000)}1`)).message).toContain("the limit is 10000");
  expect(isRefusal(planOf(read("wfrp2/cast?cn=1,2&dice=1,2&magic=1,2")))).toBe(true);
});

test("compared distributions share a tail, and each adds up to 1", () => {
  const { figures, rows, hasTail } = answer(read("magic-dice/day?pool=4&dice=2&b.returningFaces=6&chart=distribution"));
  const total = (side) => figures[0].values[side].reduce((sum, value) => sum + value);
  expect(hasTail).toBe(true);
  expect(rows.filter((row) => row.includes("or more"))).toEqual([rows.at(-1)]);
  expect(total("answer")).toBeCloseTo(1, 12);
  expect(total("versus")).toBeCloseTo(1, 12);
  expect(total("difference")).toBeCloseTo(0, 12);
});

const withTables = (rows, length) => {
  const study = read("wfrp2");
  const tables = ["minorCurses", "majorCurses", "catastrophicCurses"].map((key) => [key, longTable(key, rows, length)]);
  return { ...study, a: { ...study.a, ...Object.fromEntries(tables) } };
};

test.each([
  ["a.mostDice=2&b=usual", /^Rules A: A cast takes at most 2/],
  ["b.mostDice=2", /^Rules B: A cast takes at most 2/],
  ["a.mostDice=2", /^A cast takes at most 2/],
])("a distribution that is refused names its side of a comparison: %s", (rules, message) => {
  expect(answer(read(`magic-dice/cast?dice=3&${rules}&chart=distribution`)).message).toMatch(message);
});

test("three long tables survive a link, which holds them once for both sides of a comparison", () => {
  const study = withTables(100, 600);
  const compared = [study.a, { ...study.a, curses: false }, read("wfrp2").a].map((b) => ({ ...study, b }));
  for (const one of [study, ...compared, { ...compared[2], a: compared[2].b, b: study.a }]) {
    const link = writeLink(one);
    expect(tooLongForLink(one)).toBeUndefined();
    expect(readLink(link, ruleSets)).toEqual(one);
    expect(link).toMatch(/^[\w#/?=&%+.,-]*[^.,]$/);
    expect(link.length).toBeLessThan(200_000);
  }
  expect(readLink(`${writeLink(study)}&a.curses=false`, ruleSets).a).toEqual({ ...study.a, curses: false });
});

test("a link that has a table written out still opens", () => {
  const minorCurses = longTable("old", 100, 40);
  const query = new URLSearchParams({ "a.minorCurses": JSON.stringify(minorCurses) });
  expect(read(`wfrp2/cast?${query}`).a.minorCurses).toEqual(minorCurses);
});

test("packed rules are checked, and those that no link could hold are refused beforehand", () => {
  const packed = (text) =>
    read(`wfrp2/cast?rules.packed=${Buffer.from(deflateSync(strToU8(text))).toString("base64url")}`);
  expect(packed('{"both":{"curses":false},"a":{}}').a.curses).toBe(false);
  expect(packed('{"both":{},"a":{},"b":{"curses":7}}').message).toContain("b.curses: Must be true or false");
  const link = writeLink(withTables(100, 40));
  const damaged = [
    ...[1, 2, 3, 4, 5000].map((cut) => readLink(link.slice(0, -cut), ruleSets)),
    ...["", "!", "AAAA"].map((text) => read(`wfrp2/cast?rules.packed=${text}`)),
    packed("[]"),
    packed(`{"both":{},"a":{}${" ".repeat(11_000_000)}}`),
  ];
  for (const { message } of damaged) expect(message).toBe("Its house rules are damaged, or not all there.");
  expect(read(`wfrp2/cast?rules.packed=${"A".repeat(1_000_001)}`).code).toBe("too-long");
  expect(tooLongForLink(withTables(100, 4000)).code).toBe("too-long");
});

test("a roll table is summed up in a few words, and a small change to one is spelled out", () => {
  const said = (rest, changes) => describeChanges(read(rest).rules, { ...read(rest).a, ...changes });
  const { mishaps } = read("magic-dice").a;
  expect(said("magic-dice", { mishaps: longTable("new", 20, 80), lastResort: false })).toBe(
    "mishaps: a table of 20 rows; last resort: no",
  );
  const reworded = mishaps.map((row) => ({ ...row, text: `${row.text} Twice.` }));
  expect(said("magic-dice", { mishaps: reworded })).toBe(`mishaps: a table of ${mishaps.length} rows`);
  expect(said("magic-dice", { mishaps: mishaps.with(2, reworded[2]) })).toBe(
    `mishaps: 1 of ${mishaps.length} rows changed`,
  );
  expect(said("reagents/cast?a.warpDie.1.wounds=2")).toBe("warp die row 2 wounds: 2");
});

const csvLines = (rest) => findingsCsv(read(rest).rules, answer(read(rest))).split("\n");

test("the CSV of a comparison names Rules A and B, and records every input and both sets of rules", () => {
  expect(csvLines("wyrd/cast?wyrd=0-1&difficulty=7&b.checkSides=8").slice(0, 2)).toEqual([
    "wyrd,difficulty,cast (Rules A),castExact (Rules A),cast (Rules B),castExact (Rules B),cast (B - A),castExact (B - A),quick,injury,ruleSet,question,Rules A,Rules B",
    `0,7,${7 / 12},7/12,${49 / 64},49/64,${35 / 192},35/192,false,0,wyrd,cast,the usual rules,checkSides=8`,
  ]);
});

test("the CSV of a distribution records the row that it is of", () => {
  expect(csvLines("magic-dice/cast?dice=1 to 3&chart=distribution&at.dice=1&a.returningFaces=6").slice(0, 2)).toEqual([
    "sum,chance,chanceExact,hits,intelligence,save,dice,ruleSet,question,houseRules",
    `1,${1 / 6},1/6,0,0,${inputShapes(read("magic-dice")).save.default},1,magic-dice,cast,returningFaces=6`,
  ]);
});

test("in the CSV, a figure does not take the column of the input that it is named after", () => {
  const [columns, cells] = csvLines("wfrp2/campaign?casts=30&cn=12&dice=2&atLeast=31").map((line) => line.split(","));
  expect(Object.fromEntries(columns.map((column, place) => [column, cells[place]]))).toMatchObject({
    casts: "30",
    castsMeanExact: "27/2",
    atLeast: "31",
    atLeastChance: "0",
  });
});

test("a distribution is of one row, whatever score is to be reached", () => {
  const { job, swept } = planOf(read("magic-dice/cast?dice=2,3&atLeast=5-12&chart=distribution"));
  expect([job.fixed, swept.map(({ key }) => key)]).toEqual([{ dice: 3 }, ["dice"]]);
});

test.each([
  ["wfrp2/cast?cn=14&dice=1..3&modifier=1&atLeast=9", "wfrp2/campaign?casts=30&cn=14&dice=1..3&modifier=1"],
  [
    "magic-dice/day?pool=6&dice=1,2&a.returningFaces=6",
    "magic-dice/campaign?days=10&pool=6&dice=1,2&a.returningFaces=6",
  ],
  ["magic-dice/cast?dice=9&hits=2", "magic-dice/campaign?days=1..20&pool=2..6&dice=3"],
])("%s becomes the campaign %s", (from, to) => {
  expect(writeLink(turnedTo(read(from), "campaign"))).toBe(`#/lab/${to}`);
});
