import type * as z from "zod";
import { findNamed, type Named } from "../text/names.ts";
import type { Correction } from "./correction.ts";
import { isRefusal, lookUp, type Path, type Refusal } from "./refusal.ts";
import type { Game } from "./rule-set.ts";

/** Someone who can be given spells, and where in the state their list of them is. */
export interface SpellHolder extends Named {
  readonly path: Path;
  readonly spells: readonly Named[];
}

/** How spells from outside the game are checked, and who can be given them. */
export interface Spellbook<G extends Game> {
  readonly schema: z.ZodType<G["spell"]>;
  holders(state: G["state"]): readonly SpellHolder[];
}

/** The holders in a list that lies at `path`. */
export function holdersAt(path: Path, list: readonly Omit<SpellHolder, "path">[]): SpellHolder[] {
  return list.map(({ name, spells }) => ({ name, spells, path: [...path, name, "spells"] }));
}

/** For a rule set whose spells are all held by its `casters`. */
export function castersAsHolders(state: { readonly casters: readonly Omit<SpellHolder, "path">[] }): SpellHolder[] {
  return holdersAt(["casters"], state.casters);
}

/** The corrections that give spells to a holder. A spell of a name that they hold already takes its place. */
export function giveSpells<G extends Game>(
  spellbook: Spellbook<G>,
  state: G["state"],
  holder: string,
  spells: readonly G["spell"][],
): Correction[] | Refusal {
  const found = lookUp(spellbook.holders(state), holder, "caster");
  if (isRefusal(found)) return found;
  return spells.map((value) => {
    const known = findNamed(found.spells, value.name);
    return known ? { op: "set", path: [...found.path, known.name], value } : { op: "add", path: found.path, value };
  });
}
