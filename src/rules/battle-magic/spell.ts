import { type Checked, name, oneOf, prose, setByPlay, whole, z } from "../../kit/index.ts";

export const MOST_COST = 3;
export const MOST_WORTH = 1000;

export const spellSchema = z.strictObject({
  name,
  cost: whole(1, MOST_COST),
  duration: oneOf(["instant", "lasts-1-turn", "remains-in-play"]).default("instant"),
  /** What advice takes it to be worth. Without it, the cost. */
  worth: whole(0, MOST_WORTH).optional(),
  description: prose.optional(),
});

/** One wizard's copy of a spell. */
export const spellCardSchema = spellSchema
  .extend({
    castThisTurn: setByPlay(z.boolean().default(false)),
    inPlay: setByPlay(z.boolean().default(false)),
    /** The other side has had this turn's one try at dispelling it from play. */
    triedThisTurn: setByPlay(z.boolean().default(false)),
  })
  .refine(({ duration, inPlay }) => !inPlay || duration !== "instant", {
    path: ["inPlay"],
    message: "An instant spell cannot be in play.",
  });

export type Spell = Checked<typeof spellSchema>;
export type SpellCard = Checked<typeof spellCardSchema>;
export type Duration = Spell["duration"];

export const DURATION_NAMES: Readonly<Record<Duration, string>> = {
  instant: "instant",
  "lasts-1-turn": "Lasts 1 Turn",
  "remains-in-play": "Remains in Play",
};

/** "cost 2 or less". */
export function costUpTo(most: number): string {
  return `cost ${most}${most > 1 ? " or less" : ""}`;
}

export function worthOf({ worth, cost }: Spell): number {
  return worth ?? cost;
}
