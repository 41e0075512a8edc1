import { wfrp2 } from "../../../src/rules/wfrp2/index.ts";
import { tableOf } from "../../play.ts";

const spells = [
  { name: "Spark", castingNumber: 8, castingTime: { halfActions: 1 } },
  { name: "Gate", castingNumber: 14, castingTime: { halfActions: 2 }, ingredient: { name: "An iron key", bonus: 2 } },
  { name: "Vigil", castingNumber: 5, castingTime: { minutes: 1 } },
  { name: "Litany", castingNumber: 5, castingTime: { text: "A while" } },
];

/** A table with one caster, Ada. */
export function adaWith(traits = {}, { combat = false, houseRules = {} } = {}) {
  const ada = { name: "Ada", magic: 3, willPower: 40, channelling: 50, spells, ...traits };
  return tableOf(
    wfrp2,
    { combat, casters: [{ ingredients: [{ name: "An iron key", count: 1 }], ...ada }] },
    houseRules,
  );
}

export const adaOf = (table) => table.state.casters[0];
export const ada = (type, fields = {}) => ({ type, caster: "Ada", ...fields });
export const cast = (spell, dice, fields = {}) => ada("cast", { spell, dice, ...fields });
