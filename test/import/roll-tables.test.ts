import { expect, test } from "vitest";
import { workbook } from "../../scripts/workbook.js";
import { exportHouseRules, importRollTable, rollTablesOf } from "../../src/import/index.ts";
import { magicDice } from "../../src/rules/magic-dice/index.ts";
import { reagents } from "../../src/rules/reagents/index.ts";
import { wfrp2 } from "../../src/rules/wfrp2/index.ts";
import { wyrd } from "../../src/rules/wyrd/index.ts";
import { lines } from "./importing.ts";

const rows = [
  { from: 1, to: 10, text: "Milk sours, and soon." },
  { from: 11, to: 95, text: "A cold wind." },
  { from: 96, to: 100, text: "Bells ring." },
];
const [milk, wind, bells] = rows.map(({ text }) => text);

test("the roll tables are found among the house rules", () => {
  expect([wfrp2, reagents, magicDice, wyrd].map((rules) => rollTablesOf(rules).map(({ title }) => title))).toEqual([
    ["Minor curses", "Major curses", "Catastrophic curses", "Wrath"],
    ["Warp die"],
    ["Mishaps"],
    [],
  ]);
});

test.each([
  ["CSV", lines("Our wrath;", "d100;Effect", `01-10;${milk}`, `96–00;${bells}`, `11 - 95;${wind}`)],
  ["two columns of faces", lines("From,To,Result", `1,10,"${milk}"`, `11.0,95.0,${wind}`, `96,00,${bells}`)],
  ["pasted cells", lines(`01-10\t${milk}`, `11-95\t${wind}`, `96-00\t${bells}`)],
  ["pasted lines", lines(`01-10 ${milk}`, "11-95: A cold", "wind.", `96-00 ${bells}`)],
  [
    "the table under its heading",
    lines(
      "## Curses",
      "| | |",
      "|-|-|",
      "| 1-100 | No. |",
      "## Wrath",
      "| | |",
      "|-|-|",
      `| 01-10 | ${milk} |`,
      `| 11-95 | ${wind} |`,
      `| 96-00 | ${bells} |`,
    ),
  ],
  [
    "a workbook",
    workbook({
      Table: [
        ["Roll", "Result"],
        ["01-10", milk],
        ["11-95", wind],
        ["96-00", bells],
      ],
    }),
  ],
  [
    "Foundry",
    JSON.stringify({
      name: "Wrath",
      results: rows.map(({ from, to, text }) => ({ range: [from, to], weight: 1, text: `<p>${text}</p>` })),
    }),
  ],
  ["JSON rows", JSON.stringify(rows)],
  ["house rules", exportHouseRules(wfrp2, { name: "Ours", options: wfrp2.schemas.options.parse({ wrath: rows }) })],
])("reads a table from %s", async (_, content) => {
  expect(await importRollTable(wfrp2, "wrath", content)).toMatchObject({ rows });
});

test("a result may wrap before a number", async () => {
  const text = lines("**01-10** Milk sours within", "10 yards.", "**11–00** Bells ring.");
  expect((await importRollTable(wfrp2, "wrath", text)).rows).toEqual([
    { from: 1, to: 10, text: "Milk sours within 10 yards." },
    { from: 11, to: 100, text: "Bells ring." },
  ]);
});

test("reads a numbered list, and the results of the Warp die", async () => {
  expect((await importRollTable(magicDice, "mishaps", lines("1. **Soot.** You cough.", "2. 3 frogs."))).rows).toEqual([
    { from: 1, to: 1, text: "Soot. You cough." },
    { from: 2, to: 2, text: "3 frogs." },
  ]);
  expect(
    (await importRollTable(reagents, "warp die", lines("d12,Result,Wounds", "1-4,Mage wounded,2", "5-12,Turn lost,")))
      .rows,
  ).toEqual([
    { from: 1, to: 4, result: "mage-wounded", wounds: 2 },
    { from: 5, to: 12, result: "turn-lost" },
  ]);
});

test.each([
  [
    3,
    "The rows 1 to 10 and 12 to 100 leave a gap: the second must start at 11. They are at lines 2 and 3.",
    "01-10,A\n12-00,B",
  ],
  [3, "The rows 1 to 10 and 10 to 100 overlap", "01-10,A\n10-00,B"],
  [3, "The last row must end at 100, not 99.", "01-10,A\n11-99,B"],
  [3, "Text is empty.", "01-10,A\n11-00,"],
  [2, 'Roll "10-Jan": It is a date', "10-Jan,A\n11-00,B"],
  [2, 'Roll "01/10/2026": It is a date', "01/10/2026,A\n11-00,B"],
])("refuses at line %i: %s", async (line, message, text) => {
  expect(await importRollTable(wfrp2, "wrath", `Roll,Result\n${text}`)).toMatchObject({
    line,
    message: expect.stringContaining(message),
  });
});

test("says that a workbook made a date of a range", async () => {
  const file = workbook({
    Wrath: [
      ["Roll", "Result"],
      [new Date("2026-01-10"), "A"],
      ["11-00", "B"],
    ],
  });
  expect((await importRollTable(wfrp2, "wrath", file)).message).toContain('Roll "2026-01-10": It is a date');
});
