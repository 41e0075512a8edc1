import iconv from "iconv-lite";
import papa from "papaparse";
import { describe, expect, test } from "vitest";
import { workbook } from "../../scripts/workbook.js";
import { importSpells, MOST_IMPORT_MEGABYTES } from "../../src/import/index.ts";
import { decode } from "../../src/import/text.ts";
import { battleMagic } from "../../src/rules/battle-magic/index.ts";
import { workedEffect } from "../../src/rules/magic-dice/effects.ts";
import { magicDice } from "../../src/rules/magic-dice/index.ts";
import { reagents } from "../../src/rules/reagents/index.ts";
import { wfrp2 } from "../../src/rules/wfrp2/index.ts";
import { wyrd } from "../../src/rules/wyrd/index.ts";
import { lines, namesOf, read, said, sample } from "./importing.ts";

const table = (rows) =>
  [rows[0], rows[0].map(() => "---"), ...rows.slice(1)].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
const items = ([header, ...rows], under) =>
  rows.map(([name, ...cells]) => ({
    name,
    type: "spell",
    [under]: Object.fromEntries(cells.map((value, at) => [header[at + 1], { value }])),
  }));

const SAVES = [
  ["commas", (rows) => papa.unparse(rows)],
  ["semicolons", (rows) => `sep=;\n${papa.unparse(rows, { delimiter: ";", quotes: true })}`],
  ["pasted cells", (rows) => rows.map((cells) => cells.join("\t")).join("\n")],
  ["columns the other way round", (rows) => papa.unparse(rows.map((cells) => cells.toReversed()))],
  ["UTF-16", (rows) => iconv.encode(papa.unparse(rows, { delimiter: "\t" }), "utf-16")],
  ["Windows-1252", (rows) => iconv.encode(papa.unparse(rows), "windows-1252")],
  ["a workbook", (rows) => workbook({ Spells: [["Our spells"], [], ...rows] })],
  ["a Markdown table", table],
  [
    "bold names",
    ([header, ...rows]) =>
      rows
        .map(([name, ...cells]) =>
          lines(`**${name}**`, ...cells.flatMap((cell, at) => (cell ? [`${header[at + 1]}: ${cell}`] : [])), ""),
        )
        .join("\n"),
  ],
  ["Foundry items", (rows) => JSON.stringify(items(rows, "system"), null, 2)],
  ["a Foundry pack", (rows) => lines(...items(rows, "data").map((item) => JSON.stringify(item)), "")],
];

describe("the samples", () => {
  test.each(Object.entries(JSON.parse(`${sample("expected.json")}`)))(
    "%s imports as expected",
    async (fileName, { rules, spells }) => {
      const ruleSet = rules === "wfrp2" ? wfrp2 : magicDice;
      const named = await read(ruleSet, sample(fileName), { fileName });
      expect(named.spells).toMatchObject(spells);
      expect(named.warnings.filter(({ skipped }) => skipped)).toEqual([]);
      for (const encoding of ["utf-8", "utf-16", "windows-1252"]) {
        const text = decode(sample(fileName)).replace(/\r?\n/g, "\r\n");
        expect(await read(ruleSet, iconv.encode(text, encoding))).toEqual(named);
      }
    },
  );

  test("the effects in the notes work out", async () => {
    const { spells } = await read(magicDice, sample("magic-dice-notes.md"));
    expect(spells.map(({ effect }) => workedEffect(effect, [2, 5]))).toEqual([
      "A stair of mist climbs 20ft.",
      "8 moths argue for 4 rounds.",
      "One purse weighs 14 lbs more than [your Strength] can lift.",
    ]);
  });

  test.each(SAVES)("the spreadsheet is the same as %s", async (_, save) => {
    const csv = sample("wfrp2-spreadsheet.csv");
    const rows = papa
      .parse(decode(csv), { delimiter: ";", skipEmptyLines: "greedy" })
      .data.slice(1)
      .map((cells) => cells.map((cell) => cell.trim()));
    rows[0][4] = "Description";
    expect((await read(wfrp2, save(rows))).spells).toEqual((await read(wfrp2, csv)).spells);
  });
});

