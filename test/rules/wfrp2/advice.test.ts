import { expect, test } from "vitest";
import { advise, askAdvice, orThrow, weigh } from "../../../src/index.ts";
import { wfrp2 } from "../../../src/rules/wfrp2/index.ts";
import { play } from "../../play.ts";
import { ada, adaWith, cast } from "./party.ts";

const bestOf = (advice) => orThrow(advice).choices.find(({ isBest }) => isBest);

test("each way to cast is worth the odds on its button", () => {
  const table = adaWith({ magic: 4, talents: ["dark-magic"], armour: "light" });
  const casts = orThrow(advise(table, cast("Gate", 1))).choices.filter(({ command }) => command.type === "cast");
  expect(casts).toHaveLength(8);
  for (const { command, value } of casts) expect(value).toEqual(weigh(table, command).odds.cleanCast);
});

test("Channelling is worth the best dice after each result", () => {
  const table = adaWith();
  const after = (face) => {
    const next = table.copy();
    play(next, ada("channel"), face);
    return orThrow(advise(next, cast("Gate", 1))).best.value;
  };
  const best = bestOf(advise(table, cast("Gate", 1)));
  expect(best.label).toBe("Channel first");
  expect(best.value.value).toBeCloseTo((after(1) + after(100)) / 2, 14);
});

test("a cap rules out the dice that pass it, and a risk that is just at the cap is allowed", () => {
  const under = (curseCap) => bestOf(askAdvice(wfrp2, "cast", { cn: 9, magic: 4, curseCap })).label;
  expect([9, 10, 27, 28, 100].map(under)).toEqual(["1 die", "2 dice", "2 dice", "3 dice", "4 dice"]);
  expect(bestOf(askAdvice(wfrp2, "cast", { cn: 9, magic: 2, talent: "dark-magic", curseCap: 5 }))).toBeUndefined();
});

test("an ingredient that gains nothing is kept", () => {
  expect(bestOf(askAdvice(wfrp2, "cast", { cn: 2, magic: 1, ingredient: 3, channel: 50 })).label).toBe("1 die");
});

test("with no time there is no chance, and a bad aim or no Magic is refused", () => {
  const within = (halfActions) =>
    orThrow(askAdvice(wfrp2, "within", { cn: 6, magic: 1, channel: 50, halfActions })).best.exact;
  expect([0, 1, 2, 3].map(within)).toEqual(["0", "0", "1/2", "11/20"]);
  expect(advise(adaWith(), cast("Gate", 1), { aims: { curseCap: 101 } }).message).toContain("aims.curseCap");
  expect(askAdvice(wfrp2, "cast", { cn: 6, magic: 0 }).clause).toBe("WF1");
  expect(advise(adaWith(), { type: "start-combat" })).toBeNull();
});

test("the goal states its cap", () => {
  expect(askAdvice(wfrp2, "cast", { cn: 9, magic: 2, curseCap: 10 }).goal).toBe(
    "The best chance to cast with at most a 10% risk of a curse.",
  );
});
