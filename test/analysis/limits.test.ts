import { afterEach, describe, expect, test, vi } from "vitest";
import { Budget } from "../../src/analysis/budget.ts";
import { underBoth } from "../../src/analysis/odds/comparison.ts";
import { ask, askAdvice, compare, distributions, sweep, sweepAdvice } from "../../src/index.ts";
import { once, span, times, total } from "../../src/kit/index.ts";
import { magicDice } from "../../src/rules/magic-dice/index.ts";
import { reagents } from "../../src/rules/reagents/index.ts";
import { wfrp2 } from "../../src/rules/wfrp2/index.ts";

// A call of `apply` costs 50 units, so the usual budget stretches to a million.
test.each([
  [
    wfrp2,
    sweep,
    "cast",
    { cn: 20, dice: 10, willPower: span(1, 99), armour: span(0, 99) },
    2000,
    { budget: 5_000_000 },
  ],
  [wfrp2, sweep, "campaign", { casts: span(1, 10_000), cn: 12, dice: 2 }, 100],
  [
    wfrp2,
    sweep,
    "campaign",
    { casts: 5000, cn: 20, dice: span(1, 10), channel: span(1, 100), armour: span(0, 9) },
    15_000,
  ],
  [wfrp2, sweepAdvice, "within", { cn: span(3, 60), magic: 10, channel: span(1, 100), halfActions: 100 }, 20_000],
  [reagents, sweep, "expedition", { intelligence: 9, wounds: span(1, 50), reagents: 1000, attempts: 1000 }, 10_000],
  [reagents, sweep, "expedition", { intelligence: 3, wounds: span(1, 1000), reagents: 100, attempts: 100 }, 40_000],
  [
    reagents,
    sweep,
    "expedition",
    { intelligence: 9, wounds: span(426, 1000), reagents: [78, 92], attempts: 239 },
    35_000,
  ],
  [
    reagents,
    sweep,
    "expedition",
    { intelligence: 12, wounds: span(105, 697), reagents: span(117, 125), attempts: 297, atLeast: 93 },
    60_000,
  ],
  [reagents, distributions, "expedition", { intelligence: 9, wounds: 12, reagents: 10, attempts: 1000 }, 1000],
  [
    magicDice,
    distributions,
    "campaign",
    { days: 1000, pool: 20, dice: 10 },
    10_000,
    { houseRules: { preset: "glog" } },
  ],
  [magicDice, sweep, "day", { pool: 20, dice: 3, atLeast: 10_000 }, 1000],
  [wfrp2, sweep, "cast", { cn: span(3, 60), dice: 10, extraDice: span(0, 8), curseDice: span(0, 8) }, 2],
  [reagents, sweepAdvice, "cast", { intelligence: 3, wounds: 500, fate: 100, reagents: 50, attempts: 100 }, 20_000],
])(
  "work that is far past the budget is refused before most of it is done: %#",
  (rules, how, name, inputs, most, asking) => {
    const apply = vi.fn(rules.apply);
    expect(how({ ...rules, apply }, name, inputs, asking).code).toBe("too-much-work");
    expect(apply.mock.calls.length).toBeLessThan(most);
  },
);

test("a long search whose first steps are its dearest is not taken for too much", () => {
  const inputs = { pool: 20, spells: 40, need: 30 };
  expect(askAdvice(magicDice, "ration", inputs, { budget: 4_400_000 }).best).toBeDefined();
});

test("nor is a sweep with one large value in each of its lists", () => {
  const inputs = { pool: [1, 2, 3, 4, 5, 6, 20], spells: [1, 2, 3, 50], need: [5, 10, 20, 40, 80, 120] };
  expect(sweepAdvice(magicDice, "ration", inputs)).toHaveLength(168);
});

