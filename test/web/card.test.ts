import { expect, test, vi } from "vitest";
import d20 from "../../examples/d20/index.ts";
import usageDie from "../../examples/usage-die/index.js";
import { LARGE_SETUPS } from "../../scripts/large-setups.js";
import { catalogue } from "../../src/rules/catalogue.ts";
import { figuresOf } from "../../src/web/card/figures.ts";
import { loadCard } from "../../src/web/screens/card-layout.ts";
import { tableOf } from "../play.ts";

/** The first rows of Ada's card, and the size of all the states that were weighed for them. */
async function firstRows(rules, spells) {
  let weighed = 0;
  const apply = (state, ...rest) => {
    weighed += JSON.stringify(state).length;
    return rules.apply(state, ...rest);
  };
  const { state, options } = tableOf(rules, LARGE_SETUPS[rules.id](spells));
  const layout = (await loadCard(rules.id))(state, "Ada", options, rules);
  const card = figuresOf({ rules: { ...rules, apply }, state, options }, "Ada", layout, {});
  return { rows: card.rows(0, 2), weighed };
}

test.each(catalogue.filter(({ id }) => id !== "battle-magic"))(
  "$id: a row of the card takes the same work, however many other spells there are",
  async ({ load }) => {
    const [few, many] = [await firstRows(await load(), 2), await firstRows(await load(), 100)];
    expect(few.rows[1].cells[0][0]).toMatch(/\d/);
    expect(many).toEqual(few);
  },
);

/** The whole card of a table's first caster. */
async function cardOf(id, setup, aims = {}, change = (layout) => layout) {
  const { rules, state, options } = tableOf(await catalogue.find((one) => one.id === id).load(), setup);
  const [name] = rules.players(state);
  const layout = change((await loadCard(id))(state, name, options, rules));
  const { frame, rows } = figuresOf({ rules, state, options }, name, layout, rules.adviser.aims.parse(aims));
  return { ...frame, rows: rows(0, Infinity) };
}

const ada = (caster) => ({ casters: [{ name: "Ada", ...caster }] });

test("seven dice have a column when they are advised, and so do extra dice alone", async () => {
  const caster = { level: 9, spells: [{ name: "Blast" }] };
  const { columns, rows } = await cardOf("magic-dice", ada(caster), { need: 16, worth: 12 });
  expect(columns).toHaveLength(9);
  expect(rows[0].verdict.best).toBe("7 dice");
  expect(rows[0].cells[columns.indexOf("7 dice")]).toEqual(["24.50", "3.50 spent"]);
  const lent = await cardOf("magic-dice", ada({ ...caster, conditions: [{ name: "Ley line", extraDice: 1 }] }));
  expect([lent.rows[0].verdict, lent.columns[0], lent.rows[0].cells[0][0]]).toEqual([
    undefined,
    "Extra dice alone",
    "3.50",
  ]);
});

test("one reagent of two has a column, if any spell needs two", async () => {
  const { columns, rows } = await cardOf("reagents");
  expect(columns).toEqual(["With reagents", "With one of two", "With none"]);
  expect(rows[0].cells[1]).toEqual([]);
  // A check at Intelligence 9 passes on 9 faces of 12, and each missing reagent takes one.
  expect(rows[2].cells).toEqual([["75.0%"], ["75.0%", "2.1% death"], ["56.3%", "3.6% death"]]);
  expect((await cardOf("reagents", LARGE_SETUPS.reagents(2))).columns).toEqual(["With reagents", "With none"]);
});

test("each way to sustain a spell says where it lands, and the goal has the aims of every spell", async () => {
  const { columns, rows, goal } = await cardOf("wyrd");
  expect(columns.slice(2, 5)).toEqual(["Sustained", "In haste, sustained", "Sustained, one more Form"]);
  expect(rows[1].cells.slice(2, 5)).toEqual([
    ["83.3%", "level 1"],
    ["64.4%", "level 1"],
    ["83.3%", "level 2, -1 and Disadvantage"],
  ]);
  expect(goal.aims).toContain("coma");
  expect(goal.summary).toMatch(/Restricted\. Cost of a coma: 50\.$/);
});

