import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { sweepsArePlain } from "../../src/conformance/shortcuts.ts";
import { ask, orThrow, sweep } from "../../src/index.ts";
import {
  highest,
  oddsOf,
  once,
  question,
  refuse,
  repeatedly,
  span,
  times,
  total,
  whole,
  z,
} from "../../src/kit/index.ts";
import { reagents } from "../../src/rules/reagents/index.ts";
import { wfrp2 } from "../../src/rules/wfrp2/index.ts";

const ROLL = { type: "roll" };
const measures = { hit: oddsOf("hit", "Hit"), hits: { ...oddsOf("hit", "Hits"), kind: "mean" } };

function gameOf(apply, series) {
  const asked = question({
    summary: "Rolls against a number",
    inputs: z.strictObject({ needs: whole(-3, 16) }),
    example: { needs: 7 },
    pose: ({ needs }) => ({ state: { needs, misses: 0 }, plan: [once(() => ROLL)], measures, ...series }),
  });
  return { ...wfrp2, apply, questions: { asked } };
}

test("however a rule compares its rolls with a threshold, a sweep gives what the plain enumerator does", () => {
  const query = fc.record({
    die: fc.nat(1),
    how: fc.constantFrom("value", "atLeast", "atMost"),
    reading: fc.constantFrom(total, highest),
    times: fc.constantFrom(0, 1, 1, -1, 2),
    plus: fc.integer({ min: -4, max: 9 }),
  });
  fc.assert(
    fc.property(fc.array(query, { minLength: 1, maxLength: 4 }), (queries) => {
      const apply = ({ needs, misses }, _, chance) => {
        const dice = [2, 1].map((count) => chance.roll({ label: "Dice", count, sides: 4 }));
        const answers = queries.map(({ die, how, reading, times, plus }) =>
          dice[die][how](reading, times * needs + plus),
        );
        const isHit = answers.reduce((sum, answer) => sum + Number(answer), 0) % 2 === 1;
        return { state: { needs, misses: misses + Number(!isHit) }, events: isHit ? [{ type: "hit" }] : [] };
      };
      const plan = [...times(2, [once(() => ROLL)]), repeatedly(({ misses }) => (misses === 1 ? ROLL : null))];
      const distributions = { hits: measures.hits };
      const [quick, plain] = [{ threshold: ["needs"] }, {}].map((more) =>
        sweep(gameOf(apply, { plan, distributions, ...more }), "asked", { needs: span(-3, 10), atLeast: 2 }),
      );
      expect(quick).toEqual(plain);
    }),
    { seed: 5, numRuns: 80 },
  );
});

test("a measure may compare a roll with the threshold too", () => {
  const apply = (state, _, chance) => ({
    state,
    events: [{ roll: chance.roll({ label: "Die", count: 1, sides: 6 }).id }],
  });
  const of = ({ state, events, roll }) => roll(events[0].roll).atLeast(total, state.needs);
  const rules = gameOf(apply, { threshold: ["needs"], measures: { hit: { kind: "odds", label: "Hit", of } } });
  const rows = orThrow(sweep(rules, "asked", { needs: [1, 5, 7] }));
  expect(rows.map(({ answer }) => answer.odds.hit.exact)).toEqual(["1", "1/3", "0"]);
});

test("a rule may count the degrees by which a roll beats the threshold", () => {
  const apply = (state, _, chance) => {
    const [roll, events] = [chance.roll({ label: "Die", count: 1, sides: 6 }), []];
    while (roll.atLeast(total, state.needs + 2 * events.length)) events.push({ type: "hit" });
    return { state, events };
  };
  const degrees = { kind: "mean", label: "Degrees", of: ({ events }) => events.length };
  const rows = orThrow(
    sweep(gameOf(apply, { threshold: ["needs"], measures: { degrees } }), "asked", { needs: [4, 1] }),
  );
  expect(rows.map(({ answer }) => answer.means.degrees.exact)).toEqual(["2/3", "2"]);
});

const rollsADie = ({ needs, misses }, _, chance) => {
  if (misses > 1) return refuse(null, "spent", "Two misses are all that anyone has.");
  const isHit = chance.roll({ label: "Die", count: 1, sides: 6 }).atLeast(total, needs);
  return { state: { needs, misses: misses + Number(!isHit) }, events: isHit ? [{ type: "hit" }] : [] };
};

test.each([
  ["a refusal", times(3, [once(() => ROLL)]), ["3", "spent", "spent"]],
  ["an endless loop", [repeatedly(({ misses }) => (misses === 0 ? ROLL : null))], ["never-ends", "1", "0"]],
])("%s in one lane leaves the others alone", (_, plan, expected) => {
  const rows = orThrow(sweep(gameOf(rollsADie, { plan, threshold: ["needs"] }), "asked", { needs: [1, 4, 7] }));
  expect(rows.map(({ answer }) => answer.code ?? answer.means.hits.exact)).toEqual(expected);
});

