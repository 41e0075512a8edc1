import { castersAsHolders, type Spellbook } from "../../engine/spellbook.ts";
import type { Wfrp2 } from "./game.ts";
import { spellSchema } from "./spell.ts";

export const spellbook: Spellbook<Wfrp2> = {
  schema: spellSchema,
  holders: castersAsHolders,
};
