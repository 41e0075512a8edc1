import type { Game } from "../../engine/contract/rule-set.ts";
import { addSpells, type SpellHolder } from "../../engine/contract/spellbook.ts";
import { isSame } from "../../engine/data/patch.ts";
import { badInput, isRefusal, type Refusal, refuse } from "../../engine/data/refusal.ts";
import { MOST_SPELLS } from "../../engine/data/schemas.ts";
import { merged } from "../../import/merge.ts";
import { eachNameOnce, type Named, nameKey } from "../../text/names.ts";
import { spaced } from "../../text/words.ts";
import { plainMessage } from "../kit/plain-words.ts";
import type { Outcome } from "../table/backend.ts";
import type { AtTable } from "../table/context.ts";
import { inOrder } from "./order.ts";

interface Offer {
  /** Yours, then the starter spells of other names. After them come those that the holder has, and last any that are foreign. */
  readonly spells: readonly Named[];
  /** For each whose name the holder has. */
  readonly standing: ReadonlyMap<Named, "same" | "different">;
}

export function offer(
  yours: readonly Named[],
  starters: readonly Named[],
  held: readonly Named[],
  isForeign: (spell: Named) => boolean,
): Offer {
  const all = eachNameOnce([...inOrder(yours), ...starters]);
  const theirs = new Map(held.map((spell) => [nameKey(spell.name), spell]));
  const standing = new Map<Named, "same" | "different">();
  for (const spell of all) {
    const copy = theirs.get(nameKey(spell.name));
    if (copy) standing.set(spell, isSame(copy, spell) ? "same" : "different");
  }
  const rank = (spell: Named) => (isForeign(spell) ? 2 : Number(standing.get(spell) === "same"));
  return { spells: all.sort((a, b) => rank(a) - rank(b)), standing };
}

const MOST_NAMED = 2;

/** The same refusal, naming spells in place of their positions in a list that does not exist yet. */
function bySpell(refusal: Refusal, spells: readonly Named[]): Refusal {
  const lines = refusal.problems?.map((problem) => {
    const [place, ...field] = problem.path.slice(problem.path.indexOf("spells") + 1);
    const spell = problem.path.includes("spells") && spells[Number(place)];
    return spell
      ? `${[spell.name, ...field.map((key) => spaced(`${key}`))].join(", ")}: ${problem.message}`
      : plainMessage(badInput([problem]));
  });
  if (!lines) return refusal;
  const rest = lines.length > MOST_NAMED ? ["Others are refused too."] : [];
  return { ...refusal, message: [...lines.slice(0, MOST_NAMED), ...rest].join("\n") };
}

/** Gives all of the spells in one step, or none of them. */
export async function give({ ask }: AtTable<Game>, holder: SpellHolder, spells: readonly Named[]): Promise<Outcome> {
  const after = merged(holder.spells, spells);
  if (after.length > MOST_SPELLS) {
    return refuse(
      null,
      "too-many-spells",
      `${holder.name} can have ${MOST_SPELLS} spells at most, and this would make ${after.length}.`,
    );
  }
  const result = await ask({ type: "correct", corrections: addSpells(holder, spells) });
  return isRefusal(result) ? bySpell(result, after) : result;
}