describe.each(
  [
    [
      wyrd,
      "Rite|Type|Forms|Prop",
      "Ash Veil|Civilian Formula|Power 2, Area (1)|None",
      {
        kind: "civilian-formula",
        forms: [
          { name: "Power", rating: 2 },
          { name: "Area", rating: 1 },
        ],
      },
    ],
    [
      reagents,
      "Spell|School|Reagent 1|Reagent 2|Cost",
      "Ash Veil|Kiln|Red clay|Soot|1,000 GC",
      { college: "Kiln", reagents: ["Red clay", "Soot"], price: 1000 },
    ],
    [
      magicDice,
      "Name|Lvl|Concentration|Description",
      "Ash Veil|2nd|Yes|[sum]*[dice] ft, or [sum]*[dice]² ft.",
      { level: 2, maintained: true, effect: "[sum]*[dice] ft, or [sum]*[dice]² ft." },
    ],
    [battleMagic, "Spell Name|Power|Duration", "Ash Veil|2|Lasts one turn", { cost: 2, duration: "lasts-1-turn" }],
  ].map(([rules, ...rest]) => [rules.id, rules, ...rest]),
)("%s", (_, rules, header, row, fields) => {
  test.each(SAVES)("reads %s", async (_, save) => {
    const { spells, warnings } = await read(rules, save([header.split("|"), row.split("|")]));
    expect([spells, warnings]).toEqual([[{ name: "Ash Veil", ...fields }], []]);
  });
});

test.each(
  ["é", "Héloïse’s “veil”", "[sum]×2", "[dice]²", "96–00", `${"plain ".repeat(20_000)}é`].map((text) => [
    text.slice(-20),
    text,
  ]),
)("decodes %s", (_, text) => {
  for (const encoding of ["windows-1252", "utf-8", "utf-16"]) expect(decode(iconv.encode(text, encoding))).toBe(text);
  expect(decode(iconv.encode(text, "utf-16be", { addBOM: true }))).toBe(text);
});

