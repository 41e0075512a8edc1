import { expect, test } from "vitest";
import { advise, askAdvice, orThrow } from "../../../src/index.ts";
import { reagents } from "../../../src/rules/reagents/index.ts";
import { play, tableOf } from "../../play.ts";

const valuesOf = (advice) =>
  Object.fromEntries(orThrow(advice).choices.map(({ label, value }) => [label, value.exact]));
const bestOf = (advice) => orThrow(advice).choices.find(({ isBest }) => isBest).label;

test("the Warp is worth its chance of a spell, less its chance of death times the life", () => {
  const lastChance = (life) => askAdvice(reagents, "cast", { intelligence: 9, attempts: 1, life });
  expect(valuesOf(lastChance(12))).toEqual({ "Risk the Warp": "1/2", "Hold back": "0" });
  expect([35, 37].map((life) => bestOf(lastChance(life)))).toEqual(["Risk the Warp", "Hold back"]);
});

test("Fate is saved for the Warp when there are few chances to lose, and spent on the last one", () => {
  const failing = (inputs) =>
    bestOf(askAdvice(reagents, "cast", { intelligence: 9, wounds: 1, fate: 1, failed: true, ...inputs }));
  expect(failing({ reagents: 1, attempts: 8 })).toBe("Accept the failure");
  expect(failing({ reagents: 1, attempts: 1 })).toBe("Spend Fate");
  expect(failing({ reagents: 0, attempts: 8 })).toBe("Spend Fate");
});

test("at a table it advises on the decision that is waiting", () => {
  const table = tableOf(reagents);
  const cast = { type: "cast", caster: "Ilse", spell: "Molten Floor", warp: true };
  const aims = { attempts: 1, life: 24 };
  expect(valuesOf(advise(table, cast, { aims }))).toEqual({ "Risk the Warp": "1", "Hold back": "0" });
  play(table, cast, 12);
  expect(advise(table, cast)).toBeNull();
  expect(valuesOf(advise(table, { type: "accept", caster: "Ilse" }, { aims }))).toEqual({
    "Accept the failure": "-2",
    "Spend Fate": "1",
  });
});
