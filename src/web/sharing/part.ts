import type { SeatCard } from "../../client/protocol.ts";
import { listed } from "../../text/words.ts";

/** A seat holds on to a caster who has been removed, for an undo to bring back. */
export function stillPlayed({ plays }: SeatCard, present: readonly string[]): string[] {
  return plays.filter((name) => present.includes(name));
}

/** What a seat does, told to whoever has it. */
export function partOf({ role, plays }: Pick<SeatCard, "role" | "plays">): string {
  if (role === "spectator") return "You are watching";
  if (role === "player") return plays.length > 0 ? `You play ${listed(plays)}` : "You have no caster";
  return plays.length > 0 ? `You host, and play ${listed(plays)}` : "You are the host";
}
