import type { TableRequest } from "../../client/protocol.ts";
import { isRefusal } from "../../engine/data/refusal.ts";
import type { PlayResult, Table } from "../../engine/table/table.ts";
import { redoAgainst } from "../../opponent/undo.ts";
import { turnAway } from "../refusals.ts";
import { rollingAt } from "./commands.ts";
import { computerAt, undoAt } from "./computer.ts";
import { makeEdit, renamesASide } from "./edits.ts";
import type { Hosted } from "./hosted.ts";

type Step = Exclude<TableRequest, { type: "reveal" }>;

function make(hosted: Hosted, table: Table, step: Step): PlayResult {
  switch (step.type) {
    case "undo":
      return undoAt(hosted, table);
    case "redo":
      return redoAgainst(table, computerAt(hosted)?.plays[0]);
    case "correct":
    case "house-rules":
      return makeEdit(table, step);
    case "amend": {
      const rolling = rollingAt(hosted, step);
      return isRefusal(rolling) ? rolling : table.amend(step.command, rolling);
    }
  }
}

/** Takes the step that a request asks for, on a copy of the hosted table. */
export function take(hosted: Hosted, table: Table, step: Step): PlayResult {
  const result = make(hosted, table, step);
  if (!isRefusal(result)) return renamesASide(hosted.table, table) ?? result;
  const isSecret = table.rules.secretive && result.code !== "unfinished" && result.code !== "nothing-to-undo";
  return isSecret ? turnAway("not-now", "That cannot be done as the game stands.") : result;
}