test.each([1, 5])("nor is a search whose one dear choice comes only in its last %i days", (days) => {
  const ROLL = { type: "roll" };
  const apply = ({ rolls, sum }, _, chance) => {
    const face = chance.roll({ label: "Die", count: 1, sides: 6 }).value(total);
    return { state: { rolls: rolls + 1, sum: sum + face }, events: [] };
  };
  const goal = {
    state: { rolls: 0, sum: 0 },
    kind: "odds",
    horizon: 100,
    choices: ({ rolls }, timeLeft) =>
      rolls === 10 ? [] : rolls > 0 ? [ROLL] : timeLeft <= days ? [ROLL, null] : [null],
    reward: ({ state }) => Number(state.sum === 60),
    label: String,
  };
  const rules = { ...wfrp2, apply, adviser: { questions: { ritual: { pose: () => goal } } } };
  expect(askAdvice(rules, "ritual", {}, { budget: 1_000_000 }).best.exact).toBe(`1/${6 ** 10}`);
});

test.each([
  [distributions, { days: 600, pool: 20, dice: 4 }],
  [sweep, { days: [10, 50, 100], pool: 20, dice: 10, atLeast: 250 }],
])("the totals of a long campaign are refused by their price, and not by doing the work: %#", (how, inputs) => {
  // It is called for every 200,000 units that are done.
  const onProgress = vi.fn();
  const asking = { houseRules: { preset: "glog" }, onProgress };
  expect(how(magicDice, "campaign", inputs, asking).code).toBe("too-much-work");
  expect(onProgress.mock.calls.length).toBeLessThan(50);
});

test("the usual budget holds a Casting Roll of 20 dice, of all three kinds", () => {
  expect(ask(wfrp2, "cast", { cn: 20, dice: 10, extraDice: 5, curseDice: 5 }).odds).toBeDefined();
});

test("a small budget, as a button has, still holds the largest pool with an extra die", () => {
  const asking = { houseRules: { preset: "glog" }, budget: 8_000_000 };
  expect(ask(magicDice, "cast", { dice: 20, extraDice: 2 }, asking).means).toBeDefined();
});

test.each([
  [Infinity, "never-ends"],
  [1e12, "too-much-work"],
])("a goal that may wait for %d days is refused", (horizon, code) => {
  const goal = { state: {}, kind: "mean", horizon, choices: () => [null], reward: () => 0, label: String };
  expect(askAdvice({ ...wfrp2, adviser: { questions: { idle: { pose: () => goal } } } }, "idle", {}).code).toBe(code);
});

test("a large sweep whose rows share their work is not taken for too much", () => {
  const inputs = { intelligence: 9, wounds: span(1, 99), reagents: span(0, 20), attempts: 30 };
  expect(sweep(reagents, "expedition", inputs, { budget: 1_500_000 })).toHaveLength(99 * 21);
});

test("nor is a sweep of attempts, which costs what its longest row does", () => {
  const inputs = { intelligence: 9, wounds: 8, reagents: 6, attempts: span(1, 200) };
  expect(sweep(reagents, "expedition", inputs, { budget: 100_000 })).toHaveLength(200);
});

test("nor is one whose Casting Numbers share the work of each caster", () => {
  const inputs = { cn: span(3, 60), dice: 4, willPower: span(20, 60) };
  expect(sweep(wfrp2, "cast", inputs, { budget: 500_000 })).toHaveLength(58 * 41);
});

test.each([
  [{ dice: span(1, 20), modifier: span(0, 3), atLeast: span(1, 100) }, 8000],
  [{ dice: span(1, 20), modifier: 8, extraDice: 9, atLeast: span(1, 40) }, 800],
  [{ dice: span(1, 20).toReversed(), hits: [3, 2], modifier: span(-20, -18), atLeast: span(1, 22) }, 2640],
])("nor is one whose first rows fill caches for the rest: %#", (inputs, rows) => {
  expect(sweep(magicDice, "cast", inputs)).toHaveLength(rows);
});

