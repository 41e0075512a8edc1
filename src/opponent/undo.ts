import { isRefusal, type Refusal, refuse } from "../engine/data/refusal.ts";
import type { Done, PlayResult, Table } from "../engine/table/table.ts";

/** For a front end that takes some steps unasked: the one that a table is at, if any. */
type Skips = (table: Table) => object | null;

function isUnasked(table: Table, computer: string | null | undefined, skips?: Skips): boolean {
  return Boolean((computer && table.rules.waitingFor(table.state) === computer) || skips?.(table));
}

/** Undoes back to the last decision that was not the computer's. Stopping at one of its own would only have it move again. */
export function undoAgainst(table: Table, computer: string | null | undefined, skips?: Skips): Done | Refusal {
  const trial = table.copy();
  let steps = 0;
  do {
    const undone = trial.undo();
    if (isRefusal(undone))
      return steps > 0 && undone.code === "nothing-to-undo"
        ? refuse(null, undone.code, "You have made no move to undo.")
        : undone;
    steps++;
  } while (isUnasked(trial, computer, skips));
  while (--steps > 0) table.undo();
  return table.undo();
}

/** Brings back all that `undoAgainst` took, so that the computer does not get a second try at its moves. */
export function redoAgainst(table: Table, computer: string | null | undefined, skips?: Skips): PlayResult {
  let result = table.redo();
  while (result.status === "done" && table.undone !== null && isUnasked(table, computer, skips)) result = table.redo();
  return result;
}
