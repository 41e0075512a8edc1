import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { fractionOf, minus } from "../../src/analysis/fraction.ts";
import { ask, compare, distributions, orThrow, sweep, weigh } from "../../src/index.ts";
import { oddsOf, once, question, repeatedly, span, times, total, z } from "../../src/kit/index.ts";
import { magicDice } from "../../src/rules/magic-dice/index.ts";
import { reagents } from "../../src/rules/reagents/index.ts";
import { wfrp2 } from "../../src/rules/wfrp2/index.ts";
import { wyrd } from "../../src/rules/wyrd/index.ts";
import { everyRoll, fraction, fractionsOf } from "../play.ts";

const GLOG = { houseRules: { preset: "glog" } };

/** A die whose faces score these points, rolled once in each run. */
function dieOf(points, runs) {
  const apply = (state, _, chance) => {
    const face = chance.roll({ label: "Die", count: 1, sides: points.length }).value(total);
    return { state, events: [{ points: points[face - 1] }] };
  };
  const score = { label: "Points", of: ({ events }) => events[0].points };
  const measures = { any: { ...score, kind: "odds" }, points: { ...score, kind: "mean" } };
  const pose = () => ({ state: {}, plan: [once(() => ({ type: "roll" }))], measures, distributions: { score }, runs });
  return {
    ...wfrp2,
    apply,
    questions: { die: question({ summary: "", inputs: z.strictObject({}), example: {}, pose }) },
  };
}

test("many runs give the odds, means and totals of a brute force over every roll", () => {
  const faces = fc.array(fc.integer({ min: -1, max: 5 }), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(faces, fc.integer({ min: 1, max: 5 }), (points, runs) => {
      const all = [...everyRoll(runs, points.length)].map((roll) => roll.map((face) => points[face - 1]));
      const sums = all.map((scores) => scores.reduce((sum, one) => sum + one));
      const share = (list, holds) => fraction(list.filter(holds).length, all.length);
      const rules = dieOf(points, runs);
      for (const { inputs, answer } of orThrow(sweep(rules, "die", { atLeast: span(0, 26) }))) {
        expect(answer.odds.atLeast.exact).toBe(share(sums, (sum) => sum >= inputs.atLeast));
        expect(answer.odds.any.exact).toBe(share(all, (scores) => scores.some(Boolean)));
        expect(answer.means.points.value).toBeCloseTo(sums.reduce((sum, one) => sum + one) / all.length, 12);
      }
      const [{ values, tail }] = orThrow(distributions(rules, "die", {}));
      const shown = [...new Set(sums)].filter((sum) => sum < (tail?.from ?? Infinity)).sort((a, b) => a - b);
      expect(values.map(({ value, probability }) => [value, probability.exact])).toEqual(
        shown.map((value) => [value, share(sums, (sum) => sum === value)]),
      );
      expect(tail?.probability.exact ?? "0").toBe(share(sums, (sum) => !shown.includes(sum)));
      expect(tail?.probability.value ?? 0).toBeLessThan(0.001);
    }),
    { seed: 2, numRuns: 60 },
  );
});

test("a campaign has the odds of days that are played one after another, with a real rest between", () => {
  const caster = { name: "Ada", level: 3, dooms: null, spells: [{ name: "Spark" }] };
  const day = repeatedly(({ casters: [{ spent }] }) =>
    spent < 3 ? { type: "cast", caster: "Ada", spell: "Spark", dice: 3 - spent } : null,
  );
  const rest = { type: "rest", caster: "Ada" };
  const measures = { doom: oddsOf("doom", ""), mishaps: { ...oddsOf("mishap", ""), kind: "mean" } };
  const forecast = (state) => ({ state, plan: times(4, [day, once(() => rest)]), measures });
  const { schemas, presets } = magicDice;
  const [state, options] = [schemas.state.parse({ casters: [caster] }), schemas.options.parse(presets.glog)];
  const played = orThrow(weigh({ rules: { ...magicDice, forecast }, state, options }, rest));
  expect(fractionsOf(orThrow(ask(magicDice, "campaign", { days: 4, pool: 3, dice: 3 }, GLOG)))).toMatchObject(
    fractionsOf(played),
  );
});

test("in a campaign, at least 1 and 3 Dooms are a Doom and the third", () => {
  const rows = orThrow(sweep(magicDice, "campaign", { days: 10, pool: 4, dice: 3, atLeast: [1, 3] }, GLOG));
  const [one, three] = rows.map(({ answer }) => answer.odds);
  expect([one.atLeast, three.atLeast]).toEqual([one.doom, three.thirdDoom]);
  const { odds } = orThrow(ask(wfrp2, "campaign", { casts: 30, cn: 12, dice: 2, atLeast: 1 }));
  expect(odds.atLeast).toEqual(odds.insanity);
});

