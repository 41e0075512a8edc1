import { expect } from "vitest";
import { reagents } from "../../../src/rules/reagents/index.ts";
import { conformance } from "../../conformance.ts";

const { setup } = reagents.starter;
const [ilse, tobren] = setup.casters;

const warpDie = [
  { from: 1, to: 2, result: "nothing" },
  { from: 3, to: 4, result: "party-wounded", wounds: 2 },
  { from: 5, to: 5, result: "turn-lost" },
  { from: 6, to: 6, result: "destroyed" },
];
const desperate = [
  { ...ilse, intelligence: 4, wounds: 12, fatePoints: 5, reagents: [] },
  { ...tobren, intelligence: 3, wounds: 9, fatePoints: 0, monster: true, reagents: [{ name: "Newt skin", count: 1 }] },
];

const sumOf = (items, amount) => items.reduce((sum, item) => sum + amount(item), 0);
const stockOf = ({ state }) => sumOf(state.casters, (mage) => sumOf(mage.reagents, ({ count }) => count));
const totalOf = ({ state }, key) => sumOf([...state.casters, ...state.companions], (member) => member[key] ?? 0);

function priceOf({ colleges }, { type, spell, reagent }) {
  const wares = colleges.flatMap((college) => ({ learn: college.spells, buy: college.reagents })[type] ?? []);
  return wares.find(({ name }) => name === (spell ?? reagent))?.price ?? 0;
}

/** The reagents of a settled cast that were in the pouch, if the rules take them. */
function spentBy({ casters }, events) {
  const settled = events.find(({ type }) => type === "cast" || type === "failed");
  const mage = casters.find(({ name }) => name === settled?.caster);
  if (!mage || (settled.type === "failed" && !mage.losesReagents)) return 0;
  const needed = mage.spells.find(({ name }) => name === settled.spell).reagents;
  return sumOf(mage.reagents, ({ name, count }) => Math.min(count, needed.filter((one) => one === name).length));
}

conformance(reagents, {
  openings: [
    { setup: { ...setup, place: "camp", casters: [{ ...ilse, crowns: 900, carryTrainings: 8 }, tobren] } },
    { setup: { ...setup, combat: true, casters: desperate } },
    { setup: { casters: desperate }, houseRules: { twelveFails: true, checkAfterWarp: true, warpDie } },
  ],
  conserves({ before, after, command, entry }) {
    const change = (key) => totalOf(after, key) - totalOf(before, key);
    const gained = { buy: 1, discard: -1, "new-mage": 4 }[command.type] ?? 0;
    expect(stockOf(after)).toBe(stockOf(before) + gained - spentBy(before.state, entry.events));
    const found = command.type === "spend-crowns" ? -command.crowns : (command.crowns ?? 0);
    expect(change("crowns")).toBe(found - priceOf(before.state, command));
    expect(change("fatePoints")).toBe(command.type === "spend-fate" ? -1 : (command.fatePoints ?? 0));
    const mayChangeWounds =
      "member" in command || command.type === "new-mage" || entry.rolls.some(({ label }) => label === "Warp die");
    if (!mayChangeWounds) expect(change("wounds")).toBe(0);
  },
});
