import { expect, test } from "vitest";
import { playExample } from "../../play.ts";

test("Maud burns a die to an arrow, casts with the other two, and has one left", async () => {
  const { table, sentences } = await playExample("magic-dice-arrow");
  expect(sentences).toEqual([
    "Maud declares Long Stride with 3 dice, at -1 initiative.",
    "Maud is hit.",
    "Maud fails a Concentration check for Long Stride (declared): 9 + 1 (INT) = 10, needing 15.",
    "Maud must burn one of the 3 dice in Long Stride, or lose the spell.",
    "Maud burns a die, and keeps Long Stride with 2 dice in it.",
    "Maud casts Long Stride with 2 dice: 2 + 5 = 7. You cross 70 ft in one step.",
    "Maud gets 1 die back and spends 1, leaving 1 free.",
  ]);
  expect(table.state.casters[0]).toMatchObject({ level: 3, spent: 2, declared: null });
});