test("nor is advice whose first rows each count a new pool", () => {
  const inputs = { magic: 5, cn: span(1, 121), curseDice: span(0, 5), extraDice: [5, 4, 3, 2, 1] };
  const stop = new Error("It has been judged to fit");
  const onProgress = ({ done }) => {
    if (done > 200) throw stop;
  };
  expect(() => sweepAdvice(wfrp2, "cast", inputs, { onProgress })).toThrow(stop);
});

test("a sweep that is taken a state at a time has the answers of its rows alone", () => {
  const rows = sweep(wfrp2, "cast", { cn: [9, 14], dice: 2, channel: span(1, 60), willPower: [30, 40] });
  expect(rows.map(({ answer }) => answer)).toEqual(rows.map(({ inputs }) => ask(wfrp2, "cast", inputs)));
});

test("a distribution whose sums fit the budget is written out, though its figures run over", () => {
  const inputs = { intelligence: 1, wounds: 651, reagents: 894, attempts: 1000 };
  const [{ values }] = distributions(reagents, "expedition", inputs, { houseRules: { checkAfterWarp: true } });
  expect(values.reduce((sum, { probability }) => sum + probability.value, 0)).toBeCloseTo(1, 9);
});

describe("a plan that finds new states at every step", () => {
  const fits = new Error("It has been paid for");
  /** A sweep that throws once it has paid for its arithmetic, which would take seconds. */
  function pricing(rules, question, inputs) {
    vi.spyOn(Budget.prototype, "spendOnSums").mockImplementation(function (units) {
      this.spend(units);
      throw fits;
    });
    return () => sweep(rules, question, inputs);
  }
  afterEach(() => vi.restoreAllMocks());

  test.each([
    { intelligence: 6, wounds: [5, 10, 20, 101], reagents: [0, 100], attempts: 1000 },
    { intelligence: 3, wounds: span(1, 1000), reagents: 20, attempts: 150 },
  ])("is not refused for a rise in cost that will soon stop: %#", (inputs) => {
    expect(pricing(reagents, "expedition", inputs)).toThrow(fits);
  });

  test("nor if its states will come together", () => {
    const apply = ({ hurt, day }) => ({ state: { hurt: day < 50 ? hurt : 0, day: day + 1 }, events: [] });
    const plan = times(300, [once(() => ({ type: "rest" }))]);
    const measures = { days: { kind: "mean", label: "Days", of: () => 1 } };
    const pose = ({ hurt }) => ({ state: { hurt, day: 0 }, plan, measures });
    const rules = { ...wfrp2, apply, questions: { rest: { pose } } };
    expect(pricing(rules, "rest", { hurt: span(1, 1000) })).toThrow(fits);
  });

  test("may run over the budget, if it looked as if it would fit until it was late for a refusal", () => {
    const inputs = { intelligence: 3, wounds: span(1, 1000), reagents: 63, attempts: 100 };
    expect(pricing(reagents, "expedition", inputs)).toThrow(fits);
  });
});

test("a total that is certain is not priced as a long fraction", () => {
  const inputs = { dice: 10, atLeast: [0, 1, 7], cn: span(13, 17), casts: 828, willPower: span(35, 38), channel: 27 };
  expect(sweep(wfrp2, "campaign", inputs, { houseRules: { curses: false }, budget: 1_000_000 })).toHaveLength(60);
});

