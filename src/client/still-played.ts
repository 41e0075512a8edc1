import type { SeatCard } from "./protocol.ts";

/** A seat holds on to a caster who has been removed, for an undo to bring back. These are its others. */
export function stillPlayed({ plays }: Pick<SeatCard, "plays">, present: readonly string[]): string[] {
  return plays.filter((name) => present.includes(name));
}
