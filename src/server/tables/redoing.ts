import { LOG_PAGE, type SeatCard } from "../../client/protocol.ts";
import type { Told } from "../../engine/table/story.ts";
import { type Hosted, ONLOOKER, viewerFor } from "./hosted.ts";

function toldToAll(hosted: Hosted, after: number): Told[] {
  return hosted.table.log(viewerFor(hosted, ONLOOKER), after);
}

function countedOn(count: number, entries: readonly Told[], areRedone = false): number {
  return entries.reduce((sofar, { kind, redoes }) => {
    if (kind === "undo" || kind === "abandon") return sofar + 1;
    return areRedone || redoes ? Math.max(sofar - 1, 0) : 0;
  }, count);
}

/** A table that has taken no step on this server has only its log to go by. */
function redoable(hosted: Hosted): number {
  return hosted.terms.redoable ?? countedOn(0, toldToAll(hosted, hosted.table.length - LOG_PAGE));
}

/**
 * How many steps every seat knows can be brought back. Undo, undo, redo leaves 1. Undo, undo and a hidden step leaves 0,
 * though the table has 1 if that step repeated the one that was undone: to offer it would tell of the repeat.
 */
export function redoableAfter(before: Hosted, after: Hosted, isOpenRedo = false): number {
  const [count, { length, standing }] = [redoable(before), after.table];
  if (count === 0 && standing === length && length === before.table.length + 1) return 0;
  return countedOn(count, toldToAll(after, before.table.length), isOpenRedo);
}

export function mayRedo(hosted: Hosted, participant: SeatCard): boolean {
  const { undone, rules } = hosted.table;
  if (undone === null || participant.role === "spectator") return false;
  const { seat, hidden } = viewerFor(hosted, participant);
  const knowsAll = hidden.length === 0 && (seat === "gm" || !rules.secretive);
  return knowsAll || redoable(hosted) > 0;
}
