import { castersAsHolders, type Spellbook } from "../../engine/spellbook.ts";
import type { Wyrd } from "./game.ts";
import { spellSchema } from "./spell.ts";

export const spellbook: Spellbook<Wyrd> = {
  schema: spellSchema,
  holders: castersAsHolders,
};
