import { exportSpells } from "spellwright/import";
import { workbook } from "../scripts/workbook.js";

export const SPELLS = 10_000;

const HEADER = ["Spell", "CN", "Casting Time", "Ingredient", "Description"];

const spells = Array.from({ length: SPELLS }, (_, index) => ({
  name: `Spell ${index}`,
  castingNumber: 3 + (index % 30),
  castingTime: { halfActions: 2 },
  ingredient: { name: `Key ${index}`, bonus: 2 },
  description: `Step into bare ground, and rise from other bare ground that you can see within ${index} yards.`,
}));

const rows = spells.map(({ name, castingNumber, ingredient, description }) => [
  name,
  castingNumber,
  "Full Action",
  `${ingredient.name} (+2)`,
  description,
]);

const items = rows.map(([name, cn, time, ingredient, description], index) => ({
  _id: `${index}`,
  name,
  type: "spell",
  system: {
    cn: { value: cn },
    time: { value: time },
    ingredient: { value: ingredient },
    description: { value: `<p>${description}</p>` },
  },
}));

/** The same wfrp2 spells in each format. */
export const LISTS = {
  csv: (rules) => exportSpells(rules, spells, "csv"),
  xlsx: () => workbook({ Spells: [HEADER, ...rows] }),
  yaml: (rules) => exportSpells(rules, spells, "yaml"),
  json: (rules) => exportSpells(rules, spells, "json"),
  table: () =>
    [HEADER, HEADER.map(() => "---"), ...rows.map(([name, ...cells]) => [`**${name}**`, ...cells])]
      .map((cells) => `| ${cells.join(" | ")} |`)
      .join("\n"),
  "bold names": () =>
    rows
      .map(([name, cn, time, ingredient, text]) => `- **${name}** (CN ${cn}, ${time}, ${ingredient}): ${text}`)
      .join("\n"),
  items: () => JSON.stringify(items, null, 2),
  pack: () => items.map((item) => JSON.stringify(item)).join("\n"),
};
