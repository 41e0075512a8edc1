import { cached } from "../../analysis/cached.ts";
import type { Game } from "../../engine/contract/rule-set.ts";
import { type Shape, shapeOfCommand } from "../../engine/data/shape.ts";
import { useTable } from "../table/context.ts";
import { withOneSpell } from "../table/narrowed.ts";
import type { ReadOnlyTable } from "../table/read-only.ts";

export type Of<G extends Game, Type> = Extract<G["command"], { readonly type: Type }>;

/** By position and then by spell, since several parts of a board ask about the same one. */
const offered = new WeakMap<ReadOnlyTable, Map<string | undefined, readonly Game["command"][]>>();

function movesFor(table: ReadOnlyTable, spell: string | undefined): readonly Game["command"][] {
  const bySpell = offered.get(table) ?? new Map();
  offered.set(table, bySpell);
  return cached(bySpell, spell, () => table.rules.moves(withOneSpell(table.state, spell), table.options));
}

/**
 * Finds what the rules offer of one type, legal or not, that has these fields: `offers("cast", { caster, spell })`.
 * The commands for a spell that a caster knows are found only by naming it, as there may be 20,000 of them.
 */
export function useOffers<G extends Game = never>(): <Type extends G["command"]["type"]>(
  type: Type,
  fields?: Partial<Of<G, Type>>,
) => Of<G, Type>[] {
  const { table } = useTable<Game>();
  return (type, fields = {}) => {
    const moves = movesFor(table, (fields as { readonly spell?: string }).spell);
    const wanted = Object.entries({ ...fields, type });
    const isWanted = (move: object) => wanted.every(([key, value]) => (move as Record<string, unknown>)[key] === value);
    return moves.filter(isWanted) as Of<G, typeof type>[];
  };
}

/** What a field of a command may hold, for the control that sets it. */
export function useField<G extends Game = never>(type: G["command"]["type"], key: string): Shape {
  return shapeOfCommand(useTable<Game>().table.rules, type).properties?.[key] ?? {};
}

/** The same for a whole number, as a `Stepper` takes it. */
export function useRange<G extends Game = never>(
  type: G["command"]["type"],
  key: string,
): { readonly least: number; readonly most: number } {
  const { minimum = 0, maximum = Number.MAX_SAFE_INTEGER } = useField<G>(type, key);
  return { least: minimum, most: maximum };
}
