import type { SeatCard } from "../../client/protocol.ts";
import { listed } from "../../text/words.ts";

/** What a seat does, told to whoever has it. */
export function partOf({ role, plays }: Pick<SeatCard, "role" | "plays">): string {
  if (role === "spectator") return "You are watching";
  if (role === "player") return plays.length > 0 ? `You play ${listed(plays)}` : "You have no caster";
  return plays.length > 0 ? `You host, and play ${listed(plays)}` : "You are the host";
}