test.each([[{ threshold: ["needs"] }], [{}]])("a loop of two states is endless from either: %j", (more) => {
  const apply = ({ needs, misses }, _, chance) => {
    const next =
      misses > 0 ? 3 - misses : 1 + Number(chance.roll({ label: "Die", count: 1, sides: 6 }).atLeast(total, needs));
    return { state: { needs: 0, misses: next }, events: [] };
  };
  const plan = [once(() => ROLL), repeatedly(() => ROLL)];
  const rows = orThrow(sweep(gameOf(apply, { plan, ...more }), "asked", { needs: [1, 4, 7] }));
  expect(rows.map(({ answer }) => answer.code)).toEqual(["never-ends", "never-ends", "never-ends"]);
});

test("plans that play one round more or less often are each swept as they are asked alone", () => {
  const stages = [
    once(() => ROLL),
    once(({ misses }) => (misses === 0 ? ROLL : null)),
    repeatedly(({ misses }) => (misses === 1 ? ROLL : null)),
  ];
  const someOf = (item, maxLength) => fc.array(item, { minLength: 1, maxLength });
  const row = fc.record({ rounds: fc.nat(4), misses: fc.nat(1), last: fc.option(fc.nat(2), { freq: 2 }) });
  fc.assert(
    fc.property(someOf(fc.constantFrom(...stages), 3), someOf(row, 6), (round, rows) => {
      const pose = ({ at, needs }) => {
        const { rounds, misses, last } = rows[at];
        const plan = times(rounds, round).concat(stages[last] ?? []);
        return { state: { needs, misses }, plan, measures, threshold: ["needs"] };
      };
      const rules = { ...wfrp2, apply: rollsADie, questions: { asked: { pose } } };
      const swept = orThrow(sweep(rules, "asked", { at: [...rows.keys()], needs: [1, 3, 7] }));
      expect(swept.map(({ answer }) => answer)).toEqual(swept.map(({ inputs }) => ask(rules, "asked", inputs)));
    }),
    { seed: 6, numRuns: 200 },
  );
});

test("a row with no threshold may be swept beside rows that have one", () => {
  const rules = gameOf(rollsADie, { threshold: ["needs"] });
  const { asked } = rules.questions;
  const pose = (inputs) => ({ ...asked.pose(inputs), ...(inputs.needs === 5 && { threshold: undefined }) });
  const rows = orThrow(sweep({ ...rules, questions: { asked: { ...asked, pose } } }, "asked", { needs: [2, 5, 6] }));
  expect(rows.map(({ answer }) => answer.odds.hit.exact)).toEqual(["5/6", "1/3", "1/6"]);
});

test("conformance finds a threshold that is put to another use", () => {
  const apply = (state, _, chance) => {
    const isHit = chance.roll({ label: "Dice", count: 2, sides: 6 }).atLeast(total, Math.min(state.needs, 12));
    return { state, events: isHit ? [{ type: "hit" }] : [] };
  };
  expect(sweepsArePlain(gameOf(apply, {}))).toBe(3);
  expect(() => sweepsArePlain(gameOf(apply, { threshold: ["needs"] }))).toThrow(/gives other odds for {"needs":6}/);
  expect(() => ask(gameOf(apply, { threshold: ["need"] }), "asked", { needs: 1 })).toThrow(
    /no number at its threshold/,
  );
});

test("and one that goes wrong only at the extreme of another input", () => {
  const apply = (state, _, chance) => {
    const isHit = chance
      .roll({ label: "Die", count: 1, sides: 20 })
      .atLeast(total, Math.max(2, state.needs - state.bonus));
    return { state, events: isHit ? [{ type: "hit" }] : [] };
  };
  const asked = question({
    summary: "",
    inputs: z.strictObject({ needs: whole(2, 30), bonus: whole(0, 10) }),
    example: { needs: 13, bonus: 0 },
    pose: (state) => ({ state, plan: [once(() => ROLL)], measures, threshold: ["needs"] }),
  });
  expect(() => sweepsArePlain({ ...wfrp2, apply, questions: { asked } })).toThrow(/{"needs":2,"bonus":10}/);
});

test("a 12 that always fails is not lost in a sweep of Intelligence", () => {
  const inputs = { intelligence: [11, 12], wounds: 4, reagents: 1, attempts: 1 };
  const rows = orThrow(sweep(reagents, "expedition", inputs, { houseRules: { twelveFails: true } }));
  expect(rows.map(({ answer }) => answer.means.casts.exact)).toEqual(["11/12", "11/12"]);
});

test("58 Casting Numbers take no more calls of apply than two do", () => {
  const calls = (cn) => {
    const apply = vi.fn(wfrp2.apply);
    orThrow(sweep({ ...wfrp2, apply }, "cast", { cn, dice: [2, 4], channel: 55 }));
    return apply.mock.calls.length;
  };
  expect(calls(span(3, 60))).toBe(calls([14, 15]));
});
