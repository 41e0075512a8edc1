import { castersAsHolders, holdersAt, type Spellbook } from "../../engine/spellbook.ts";
import type { Reagents } from "./game.ts";
import { spellSchema } from "./spell.ts";

export const spellbook: Spellbook<Reagents> = {
  schema: spellSchema,
  holders: (state) => [...castersAsHolders(state), ...holdersAt(["colleges"], state.colleges)],
};