test.each([
  ["wfrp2", { magic: 2, channelling: 50 }, {}],
  ["magic-dice", { level: 3 }, { need: 7, hits: 1 }],
])("%s: spells of one kind have the figures that each has alone", async (id, caster, aims) => {
  const { spells } = (await catalogue.find((one) => one.id === id).load()).starter;
  const apart = (layout) => ({ ...layout, spells: layout.spells.map(({ kind: _, ...spell }) => spell) });
  const { rows } = await cardOf(id, ada({ ...caster, spells }), aims);
  expect(new Set(rows.map(({ kind }) => kind)).size).toBeLessThan(rows.length);
  expect(rows).toMatchObject((await cardOf(id, ada({ ...caster, spells }), aims, apart)).rows);
});

const spellsOf = (count, fields) =>
  Array.from({ length: count }, (_, place) => ({ name: `Spell ${place}`, ...fields(place) }));
const d20Caster = (count) => ({ bonus: 3, spells: spellsOf(count, (place) => ({ dc: 5 + (place % 15) })) });
const dieCaster = (count) => ({ fullDie: 8, spells: spellsOf(count, (place) => ({ difficulty: 2 + (place % 5) })) });

/** Every row of Ada's card, and how much JSON was written for it. Each is weighed as the layout says, or else whole. */
async function homeMadeCard(rules, caster, isWhole = false) {
  const { state, options } = tableOf(rules, { casters: ["Ada", "Bo"].map((name) => ({ name, ...caster })) });
  const stringify = vi.spyOn(JSON, "stringify");
  const layout = (await loadCard(rules.id))(state, "Ada", options, rules);
  const inWhole = ({ label, command }) => ({ label, command, setup: () => state });
  const whole = { ...layout, columns: layout.columns.map(inWhole), advice: inWhole(layout.advice) };
  const rows = figuresOf({ rules, state, options }, "Ada", isWhole ? whole : layout, {}).rows(0, Infinity);
  const weighed = stringify.mock.results.reduce((sum, { value = "" }) => sum + value.length, 0);
  stringify.mockRestore();
  return { rows, weighed };
}

const marking = (state, command, ...rest) => {
  const step = d20.apply(state, command, ...rest);
  const harder = (spell) => (spell.name === command.spell ? { ...spell, dc: spell.dc + 1 } : spell);
  const casters = step.state?.casters.map((one) => ({ ...one, spells: one.spells.map(harder) }));
  return casters ? { ...step, state: { casters } } : step;
};

function twice(state, command, options) {
  const once = d20.forecast(state, command, options);
  return (
    once && {
      ...once,
      plan: [...once.plan, { repeats: false, command: ({ casters }) => (casters[0].lost[0] ? null : command) }],
    }
  );
}

test.each([
  ["d20", d20, d20Caster],
  ["usage-die", usageDie, dieCaster],
  ["no spellbook", { ...d20, spellbook: undefined }, d20Caster],
  ["spells that change", { ...d20, apply: marking, forecast: twice }, d20Caster],
])(
  "%s: a home-made card takes twice the work for twice the spells, and has the same figures",
  async (_, rules, casterOf) => {
    const [few, many] = [await homeMadeCard(rules, casterOf(60)), await homeMadeCard(rules, casterOf(120))];
    expect(many.weighed / few.weighed).toBeLessThan(2.1);
    expect(few.rows[59].cells[0][0]).toMatch(/\d/);
    expect(few.rows).toEqual((await homeMadeCard(rules, casterOf(60), true)).rows);
  },
);

/** One spell is easier for whoever knows the first. */
function helped(state, command, ...rest) {
  const isHelped = command.spell === "Spell 7" && state.casters[0].spells.some(({ name }) => name === "Spell 0");
  return d20.apply(state, isHelped ? { ...command, modifier: 2 } : command, ...rest);
}

const forScholars = (state, ...rest) => (state.casters[0].spells.length > 9 ? d20.forecast(state, ...rest) : null);
const lacksFirst = ({ casters }) => casters[0].spells[0]?.name !== "Spell 0";

test.each([
  ["reads another spell in a rule", { apply: helped }],
  ["counts the spells in its forecast", { forecast: forScholars }],
  [
    "needs one of the spells",
    { audit: (state) => (lacksFirst(state) ? [{ path: [], message: "Must know it." }] : []) },
  ],
])("a home-made rule set that %s keeps its figures on a long card", async (_, members) => {
  const rules = { ...d20, ...members };
  expect((await homeMadeCard(rules, d20Caster(60))).rows).toEqual(
    (await homeMadeCard(rules, d20Caster(60), true)).rows,
  );
});
