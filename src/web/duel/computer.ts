import type { Strength } from "../../analysis/duel/strengths.ts";
import { isRefusal, refuse } from "../../engine/refusal.ts";
import type { PlayResult, Table } from "../../engine/table.ts";
import type { Snapshot } from "../storage/kept-table.ts";
import type { Computer } from "../table/venue.ts";

export const STRENGTH_NAMES: Readonly<Record<Strength, string>> = {
  random: "Random",
  simple: "Rule of thumb",
  solver: "Solver",
};

export function computerOf({ table, stored: { opponent } }: Snapshot): Computer | undefined {
  const side = opponent && table.rules.players(table.state)[opponent.side];
  return opponent && side ? { side, strength: opponent.strength } : undefined;
}

export function isAwaited({ rules, state }: Table, { side }: Computer): boolean {
  return rules.waitingFor(state) === side;
}

/** Goes back to the player's last decision. Stopping at one of the computer's would only have it move again. */
export function undoAgainst(table: Table, computer: Computer): PlayResult {
  const trial = table.copy();
  let steps = 0;
  do {
    const undone = trial.undo();
    if (isRefusal(undone))
      return undone.code === "nothing-to-undo" ? refuse(null, undone.code, "You have made no move to undo.") : undone;
    steps++;
  } while (isAwaited(trial, computer));
  while (--steps > 0) table.undo();
  return table.undo();
}
