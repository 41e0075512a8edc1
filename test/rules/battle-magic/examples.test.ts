import { expect, test } from "vitest";
import { playExample, refusalOf } from "../../play.ts";

test("a reinforced spell gets past a boosted Dispel, and cannot be cast again", async () => {
  const { table, sentences } = await playExample("battle-magic-reinforced");
  expect(sentences).toEqual(expect.arrayContaining(["Ashmark is dealt 4 cards.", "Fenhollow is dealt 3 cards."]));
  expect(sentences.slice(-5)).toEqual([
    "Corvin casts Flame Lance with 2 Power.",
    "Morwen counters Flame Lance with Dispel and 1 Power, and needs 2+.",
    "Corvin reinforces Flame Lance with 1 Power.",
    "Morwen's Dispel fails: the d6 shows 2, needing 3 - 1 (boost) + 1 (reinforcement) = 3.",
    "Corvin's Flame Lance takes effect.",
  ]);
  const again = { type: "cast", side: "Ashmark", caster: "Corvin", spell: "Flame Lance" };
  expect(refusalOf(table, again)).toBe("BM9 already-cast");
});
