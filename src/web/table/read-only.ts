import { cached } from "../../analysis/cached.ts";
import type { Game } from "../../engine/contract/rule-set.ts";
import type { Refusal } from "../../engine/data/refusal.ts";
import { check, legal, preview, type Situation } from "../../engine/table/situation.ts";
import type { Table } from "../../engine/table/table.ts";

/** What a screen may ask of a table. It has no log, and takes no step. */
export type ReadOnlyTable<G extends Game = Game> = Pick<
  Table<G>,
  "rules" | "state" | "options" | "view" | "check" | "legal" | "preview"
>;

/** An unfinished command is left out, or every other would be refused and the board would empty behind the keypad. */
export function readOnly<G extends Game>({ rules, state, options }: Situation<G>): ReadOnlyTable<G> {
  const at = { rules, state, options };
  // A board asks about the same command for its button, its adjustments and its odds, each time that it is drawn.
  const checked = new Map<string, Refusal | null>();
  const views = new Map<string, G["view"]>();
  return {
    ...at,
    view: (seat) => cached(views, JSON.stringify(seat), () => rules.view(state, seat, options)),
    check: (command, seat) => cached(checked, JSON.stringify([command, seat]), () => check(at, command, seat)),
    legal: (seat) => legal(at, seat),
    preview: (command, seat) => preview(at, command, seat),
  };
}
