import type { Game } from "../engine/contract/rule-set.ts";
import type { Table } from "../engine/table/table.ts";

/** Whether the dice of a command are the computer's own, and so are never asked of a person. */
export function isComputersRoll(
  { rules, state }: Table,
  command: Game["command"],
  computer: string | null | undefined,
): boolean {
  if (!computer) return false;
  return (rules.mover(state, command) === computer) !== (rules.isRolledByOpponent?.(command) ?? false);
}
