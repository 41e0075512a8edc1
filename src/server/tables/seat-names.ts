import type { SeatCard } from "../../client/protocol.ts";
import { stillPlayed } from "../../client/still-played.ts";
import { listed } from "../../text/words.ts";
import { ROLE_NAMES } from "./sight.ts";

export function usualName({ role, plays }: Pick<SeatCard, "role" | "plays">, present: readonly string[]): string {
  return (role === "player" && listed(stillPlayed({ plays }, present))) || ROLE_NAMES[role];
}

/** Whether nobody has chosen its name, which should then follow its casters. */
export function hasUsualName(seat: SeatCard, present: readonly string[]): boolean {
  return seat.name === usualName(seat, present) || (seat.role === "player" && seat.name === listed(seat.plays));
}
