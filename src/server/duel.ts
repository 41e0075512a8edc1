import type { SeatCard } from "../client/protocol.ts";
import type { Refusal } from "../engine/refusal.ts";
import type { PlayResult, Table } from "../engine/table.ts";
import type { BattleMagic } from "../rules/battle-magic/game.ts";
import type { Hosted, Sitter } from "./hosted.ts";
import { turnAway } from "./refusals.ts";

export function duelAt({ table }: Hosted): Table<BattleMagic> | Refusal {
  if (table.rules.id === "battle-magic") return table as unknown as Table<BattleMagic>;
  return turnAway("not-allowed", "Only the card duel has hints and a computer opponent.");
}

/** The seat that the server plays. A table has one at most. */
export function opponentAt({ terms }: Hosted): Sitter | undefined {
  return terms.seats.find(({ strength }) => strength !== undefined);
}

/** The side for which a seat may have hints. */
export function hintedSide({ terms }: Hosted, { plays: [side] }: SeatCard): string | Refusal {
  if (!terms.settings.hints) return turnAway("not-allowed", "The host has not allowed hints at this table.");
  return side ?? turnAway("not-allowed", "Hints are for a seat that plays a side.");
}

/** The computer would make its move again at once, so an undo takes back its moves and the step that they followed. */
export function undoPastOpponent(hosted: Hosted, table: Table): PlayResult {
  const [side] = opponentAt(hosted)?.plays ?? [];
  if (side === undefined || table.unfinished) return table.undo();
  const isOpponents = (number: number) => table.log("gm", number - 1, 1)[0]?.by === side;
  while (table.standing !== null && isOpponents(table.standing)) {
    const undone = table.undo();
    if (undone.status !== "done") return undone;
  }
  return table.undo();
}
