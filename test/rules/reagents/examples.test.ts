import { expect, test } from "vitest";
import { playExample } from "../../play.ts";

test("Ilse keeps her sword, fails on the Warp, and is left with 2 Wounds and her reagent", async () => {
  const { table, sentences } = await playExample("reagents-ilse");
  expect(sentences).toEqual([
    "Ilse begins Molten Floor with one hand, and can cast it next turn, on the Warp for want of Glass bead.",
    "A new turn begins.",
    "Ilse draws on the Warp in place of Glass bead, and fails the check: 11, needing 9 or under.",
    "Ilse lets the failure stand.",
    "Ilse fails to cast Molten Floor, and keeps the Ember salt.",
    "Ilse rolls 4 on the Warp die: 2 Wounds.",
    "Ilse takes 2 Wounds, going from 4 to 2.",
  ]);
  expect(table.state.casters[0]).toMatchObject({
    wounds: 2,
    fatePoints: 1,
    reagents: [{ name: "Ember salt", count: 1 }],
  });
});
