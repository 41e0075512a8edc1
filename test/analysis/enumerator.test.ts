import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import * as z from "zod";
import { Budget, unlessHalted } from "../../src/analysis/budget.ts";
import { exactly } from "../../src/analysis/fraction.ts";
import { Enumerator } from "../../src/analysis/odds/enumerator.ts";
import { countOf, highest, largestSet, lowest, total, totalWithoutExtra } from "../../src/chance/readings.ts";
import { rollOf } from "../../src/chance/recorder.ts";
import { oddsOf, question, repeatedly } from "../../src/engine/contract/question.ts";
import { ask, sweep } from "../../src/index.ts";
import { wfrp2 } from "../../src/rules/wfrp2/index.ts";
import { decimal, percent } from "../../src/text/figures.ts";
import { everyRoll, fraction, fractionsOf } from "../play.ts";

function branchesOf(work, enumerator = new Enumerator(new Budget())) {
  const { outOf, branches } = enumerator.branches(work);
  return branches.map(({ result, ways }) => ({ result, ways, outOf }));
}

const READINGS = [
  total,
  highest,
  lowest,
  largestSet,
  totalWithoutExtra,
  (sofar, { face, extra }) => sofar + face * extra,
  (sofar, { face, lower }) => (lower === 0 ? face : sofar),
];

test("any questions put to any pool split it as a brute force over ordered rolls does", () => {
  const query = fc.tuple(fc.constantFrom("value", "atLeast", "atMost"), fc.constantFrom(...READINGS), fc.nat(12));
  const pool = fc.record({
    count: fc.integer({ min: 1, max: 4 }),
    sides: fc.integer({ min: 1, max: 6 }),
    extra: fc.nat(1),
  });
  // One enumerator serves them all, so that pools are built on those that came before.
  const enumerator = new Enumerator(new Budget());
  fc.assert(
    fc.property(pool, fc.array(query, { maxLength: 4 }), (dice, queries) => {
      const answers = (roll) => queries.map(([how, reading, limit]) => roll[how](reading, limit)).join();
      const counts = {};
      for (const faces of everyRoll(dice.count, dice.sides)) {
        const key = answers(rollOf(0, { ...dice, faces }));
        counts[key] = (counts[key] ?? 0) + 1;
      }
      const branches = branchesOf((chance) => answers(chance.roll({ label: "Roll", ...dice })), enumerator);
      expect(branches.map(({ result, ways, outOf }) => [result, fraction(ways, outOf)]).sort()).toEqual(
        Object.entries(counts)
          .map(([key, ways]) => [key, fraction(ways, dice.sides ** dice.count)])
          .sort(),
      );
    }),
    { seed: 3, numRuns: 200 },
  );
});

test.each([
  ["the 1s", 10, 1000, countOf([1]), 11],
  ["the 1s", 100, 30, countOf([1]), 101],
  ["the largest set", 20, 1000, largestSet, 20],
  ["the largest set", 60, 100, largestSet, 60],
])("%s of %id%i are not refused for the rise in cost of the first faces", (_, count, sides, reading, answers) => {
  const reads = (chance) => chance.roll({ label: "Roll", count, sides }).value(reading);
  expect(unlessHalted(() => branchesOf(reads).length)).toBe(answers);
});

test("a pool whose faces cost steadily more is refused after a few, though it is only just too large", () => {
  const onTick = vi.fn();
  const reads = (chance) => chance.roll({ label: "Roll", count: 40, sides: 100 }).value(total);
  const enumerator = new Enumerator(new Budget(undefined, { onTick }));
  expect(unlessHalted(() => branchesOf(reads, enumerator)).code).toBe("too-much-work");
  // It is called for every 200,000 units that are done.
  expect(onTick.mock.calls.length).toBeLessThan(50);
});

test("a roll that nothing is asked of costs no branch", () => {
  expect(branchesOf((chance) => chance.roll({ label: "Flavour", count: 50, sides: 100 }).id)).toHaveLength(1);
});

