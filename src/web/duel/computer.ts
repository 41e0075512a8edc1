import type { Strength } from "../../analysis/duel/strengths.ts";
import type { Table } from "../../engine/table.ts";
import type { Snapshot } from "../storage/kept-table.ts";
import type { Computer } from "../table/venue.ts";

export const STRENGTH_NAMES: Readonly<Record<Strength, string>> = {
  random: "Random",
  simple: "Rule of thumb",
  solver: "Solver",
};

export function computerOf({ table, stored: { opponent } }: Snapshot): Computer | undefined {
  const side = opponent && table.rules.players(table.state)[opponent.side];
  return opponent && side ? { side, strength: opponent.strength } : undefined;
}

export function isAwaited({ rules, state }: Table, { side }: Computer): boolean {
  return rules.waitingFor(state) === side;
}
