import { holdersAt, type Spellbook } from "../../engine/spellbook.ts";
import type { BattleMagic } from "./game.ts";
import { spellSchema } from "./spell.ts";

export const spellbook: Spellbook<BattleMagic> = {
  schema: spellSchema,
  holders: ({ sides }) => sides.flatMap(({ name, wizards }) => holdersAt(["sides", name, "wizards"], wizards)),
};