describe("a comparison whose first sweep is long", () => {
  const inputs = { cn: 20, dice: span(1, 10), channel: span(1, 20) };
  const asking = { houseRules: { curses: false }, budget: 200_000 };

  test("is refused before most of that is done, if the second is too large", () => {
    const [alone, compared] = [vi.fn(wfrp2.apply), vi.fn(wfrp2.apply)];
    expect(sweep({ ...wfrp2, apply: alone }, "cast", inputs, asking)).toHaveLength(200);
    const { code } = compare({ ...wfrp2, apply: compared }, "cast", inputs, { ...asking, versus: {} });
    expect(code).toBe("too-much-work");
    const first = compared.mock.calls.filter(([, , , { curses }]) => !curses);
    expect(first.length).toBeLessThan(alone.mock.calls.length / 2);
  });

  test("has each sweep's own answers, and progress that only rises, if both fit", () => {
    const [onProgress, versus] = [vi.fn(), { curses: false, keepsIngredientOnFailure: true }];
    const rows = compare(wfrp2, "cast", inputs, { ...asking, versus, onProgress });
    const answersUnder = (houseRules) => sweep(wfrp2, "cast", inputs, { houseRules }).map(({ answer }) => answer);
    expect(rows.map((row) => row.answer)).toEqual(answersUnder(asking.houseRules));
    expect(rows.map((row) => row.versus)).toEqual(answersUnder(versus));
    const done = onProgress.mock.calls.map(([progress]) => progress.done);
    expect(done).toEqual(done.toSorted((a, b) => a - b));
    expect(onProgress).toHaveBeenLastCalledWith({ done: 400, total: 400 });
  });

  test("names a fault in the second rules", () => {
    expect(compare(wfrp2, "cast", inputs, { ...asking, versus: { curse: false } }).message).toMatch(/^versus\.curse: /);
  });
});

test("the second side is not begun if the first is past a budget that cannot be stretched", () => {
  const [apply, inputs] = [vi.fn(wfrp2.apply), { cn: span(5, 24), dice: [2, 3], channel: span(20, 30) }];
  const { code } = compare({ ...wfrp2, apply }, "cast", inputs, { versus: { curses: false }, budget: 50_000 });
  expect(code).toBe("too-much-work");
  expect(apply.mock.calls.filter(([, , , { curses }]) => !curses)).toHaveLength(0);
});

test("the second side is not begun while the totals of the first may still prove too large", () => {
  const apply = vi.fn(magicDice.apply);
  const inputs = { days: 867, pool: span(7, 15), dice: 7, atLeast: span(140, 144) };
  const asking = { houseRules: { preset: "glog" }, versus: { preset: "glog", returningFaces: [1, 2] } };
  expect(compare({ ...magicDice, apply }, "campaign", inputs, asking).code).toBe("too-much-work");
  expect(new Set(apply.mock.calls.map(([, , , { returningFaces }]) => `${returningFaces}`))).toEqual(
    new Set(["1,2,3"]),
  );
});

test.each([
  [distributions, "cast", { cn: 20, dice: 10 }],
  [distributions, "campaign", { casts: 20, cn: 20, dice: 10 }],
  [sweep, "campaign", { casts: span(1, 20), cn: 20, dice: 10 }],
])("the first of two answers is not worked out, if the second is too large: %#", (how, name, inputs) => {
  const answered = [];
  const { code } = underBoth({ versus: { curses: false } }, (side) => {
    answered.push(how(wfrp2, name, inputs, side.houseRules ? { ...side, budget: 10 } : side));
    return answered.at(-1);
  });
  expect(code).toBe("too-much-work");
  expect(answered.map((one) => one.code)).toEqual([code, code]);
});

test.each([
  [magicDice, "cast", { dice: span(1, 6) }, { versus: { mostDice: 2 } }, 8],
  [magicDice, "cast", { dice: span(1, 6) }, { houseRules: { mostDice: 2 }, versus: {} }, 8],
  [magicDice, "cast", { dice: span(3, 6) }, { versus: { mostDice: 2 } }, 4],
  [wfrp2, "campaign", { casts: 3, cn: 9, magic: 2, dice: span(1, 4) }, { versus: { curses: false } }, 8],
])(
  "a comparison's progress ends at its total, though some rows are refused: %#",
  (rules, name, inputs, asking, total) => {
    const onProgress = vi.fn();
    compare(rules, name, inputs, { ...asking, onProgress });
    expect(onProgress.mock.calls.filter(([rows]) => rows.done > rows.total)).toEqual([]);
    expect(onProgress).toHaveBeenLastCalledWith({ done: total, total });
  },
);