test("a day has exact odds of any number of casts, far into the tail of its distribution", () => {
  expect(orThrow(ask(magicDice, "day", { pool: 1, dice: 1, atLeast: 41 })).odds.atLeast.exact).toBe(`1/${2 ** 40}`);
});

test("the Casting Roll and an expedition take it too", () => {
  expect(orThrow(ask(wfrp2, "cast", { cn: 9, dice: 2, ingredient: 2, atLeast: 14 })).odds.atLeast.exact).toBe("9/20");
  const inputs = { intelligence: 6, wounds: 4, reagents: 3, attempts: 3, atLeast: 2 };
  expect(orThrow(ask(reagents, "expedition", inputs)).odds.atLeast.exact).toBe("1/2");
});

test("campaigns are compared, though only one side has Dooms", () => {
  const [row] = orThrow(compare(magicDice, "campaign", { days: 1, pool: 3, dice: 3 }, { versus: GLOG.houseRules }));
  expect(fractionsOf(row.difference)).toMatchObject({ doom: "1/32", thirdDoom: "1/131072", casts: "0" });
});

test("a wrong number to reach is named, and so is one put to a question with no distribution", () => {
  expect(ask(magicDice, "cast", { dice: 1, atLeast: -1 }).problems[0].path).toEqual(["atLeast"]);
  expect(ask(wyrd, "cast", { wyrd: 1, difficulty: 7, atLeast: 1 }).problems[0].path).toEqual(["atLeast"]);
});

test("1,000 casts take no more calls of apply than one does", () => {
  const calls = (casts) => {
    const apply = vi.fn(wfrp2.apply);
    orThrow(ask({ ...wfrp2, apply }, "campaign", { casts, cn: 12, dice: 2, atLeast: 5 }));
    return apply.mock.calls.length;
  };
  expect(calls(1000)).toBe(calls(1));
});

test("the difference between long fractions is exact, and in lowest terms", () => {
  const versus = { preset: "glog", returningFaces: [1, 2] };
  const [row] = orThrow(compare(magicDice, "campaign", { days: 40, pool: 5, dice: 3 }, { ...GLOG, versus }));
  for (const name of ["doom", "thirdDoom"])
    expect(row.difference.odds[name]).toEqual(
      minus(fractionOf(row.versus.odds[name]), fractionOf(row.answer.odds[name])),
    );
});

test("the odds of at least some number name it, unless it is swept", () => {
  const labelOf = (atLeast) => orThrow(sweep(magicDice, "cast", { dice: 3, atLeast }))[0].answer.labels.atLeast;
  expect([labelOf(10), labelOf([10, 11])]).toEqual(["Sum, 10 or more", "Sum reached"]);
});

test("a question that miscounts its runs is told so", () => {
  expect(() => ask(dieOf([0, 1], -1), "die", {})).toThrow("runs must be a whole number, not -1");
});

test("the distribution of a campaign's Dooms agrees with its odds of at least each", () => {
  const inputs = { days: 30, pool: 4, dice: 4 };
  const [{ values, tail }] = orThrow(distributions(magicDice, "campaign", inputs, GLOG));
  const rows = orThrow(sweep(magicDice, "campaign", { ...inputs, atLeast: span(0, tail.from) }, GLOG));
  const reaching = rows.map(({ answer }) => answer.odds.atLeast);
  expect(tail.probability).toEqual(reaching.at(-1));
  expect(values.map(({ probability }) => probability)).toEqual(
    reaching.slice(1).map((next, at) => minus(fractionOf(reaching[at]), fractionOf(next))),
  );
});

test("every row has its totals in the question's order, though they are weighed in a scattered one", () => {
  const { day } = magicDice.questions;
  const totals = Object.fromEntries(["a", "b", "c"].map((name) => [name, { label: name, of: () => 1, least: 2 }]));
  const questions = { day: { ...day, pose: (...given) => ({ ...day.pose(...given), totals }) } };
  const rows = orThrow(sweep({ ...magicDice, questions }, "day", { pool: [2, 3, 4], dice: 1 }));
  expect(rows.map(({ answer }) => Object.keys(answer.odds).slice(-3))).toEqual(Array(3).fill(["a", "b", "c"]));
});
