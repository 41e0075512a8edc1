import { castersAsHolders, type Spellbook } from "../../engine/spellbook.ts";
import type { MagicDice } from "./game.ts";
import { spellSchema } from "./spell.ts";

export const spellbook: Spellbook<MagicDice> = {
  schema: spellSchema,
  holders: castersAsHolders,
};