describe("Markdown", () => {
  test("reads each table, and reports one that is no list of spells", async () => {
    const text = lines(
      "# Fire",
      "",
      table([
        ["Spell", "CN", "Time"],
        ["[Spark](#spark)", 4, "Half"],
      ]),
      "",
      "# Prices",
      "",
      table([
        ["Item", "Shillings"],
        ["Key", 2],
      ]),
      "",
      table([
        ["", "", "", ""],
        ["Full action", "**Fog**", 11, "It rolls in.<br>Salt &amp; smoke."],
      ]),
    );
    const result = await read(wfrp2, text);
    expect(result.spells).toEqual([
      { name: "Spark", castingNumber: 4, castingTime: { halfActions: 1 } },
      { name: "Fog", castingNumber: 11, castingTime: { halfActions: 2 }, description: "It rolls in.\nSalt & smoke." },
    ]);
    expect(said(result)).toContain("!9: This table of 1 row has no Name or Casting number column.");
  });

  test("keeps what runs past the header", async () => {
    const result = await read(
      magicDice,
      table([
        ["Name", "Effect"],
        ["Fork", "Left | right"],
      ]),
    );
    expect(result.spells[0].effect).toBe("Left\nright");
    expect(said(result)).toEqual(['3: The row runs past the header, with "right". It is kept in the effect.']);
  });

  test("reads bold names, with their labels and later lines", async () => {
    const result = await read(
      magicDice,
      lines(
        "**First circle**",
        "",
        "1. **Latch:** Opens [dice] locks.",
        "2. **Hush** (level 2, maintained) – No sound.",
        "   **R:** touch",
        "3. Mend: not in bold.",
        "",
        "**Drift**",
        "*Level: 3*",
        "",
        "You float.",
      ),
    );
    expect(result.spells).toEqual([
      { name: "Latch", level: 1, effect: "Opens [dice] locks." },
      { name: "Hush", level: 2, maintained: true, effect: "No sound.\nR: touch" },
      { name: "Drift", level: 3, effect: "You float." },
    ]);
    expect(said(result)).toEqual([
      '!1: "First circle" has no text, so it was taken for a title.',
      '!6: "Mend: not in bold." does not begin with a name in bold.',
    ]);
  });

  test("reads a blog's list, however each name is marked", async () => {
    const result = await read(
      magicDice,
      lines(
        "**Perk:** You smell of rain.",
        "",
        "**1. Latch**",
        "R: 50' T: door D: 0",
        "**Save** negates.",
        "",
        "2\\. **Slick (cantrip)**",
        "R: touch",
        "",
        "3. Wall",
        "R: 10'",
        "It has <sum> HP.",
        "## Others",
        "- **Shield**: Blocks.",
        "- **Target**: Marks a foe.",
        "## Fog",
        "It rolls in.",
        "## Dooms",
        "**First** - You vanish.",
      ),
    );
    expect(result.spells).toEqual([
      { name: "Latch", level: 1, effect: "R: 50' T: door D: 0\nSave negates." },
      { name: "Slick", level: 1, cantrip: true, effect: "R: touch" },
      { name: "Wall", level: 1, effect: "R: 10'\nIt has <sum> HP." },
      { name: "Shield", level: 1, effect: "Blocks." },
      { name: "Target", level: 1, effect: "Marks a foe." },
    ]);
    expect(said(result)).toEqual([
      `!1: "Perk: You smell of rain." is not under a spell's name.`,
      '!17: "It rolls in." does not begin with a name in bold.',
      '!18: The list under "Dooms" is not taken for spells.',
    ]);
  });

  test("reads plain names above their stats", async () => {
    const text = lines("Spark", "CN: 4", "Ingredient: A St. Elmo medal (+1)", "Hot, and brief.", "", "Fog", "CN: 9");
    expect((await read(wfrp2, text)).spells).toMatchObject([
      { name: "Spark", ingredient: { name: "A St. Elmo medal", bonus: 1 }, description: "Hot, and brief." },
      { name: "Fog", castingNumber: 9 },
    ]);
  });

  test("loses no spell that is marked unlike the headings around it", async () => {
    const headed = ["1. Spark", "2 - Fog", "3) Hail", "4: Mist"].flatMap((name) => [`### ${name}`, "CN: 4"]);
    const result = await read(wfrp2, lines(...headed, "## Rime", "CN: 5", "## Ice", "**Frost** (CN 8): Cold."));
    expect(namesOf(result)).toEqual(["Spark", "Fog", "Hail", "Mist", "Rime"]);
    expect(said(result)).toContain(`!12: "Frost (CN 8): Cold." is not under a spell's heading.`);
  });

  test("says when a lone heading is kept in the spell above it", async () => {
    const result = await read(wfrp2, lines("## Spark", "CN: 4", "## Fog", "CN: 5", "### 3. Hail", "It falls."));
    expect(said(result)).toContain('5: The heading "3. Hail" is kept in the text of the spell above it.');
  });

  test("reads headings as names", async () => {
    const result = await read(
      wfrp2,
      lines(
        "# Ours",
        "### Spark",
        "**Casting Number:** 4",
        "**Casting Time:** Half action",
        "",
        "It burns.",
        "### Fog",
        "CN: 9; Time: 1 hour",
      ),
    );
    expect(result.spells).toEqual([
      { name: "Spark", castingNumber: 4, castingTime: { halfActions: 1 }, description: "It burns." },
      { name: "Fog", castingNumber: 9, castingTime: { minutes: 60 } },
    ]);
  });
});

