import type { Game } from "../contract/rule-set.ts";
import type { Table } from "./table.ts";

/** The move that a table waits for, if everyone can see that it is no choice. */
export function forcedAt(table: Pick<Table, "rules" | "view">): Game["command"] | null {
  return table.rules.forcedMove?.(table.view("spectator")) ?? null;
}
