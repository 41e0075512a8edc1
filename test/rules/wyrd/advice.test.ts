import fc from "fast-check";
import { expect, test } from "vitest";
import { advise, askAdvice, orThrow } from "../../../src/index.ts";
import { wyrd } from "../../../src/rules/wyrd/index.ts";
import { everyRoll, fraction, play } from "../../play.ts";
import { ada, adaWith, cast, forms, longReach, track } from "./party.ts";

const points = fc.nat(30);
const costs = { worth: points, hindered: points, restricted: points, coma: points };
const costAt = (slot, { hindered, restricted, coma }) => [0, 0, hindered, restricted, coma][slot];
const signedFraction = (top, bottom) => (top < 0 ? `-${fraction(-top, bottom)}` : fraction(top, bottom));
const valuesOf = (advice) => orThrow(advice).choices.map(({ value }) => value.exact);
const labelsOf = (advice) => orThrow(advice).choices.map(({ label }) => label);
const bestOf = (advice) => orThrow(advice).choices.find(({ isBest }) => isBest).label;

/** The five ways to cast, written out again over ordered rolls. */
function castValues({ wyrd, difficulty, injury, forms, bonusForms, ...aims }) {
  const meanOf = (quick, sustain, more = 0) => {
    const count = forms + more + (quick ? 0 : bonusForms);
    const level = Math.min(4, Math.max(1, count));
    const worst = sustain ? Math.max(injury, level === injury ? level + 1 : level) : injury;
    const gain =
      aims.worth + count * aims.formWorth + (quick ? aims.hasteWorth : 0) + (sustain ? aims.sustainWorth : 0);
    const scores = [...everyRoll(quick || injury === 2 ? 3 : 2, 6)].map((faces) => {
      const [low, next] = faces.toSorted();
      const passes = low + next + wyrd - (injury === 2 ? 1 : 0) >= difficulty;
      return passes ? gain - costAt(worst, aims) : -costAt(injury, aims);
    });
    return signedFraction(
      scores.reduce((a, b) => a + b),
      scores.length,
    );
  };
  const paces = injury === 2 ? [false] : [false, true];
  return [...[false, true].flatMap((sustain) => paces.map((quick) => meanOf(quick, sustain))), meanOf(false, true, 1)];
}

test("each way to cast matches a brute force over ordered rolls", () => {
  const inputs = fc.record({
    ...{ wyrd: fc.nat(4), difficulty: fc.nat(14), injury: fc.nat(2), forms: fc.nat(4), bonusForms: fc.nat(2) },
    ...{ ...costs, formWorth: points, hasteWorth: points, sustainWorth: points },
  });
  const matches = (given) => expect(valuesOf(askAdvice(wyrd, "cast", given))).toEqual(castValues(given));
  fc.assert(
    fc.property(inputs, (given) => void matches(given)),
    { seed: 1, numRuns: 60 },
  );
});

test("each release is worth the spells kept, less the highest level that is filled", () => {
  const filling = fc.constantFrom("spell", "spell", "wound", "free");
  const fourth = fc.constantFrom("spell", "free");
  const inputs = fc.record({
    level: fc.integer({ min: 1, max: 4 }),
    first: filling,
    second: filling,
    third: filling,
    fourth,
    ...costs,
  });
  const property = fc.property(inputs, (given) => {
    const slots = [given.first, given.second, given.third, given.fourth];
    const advice = askAdvice(wyrd, "wound", given);
    if (slots.slice(given.level - 1, 3).find((one) => one !== "wound") !== "spell") {
      expect(`${advice.clause} ${advice.code}`).toBe("WY14 nothing-to-release");
      return;
    }
    const tracks = slots.reduce(
      (sofar, one) => sofar.flatMap((kept) => (one === "spell" ? [one, "free"] : [one]).map((next) => [...kept, next])),
      [[]],
    );
    const values = tracks.flatMap((kept) => {
      const lands = kept.indexOf("free", given.level - 1) + 1;
      const worst = Math.max(lands, kept.findLastIndex((one) => one !== "free") + 1);
      return lands ? `${given.worth * kept.filter((one) => one === "spell").length - costAt(worst, given)}` : [];
    });
    expect(valuesOf(advice).sort()).toEqual(values.sort());
    expect(new Set(labelsOf(advice)).size).toBe(values.length);
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

test("of two equal releases, the one with the lower wound is advised, until the aims say otherwise", () => {
  const table = adaWith(track("ss.."));
  play(table, ada("wound", { level: 1 }));
  const about = ada("place-wound", { release: [] });
  expect(bestOf(advise(table, about))).toBe("Release S1 (wound on level 1, -1 and Disadvantage)");
  expect(bestOf(advise(table, about, { aims: { restricted: 5 } }))).toMatch(/^Release nothing/);
  expect(bestOf(advise(table, about, { aims: { hindered: 12, restricted: 30 } }))).toMatch(/^Release S1 and S2/);
  expect(advise(table, cast("Spark"))).toBeNull();
});

test("advice on a cast starts from its Forms, its pace and the GM's terms", () => {
  const table = adaWith({ talents: [longReach] });
  const advice = orThrow(advise(table, cast("Shield", { forms: forms({ Power: 1 }), quickly: true, difficulty: 13 })));
  // In haste only three sixes pass. At the usual pace there is no check, and Long Reach adds a Form.
  expect(advice.choices.map(({ label, value }) => [label, value.exact])).toEqual([
    ["Cast in haste", "11/216"],
    ["Cast", "12"],
    ["Cast in haste and sustain (level 1, no new penalty)", "2/27"],
    ["Cast and sustain (level 2, -1 and Disadvantage)", "13"],
    ["Cast in haste and sustain with one more Form (level 2, -1 and Disadvantage)", "13/216"],
  ]);
  expect(advice.goal).toBe(
    "The most worth: 10 if the spell is cast, 1 for each point of its Forms and 5 for sustaining it, less 4 for -1 and Disadvantage.",
  );
  for (const { command } of advice.choices) expect(table.check(command)).toBeNull();
  expect(advise(table, cast("Spark"), { aims: { hasteWorth: 1 } }).goal).toContain("its Forms, 1 for haste and 5 for");
});

test("one who cannot quicken chooses only a pace, and one who cannot cast is told why", () => {
  const advice = advise(adaWith({ wizard: false }), cast("Spark"));
  expect(labelsOf(advice)).toEqual(["Cast", "Cast in haste"]);
  expect(advice).toMatchObject({ aims: ["worth", "formWorth", "hasteWorth"] });
  expect(advise(adaWith(track("..w.")), cast("Spark"))).toMatchObject({ code: "restricted" });
  expect(advise(adaWith({ dead: true }), cast("Spark"))).toMatchObject({ code: "dead" });
});

test.each([
  cast("Unknown"),
  cast("Spark", { caster: "Nobody" }),
  cast("Spark", { verdict: "passed" }),
  ada("place-wound", { release: ["Unknown"] }),
  { type: "pass-time", minutes: 1 },
])("there is no advice on %j", (command) => {
  expect(advise(adaWith(), command)).toBeNull();
});
