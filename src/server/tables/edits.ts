import type { SeatCard, TableRequest } from "../../client/protocol.ts";
import type { Correction } from "../../engine/corrections/correction.ts";
import { isRefusal, type Refusal } from "../../engine/data/refusal.ts";
import type { PlayResult, Table } from "../../engine/table/table.ts";
import { sameName } from "../../text/names.ts";
import { turnAway } from "../refusals.ts";
import { type Hosted, hiddenFrom } from "./hosted.ts";
import { knownTable } from "./sight.ts";

/** A request that is about the position, and not about the last step. */
export type Edit = Extract<TableRequest, { type: "correct" | "house-rules" }>;

export function makeEdit(table: Table, edit: Edit): PlayResult {
  return edit.type === "correct" ? table.correct(edit.corrections) : table.setHouseRules(edit.houseRules);
}

/** A secret belongs to a side by its name, so a new name could hand one side the other's. */
export function renamesASide({ rules, state }: Table, after: Table): Refusal | null {
  const isSame = JSON.stringify(rules.players(state)) === JSON.stringify(rules.players(after.state));
  return rules.secretive && !isSame ? turnAway("not-allowed", "A side keeps its name at a shared table.") : null;
}

/** The places in a seat's list of casters are not the table's, and to replace that list would drop the hidden ones. */
function strays(hosted: Hosted, participant: SeatCard, edit: Edit): Refusal | null {
  if (edit.type !== "correct" || hiddenFrom(hosted, participant).length === 0) return null;
  const isVague = ({ op, path: [list, caster] }: Correction) =>
    sameName(`${list}`, "casters") && (caster === undefined ? op !== "add" : typeof caster === "number");
  return edit.corrections.some(isVague) ? turnAway("not-allowed", "Name each caster that is to be corrected.") : null;
}

/** The log tells a correction as the GM's, but so far it is only a request, and seldom the GM's. */
function asRequested(sentence: string): string {
  return sentence.replace(/^The GM /, "It ");
}

/** What an edit would do, in words, found by trying it on what a seat knows. */
export function tryEdit(hosted: Hosted, participant: SeatCard, edit: Edit): readonly string[] | Refusal {
  const table = knownTable(hosted, participant);
  const result = strays(hosted, participant, edit) ?? makeEdit(table, edit);
  if (isRefusal(result)) return result;
  return renamesASide(hosted.table, table) ?? table.log("gm").flatMap(({ sentences }) => sentences.map(asRequested));
}
