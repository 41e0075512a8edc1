import { expect } from "vitest";
import { wyrd } from "../../../src/rules/wyrd/index.ts";
import { conformance } from "../../conformance.ts";
import { track } from "./party.ts";

const [rue, tobias, marit] = wyrd.starter.setup.casters;

const sumOf = ({ state }, amount) => state.casters.reduce((sum, caster) => sum + amount(caster), 0);
const propsOf = (table) => sumOf(table, ({ props }) => props.reduce((sum, { count }) => sum + count, 0));
const spellsOf = (table) => sumOf(table, ({ active }) => active.length);
const woundsOf = (table) => sumOf(table, ({ wounds }) => wounds.length);

conformance(wyrd, {
  openings: [
    { houseRules: { checkDice: 1, checkSides: 20, usualDifficulty: 9, formsCount: "once" } },
    {
      houseRules: { formulaInCombat: "refused" },
      setup: { scene: "combat", casters: [{ ...rue, ...track("ss..") }, { ...tobias, ...track("s.s.") }, marit] },
    },
    {
      setup: {
        casters: [
          { ...rue, ...track("ssss"), newWound: 1 },
          { ...tobias, ...track("swsp") },
          { ...marit, wizard: true, resilience: 10 },
        ],
      },
    },
  ],
  conserves({ before, after, command, entry }) {
    const count = (...types) => entry.events.filter(({ type }) => types.includes(type)).length;
    const caster = before.state.casters.find(({ name }) => name === command.caster);
    const takesProp = command.type === "cast" && "prop" in caster.spells.find(({ name }) => name === command.spell);
    expect(propsOf(after)).toBe(propsOf(before) + Number(command.type === "gain-prop") - Number(takesProp));
    expect(spellsOf(after)).toBe(spellsOf(before) + count("cast") - count("ended", "released"));
    const added = entry.events.filter(({ type, slot }) => type === "wound-placed" && !caster.wounds.includes(slot));
    expect(woundsOf(after)).toBe(woundsOf(before) + added.length - Number(command.type === "heal"));

    // No sustained spell ever moves, and each state is already written as its schema would write it.
    after.state.casters.forEach(({ active }, index) => {
      for (const { name, slot } of active) {
        const earlier = before.state.casters[index].active.find((spell) => spell.name === name);
        if (earlier?.slot) expect(slot).toBe(earlier.slot);
      }
    });
    expect(JSON.stringify(wyrd.schemas.state.parse(after.state))).toBe(JSON.stringify(after.state));
  },
});
