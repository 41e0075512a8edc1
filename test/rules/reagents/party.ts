import { reagents } from "../../../src/rules/reagents/index.ts";
import { tableOf } from "../../play.ts";

export const spells = [
  { name: "Spark", reagents: ["Salt"], price: 10 },
  { name: "Storm", reagents: ["Salt", "Amber"], price: 20 },
  { name: "Twin", reagents: ["Salt", "Salt"], price: 30 },
  { name: "Ward", reagents: ["Amber"], price: 40, ignoresControlZones: true },
];

export const colleges = [
  {
    name: "Sky",
    reagents: [
      { name: "Salt", price: 5 },
      { name: "Amber", price: 15 },
    ],
    spells: [
      ...spells,
      { name: "Gale", reagents: ["Amber"], price: 60 },
      { name: "Mist", reagents: ["Salt"], price: 30 },
    ],
  },
  { name: "Stone", reagents: [{ name: "Flint", price: 1 }], spells: [{ name: "Wall", reagents: ["Flint"], price: 1 }] },
];

export const pouch = (counts) => Object.entries(counts).map(([name, count]) => ({ name, count }));
export const sword = [{ name: "sword" }];

/** A table with one mage, Ada, and her companion Bo. */
export function adaWith(traits = {}, { houseRules = {}, others = [], ...scene } = {}) {
  const ada = { name: "Ada", college: "Sky", intelligence: 9, spells, reagents: pouch({ Amber: 1, Salt: 2 }) };
  const setup = { casters: [{ ...ada, ...traits }, ...others], companions: [{ name: "Bo" }], colleges, ...scene };
  return tableOf(reagents, setup, houseRules);
}

export const adaOf = (table) => table.state.casters[0];
export const ada = (type, fields = {}) => ({ type, caster: "Ada", ...fields });
export const cast = (spell) => ada("cast", { spell });
export const warp = (spell) => ada("cast", { spell, warp: true });
export const nextTurn = { type: "next-turn" };
