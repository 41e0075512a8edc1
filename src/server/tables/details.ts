import type { SeatCard, TableRequest } from "../../client/protocol.ts";
import { maySee } from "../../engine/contract/seat.ts";
import { isRefusal, type Refusal, within } from "../../engine/data/refusal.ts";
import { attempt } from "../../engine/table/attempt.ts";
import { NOTHING_TO_REDO } from "../../engine/table/ledger.ts";
import { turnAway } from "../refusals.ts";
import { permitted } from "./commands.ts";
import { tableDice } from "./dice.ts";
import { tryEdit } from "./edits.ts";
import { type Hosted, knownTo, ONLOOKER, seatFor, speaksFor } from "./hosted.ts";
import { mayRedo } from "./redoing.ts";
import { toldTo } from "./sight.ts";
import { take } from "./taking.ts";

type Details = readonly string[] | Refusal;

function amendment(hosted: Hosted, participant: SeatCard, input: unknown): Details {
  const { rules, standing, unfinished } = hosted.table;
  const [last] = standing === null || unfinished ? [] : hosted.table.log("gm", standing - 1, 1);
  if (last?.kind !== "command" || !speaksFor(hosted, participant, last.by ?? null))
    return turnAway("nothing-to-amend", "The last step was not a command of yours.");
  const before = { ...hosted, table: hosted.table.copy() };
  before.table.undo();
  const command = permitted(before, participant, input);
  if (isRefusal(command)) return within(["request"], command);
  // Whether it fits a roll that the seat may not see, or cards from a deck that it cannot count, is a secret.
  const kept = last.rolls
    .filter((rolled) => rolled !== null)
    .filter((rolled) => maySee(seatFor(hosted, participant), rolled) && ("faces" in rolled || !rules.secretive));
  const supply = { kept, rolling: { rest: "ask" }, random: tableDice } as const;
  const tried = kept.length === last.rolls.length && attempt(rules, knownTo(before, participant), command, supply);
  if (isRefusal(tried)) return tried;
  return rules.secretive ? [] : [`It would be "${rules.label(command).join(", ")}".`];
}

/** Only an undo that abandons a roll has any. */
function undoOrRedo(hosted: Hosted, participant: SeatCard, type: "undo" | "redo"): Details {
  if (type === "redo" && !mayRedo(hosted, participant)) return NOTHING_TO_REDO;
  const { rules, unfinished, length } = hosted.table;
  const table = hosted.table.copy();
  const result = take(hosted, table, { type });
  if (isRefusal(result)) return result;
  const told = unfinished ? toldTo({ ...hosted, table }, rules.secretive ? ONLOOKER : participant, length, 1) : [];
  return told.flatMap(({ sentences }) => sentences);
}

/** What a request would do, in words, or why nobody need be asked. Neither tells its seat a secret. */
export function detailsOf(hosted: Hosted, participant: SeatCard, request: TableRequest): Details {
  switch (request.type) {
    case "amend":
      return amendment(hosted, participant, request.command);
    case "reveal":
      return hosted.table.rules.secretive ? [] : turnAway("not-allowed", "This game has no hidden hands.");
    case "undo":
    case "redo":
      return undoOrRedo(hosted, participant, request.type);
    default:
      return tryEdit(hosted, participant, request);
  }
}
