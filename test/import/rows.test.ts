import { expect, test } from "vitest";
import { workbook } from "../../scripts/workbook.js";
import { importSpells } from "../../src/import/index.ts";
import { battleMagic } from "../../src/rules/battle-magic/index.ts";
import { magicDice } from "../../src/rules/magic-dice/index.ts";
import { reagents } from "../../src/rules/reagents/index.ts";
import { wfrp2 } from "../../src/rules/wfrp2/index.ts";
import { lines, namesOf, read, said } from "./importing.ts";

test("a row that cannot be read is reported with its line, and the rest import", async () => {
  const result = await read(
    wfrp2,
    lines(
      "Name,CN,Time,Notes",
      'Spark,4,Half,"Two',
      'lines"',
      "",
      "Fog,lots,Half,",
      ",5,Half,",
      "Rain,10-Jan,Half,",
      "Hail,6,Half,",
    ),
  );
  expect(namesOf(result)).toEqual(["Spark", "Hail"]);
  expect(said(result)).toEqual([
    '!5: Casting number "lots": It must be a whole number from 1 to 200.',
    "!6: Name is empty.",
    expect.stringContaining('!7: Casting number "10-Jan": It is a date'),
  ]);
});

test("an odd optional cell costs no row, and is not lost", async () => {
  const result = await read(
    wfrp2,
    lines("Name,CN,Ingredient,Lore", "Spark,4,A match,Fire", "Fog,5,None,-", "Rain,6,A cloud (+7),"),
  );
  expect(result.spells.map(({ ingredient, description }) => [ingredient, description])).toEqual([
    [undefined, "Ingredient: A match\nLore: Fire"],
    [undefined, undefined],
    [undefined, "Ingredient: A cloud (+7)"],
  ]);
  expect(said(result)).toEqual([
    'all: The column "Lore" is kept in the description.',
    "all: There is no Casting time column. The GM will say how many half actions a cast takes.",
    expect.stringMatching(/^2: Ingredient "A match": It needs a bonus.* kept in the description/),
    expect.stringMatching(/^4: Ingredient "A cloud \(\+7\)": bonus: Must be a whole number from 1 to 3/),
  ]);
});

test("titles and headers inside a list are not spells", async () => {
  const result = await read(
    magicDice,
    lines("Name,Level", "Petty magic,", "Spark,1", "Name,Level", "Fog,2", "", "Level,Spell", "3,Rain"),
  );
  expect(result.spells.map(({ name, level }) => `${name} ${level}`)).toEqual(["Spark 1", "Fog 2", "Rain 3"]);
  expect(said(result)).toEqual(['!2: "Petty magic" is alone in its row, so it was taken for a title.']);
});

test("a row of totals is no spell, and a workbook's error is no empty cell", async () => {
  const text = (address, words) => `<c r="${address}" t="str"><v>${words}</v></c>`;
  const rows = [
    [text("A1", "Name"), text("B1", "Level")],
    [text("A2", "Spark"), '<c r="B2" t="e"><v>#REF!</v></c>'],
    [text("A3", "Total"), '<c r="B3"><v>6</v></c>'],
  ].map((cells, at) => `<row r="${at + 1}">${cells.join("")}</row>`);
  const result = await read(magicDice, workbook({ Ours: rows.join("") }));
  expect(namesOf(result)).toEqual(["Spark"]);
  expect(said(result)).toEqual([
    expect.stringContaining('Ours 2: Level "#REF!": It must be a whole number'),
    '!Ours 3: "Total" has only figures beside it, so it was taken for a sum of the rows.',
  ]);
});

test("a name that comes twice loses neither spell, on any sheet", async () => {
  const header = ["Name", "Cost"];
  const result = await read(
    battleMagic,
    workbook({ Fire: [header, ["Bolt", "1"], ["Bolt", "1"]], Ice: [header, ["bolt", "2"], ["Bolt 2", "3"]] }),
  );
  expect(namesOf(result)).toEqual(["Bolt", "bolt 3", "Bolt 2"]);
  expect(said(result)).toEqual([
    '!Fire 3: It repeats row 2 of "Fire".',
    'Ice 2: A different spell has this name at row 2 of "Fire", so this one is called "bolt 3".',
  ]);
});

test("columns that cannot be placed are asked about, and can then be placed", async () => {
  const text = lines("Zauber;Wert;Seite", "Funke;4;12");
  expect(await importSpells(wfrp2, text)).toMatchObject({
    code: "column-missing",
    line: 1,
    message: 'There is no Name or Casting number column among "Zauber", "Wert" and "Seite".',
    headings: [{ heading: "Zauber", sample: "Funke", column: null }, { heading: "Wert" }, { heading: "Seite" }],
  });
  const result = await read(wfrp2, text, { placings: { zauber: "name", "#2": "castingNumber", Seite: null } });
  expect(result.spells).toEqual([{ name: "Funke", castingNumber: 4, castingTime: { text: "an unknown time" } }]);
  expect(said(result)).toContain('all: The column "Seite" is left out.');
  expect((await importSpells(wfrp2, text, { placings: { Wert: "castingNumbr" } })).message).toContain(
    'Did you mean "castingNumber"?',
  );
  for (const heading of ["Wertt", "#4"]) {
    expect(await importSpells(wfrp2, text, { placings: { [heading]: "CN" } })).toMatchObject({
      code: "bad-placing",
      message: expect.stringContaining(`The file has no heading "${heading}".`),
    });
  }
});

test("cells with no header are placed from their content", async () => {
  const { spells } = await read(
    magicDice,
    lines('Hush\t3\t"Shh" is all, for [sum] rounds.', "Latch\t1\tOpens a lock."),
  );
  expect(spells).toEqual([
    { name: "Hush", level: 3, effect: '"Shh" is all, for [sum] rounds.' },
    { name: "Latch", level: 1, effect: "Opens a lock." },
  ]);
});

test("an ambiguous number is named, and not guessed", async () => {
  const result = await read(reagents, lines("Name;Reagents;Price", "Glaze;2 × Clay;1.000"));
  expect(result.spells).toEqual([{ name: "Glaze", reagents: ["Clay", "Clay"], description: "Price: 1.000" }]);
  expect(said(result)[0]).toContain('2: Price "1.000": It could be 1 or 1000.');
});

test("a spell may be free, and one of three reagents is told the rule", async () => {
  const result = await read(reagents, lines("Name;Reagents;Price", "Glaze;Clay;Free", "Flood;Peat, Leech, Reed;5"));
  expect(result.spells).toEqual([{ name: "Glaze", reagents: ["Clay"], price: 0 }]);
  expect(said(result)[0]).toContain("A spell takes one reagent or two (RG8).");
});

test("our own format names the line of a wrong key", async () => {
  const result = await read(
    battleMagic,
    lines(
      "rules: battle-magic",
      "spells:",
      "  - { name: Bolt, cost: 1 }",
      "  - name: Wall",
      "    cost: 2",
      "    wort: 3",
    ),
  );
  expect([namesOf(result), said(result)]).toEqual([["Bolt"], ['!6: wort: Is not a known key. Did you mean "worth"?']]);
  expect(namesOf(await read(battleMagic, "- name: Bolt\n  cost: 1"))).toEqual(["Bolt"]);
});