describe("Foundry", () => {
  const spell = (name, more = {}) => ({
    name,
    type: "spell",
    system: { cn: { value: 5 }, time: { value: "Half Action" }, ...more },
  });

  test.each([
    [true, 55],
    [false, null],
  ])("reads Channelling from a sheet's own list of skills, when trained is %s", async (trained, channelling) => {
    const system = { wp: 45, mag: 2, skills: [{ name: "Channelling", trained, advances: 10 }] };
    const { casters } = await read(wfrp2, JSON.stringify({ name: "Odile", system, items: [] }));
    expect(casters).toMatchObject([{ channelling }]);
  });

  test("follows a pack's deletions, and reports what is no spell", async () => {
    const documents = [
      { ...spell("Spark"), _id: "a" },
      { ...spell("Fog"), _id: "b" },
      { $$deleted: true, _id: "a" },
      { name: "Axe", type: "weapon", system: { damage: 1 } },
    ];
    const result = await read(wfrp2, lines(...documents.map((one) => JSON.stringify(one)), '{"name": "Cut sho'));
    expect(namesOf(result)).toEqual(["Fog"]);
    expect(said(result)).toEqual([
      "1: Line 3 deletes this one, which has the same _id.",
      '!4: Its type is "weapon", not "spell".',
      "!5: This line is not valid JSON.",
    ]);
  });

  test("turns HTML and links into plain text", async () => {
    const description = {
      value: "<h2>Heat</h2><p>As @UUID[Item.x]{Spark},&nbsp;but <b>hotter</b>.</p><script>1</script>",
    };
    const { spells } = await read(wfrp2, JSON.stringify(spell("Blaze", { description, range: { value: "48" } })));
    expect(spells[0].description).toBe("Heat\n\nAs Spark, but hotter.\nRange: 48");
  });

  test.each([
    { characteristics: { primary: { wp: { initial: 35, advances: 10 } }, secondary: { magic: { initial: 2 } } } },
    {
      characteristics: { wp: { initial: 30, talents: 5, career: 25, advances: 10 } },
      secondary: { magic: { initial: 0, career: 3, advances: 2 } },
    },
    { profile: { main: { wil: { base: 40, advance: 5, value: 0 } }, secondary: { mag: { base: 0, value: 2 } } } },
  ])("reads an actor (%#)", async (system) => {
    const items = [spell("Spark"), { name: "Channelling", type: "skill" }, { name: "Dark Magic", type: "talent" }];
    const { casters, spells, warnings } = await read(
      wfrp2,
      JSON.stringify({ name: "Odile", type: "character", system, items }),
    );
    expect(casters).toMatchObject([
      { name: "Odile", magic: 2, willPower: 45, channelling: 45, talents: ["dark-magic"], spells },
    ]);
    expect([spells.length, warnings]).toEqual([1, []]);
  });

  test("keeps the spells of an actor who has no Magic", async () => {
    const result = await read(wfrp2, JSON.stringify({ name: "Odile", system: {}, items: [spell("Spark")] }));
    expect([namesOf(result), said(result)]).toEqual([
      ["Spark"],
      ["!1: Only this character's spells are read. It has no Magic characteristic."],
    ]);
  });
});

const cellAt = (column, row) => `<row r="${row}"><c r="${column}${row}"><v>1</v></c></row>`;
const ALIASES = Array.from({ length: 30 }, (_, n) => `- &a${n} [${Array(9).fill(n ? `*a${n - 1}` : 0)}]`);

test.each([
  ["it is empty", () => " \n"],
  ["It holds no spells", () => "Name,CN\n"],
  ["limit of 20 MB", () => new Uint8Array(MOST_IMPORT_MEGABYTES * 2 ** 20 + 1)],
  ["limit of 50000 rows", () => "a,1\n".repeat(50_001)],
  ["limit of 50000 rows", () => workbook({ Far: cellAt("A", 1_000_000) })],
  ["limit of 200 columns", () => workbook({ Wide: cellAt("XFD", 1) })],
  ["unpacks to more than", () => workbook({ Padded: " ".repeat(64 * 2 ** 20) })],
  ["aliases expand past", () => lines("spells:", ...ALIASES), "spells.yaml"],
  ["it is damaged", () => workbook({ Spells: [] }).slice(0, 100)],
  ["neither text nor", () => Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0, 0)],
  ["does not end with one", () => 'Name,CN\nSpark,4\n"Fog,5\nRain,6'],
  ["not valid YAML or JSON", () => '[{ "name": "Spark",'],
  ['This file is for "wyrd", not "wfrp2"', () => "rules: wyrd\nspells: []"],
])("refuses a file: %s", async (message, content, fileName?) => {
  expect(await importSpells(wfrp2, content(), { fileName })).toMatchObject({
    status: "refused",
    message: expect.stringContaining(message),
  });
});
