import { type Checked, whole, z } from "../../kit/index.ts";
import { cardsSchema, type Hand, MOST_OF_A_KIND, USUAL_DECK } from "./cards.ts";

const target = whole(1, 12);

export const optionsSchema = z
  .strictObject({
    windsDice: whole(1, 40).default(2).describe("How many dice are rolled for the winds (BM1)"),
    windsSides: whole(1, 100).default(6).describe("How many sides each of those dice has (BM1)"),
    deck: cardsSchema<Hand>(whole(0, MOST_OF_A_KIND), USUAL_DECK)
      .default(USUAL_DECK)
      .describe("How many cards there are of each kind (BM2)"),
    higherNeeds: target.default(3).describe("What a counter needs from a higher level than the caster's (BM6)"),
    equalNeeds: target.default(4).describe("What a counter needs from the same level (BM6)"),
    lowerNeeds: target.default(5).describe("What a counter needs from a lower level (BM6)"),
    dwarfsNeed: target.default(4).describe("What a counter needs from Dwarfs with no wizard (BM14)"),
    boostAdds: whole(0, 6).default(1).describe("What each card of a boost adds to the die (BM6)"),
    reinforcementSubtracts: whole(0, 6).default(1).describe("What each reinforcing card takes from the die (BM6)"),
    failsUpTo: whole(0, 5).default(1).describe("The highest face that always fails, or 0 for none (BM6)"),
    succeedsFrom: whole(2, 7).default(6).describe("The lowest face that always succeeds, or 7 for none (BM6)"),
    drainStopsTotalPower: z.boolean().default(false).describe("Drain Magic can stop Total Power (BM11)"),
  })
  .refine(({ failsUpTo, succeedsFrom }) => failsUpTo < succeedsFrom, {
    path: ["succeedsFrom"],
    message: "Must be above the highest face that always fails.",
  });

export type Options = Checked<typeof optionsSchema>;
