import { wyrd } from "../../../src/rules/wyrd/index.ts";
import { tableOf } from "../../play.ts";

export const forms = (ratings) => Object.entries(ratings).map(([name, rating]) => ({ name, rating }));

const spells = [
  { name: "Spark", kind: "combat-rite" },
  { name: "Shield", kind: "combat-rite", forms: forms({ Power: 1, Reinforced: 1 }) },
  { name: "Hush", kind: "combat-rite", prop: "mint tablet" },
  { name: "Mend", kind: "civilian-formula" },
];

/** A table with one wizard, Ada. */
export function adaWith(traits = {}, { scene = "no-pressure", houseRules = {} } = {}) {
  const ada = { name: "Ada", wyrd: 1, spells, props: [{ name: "mint tablet", count: 1 }], ...traits };
  return tableOf(wyrd, { scene, casters: [ada] }, houseRules);
}

/** Ada's traits for a track such as "sw.p": a spell, a wound, a free slot, and a wound that spells pushed there. */
export function track(marks) {
  const slotsOf = (kinds) => [1, 2, 3, 4].filter((slot) => kinds.includes(marks[slot - 1]));
  return {
    wounds: slotsOf("wp"),
    pushed: marks.endsWith("p"),
    active: slotsOf("s").map((slot) => ({ name: `S${slot}`, forms: [], hold: "sustained", slot })),
  };
}

export const adaOf = (table) => table.view("gm").casters[0];

export function marksOf(table) {
  const { track, pushed } = adaOf(table);
  return track.map((entry, at) => (at === 3 && pushed ? "p" : (entry?.kind[0] ?? "."))).join("");
}

export const holdsOf = (table) => Object.fromEntries(adaOf(table).active.map(({ name, hold }) => [name, hold]));
export const ada = (type, fields = {}) => ({ type, caster: "Ada", ...fields });
export const cast = (spell, fields = {}) => ada("cast", { spell, ...fields });
export const longReach = { name: "Long Reach", bonusForms: forms({ Range: 1 }) };