test("cards are drawn without putting back", () => {
  const hands = branchesOf((chance) => chance.draw({ label: "Hand", count: 2, from: { a: 3, b: 0, c: 1 } }).cards);
  expect(hands.map(({ result, ways, outOf }) => [result, fraction(ways, outOf)])).toEqual([
    [{ a: 1, b: 0, c: 1 }, "1/2"],
    [{ a: 2, b: 0, c: 0 }, "1/2"],
  ]);
});

describe("loops", () => {
  /** A walk that steps up on a 1 of a d3 and otherwise down, until it reaches 0 or the top. */
  const walk = (step) => ({
    id: "walk",
    schemas: { options: z.object({}) },
    apply({ at, top }, _, chance) {
      const next = at + step * (chance.roll({ label: "Step", count: 1, sides: 3 }).atMost(total, 1) ? 1 : -1);
      return { state: { at: next, top }, events: next === top ? [{ type: "won" }] : [] };
    },
    questions: {
      ruin: question({
        inputs: z.object({ at: z.number(), top: z.number() }),
        pose: (state) => ({
          state,
          plan: [repeatedly(({ at, top }) => (at > 0 && at < top ? { type: "step" } : null))],
          measures: { won: oddsOf("won", "Won"), steps: { kind: "mean", label: "Steps", of: () => 1 } },
        }),
      }),
    },
  });

  test.each([
    [1, 2],
    [3, 7],
    [20, 40],
  ])("the gambler's ruin from %i of %i has its closed form", (at, top) => {
    const [wins, outOf] = [2n ** BigInt(at) - 1n, 2n ** BigInt(top) - 1n];
    expect(fractionsOf(ask(walk(1), "ruin", { at, top }))).toEqual({
      won: fraction(wins, outOf),
      steps: fraction(3n * (BigInt(at) * outOf - BigInt(top) * wins), outOf),
    });
  });

  test("one that never ends is refused", () => {
    expect(ask(walk(0), "ruin", { at: 1, top: 3 }).code).toBe("never-ends");
  });

  test("one with no bound on its states runs out of budget", () => {
    expect(ask(walk(1), "ruin", { at: 1, top: 1e9 }, { budget: 100_000 }).code).toBe("too-much-work");
  });
});

describe("sweeps", () => {
  test("give each combination the answer that it has alone, and refuse only the rows that the rules forbid", () => {
    const rows = sweep(wfrp2, "cast", { cn: [9, 14], dice: [1, 2, 3], magic: 2 });
    expect(rows.map(({ inputs }) => `${inputs.cn}/${inputs.dice}`)).toEqual([
      "9/1",
      "9/2",
      "9/3",
      "14/1",
      "14/2",
      "14/3",
    ]);
    for (const { inputs, answer } of rows) expect(answer).toEqual(ask(wfrp2, "cast", inputs));
    expect(rows[2].answer.clause).toBe("WF1");
  });

  test("are refused whole for a bad input, too many rows or too much work", () => {
    const many = Array.from({ length: 101 }, (_, index) => index);
    expect(sweep(wfrp2, "cast", { cn: 9, dice: [1, 11] }).code).toBe("bad-input");
    expect(sweep(wfrp2, "cast", { cn: 9, dice: 1, channel: many, willPower: many }).code).toBe("too-many-rows");
    expect(sweep(wfrp2, "cast", { cn: 9, dice: [1, 10] }, { budget: 5000 }).code).toBe("too-much-work");
  });
});

describe("figures", () => {
  test("a fraction too large for floats still has its value", () => {
    expect(exactly(10n ** 400n + 1n, 3n * 10n ** 400n).value).toBe(1 / 3);
    expect(exactly(-6n, 4n)).toEqual({ exact: "-3/2", value: -1.5 });
    expect(exactly(0n, 7n)).toEqual({ exact: "0", value: 0 });
    expect(exactly(11n, 50n).value).toBe(0.22);
  });

  test("only what is certain reads as certain", () => {
    const shown = [0n, 1n, 2200n, 9999n, 10_000n].map((ways) => percent(exactly(ways, 10_000n)));
    expect(shown).toEqual(["0%", "<0.1%", "22.0%", ">99.9%", "100%"]);
    expect([decimal(exactly(7n, 1n)), decimal(exactly(7n, 2n))]).toEqual(["7", "3.50"]);
  });
});
