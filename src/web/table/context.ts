import { type Context, createContext, use } from "react";
import type { Refusal } from "../../engine/refusal.ts";
import type { Game } from "../../engine/rule-set.ts";
import type { Seat } from "../../engine/seat.ts";
import type { PlayResult, Table } from "../../engine/table.ts";
import type { Settings } from "../storage/database.ts";

export interface AtTable<G extends Game> {
  /** For reading and checking only. While a command is being changed or awaits a roll, it is the table before that command. */
  readonly table: Table<G>;
  /** The table as it stands. */
  readonly present: Table<G>;
  /** The GM, unless the rule set has secrets: then a spectator, until a player takes a seat. */
  readonly seat: Seat;
  readonly view: G["view"];
  readonly settings: Settings;
  /** What the player has changed about the goal of advice. */
  readonly aims: object;
  setAims(aims: object): void;
  takeSeat(seat: Seat): void;
  /** Gives a command, asking for real dice if the table uses them. */
  give(command: G["command"], onDone?: () => void): void;
  /** Takes any other step. It is stored by the time that this resolves. */
  step(act: (table: Table<G>) => PlayResult<G>): Promise<PlayResult<G>>;
  explain(refusal: Refusal): void;
}

export const TableContext: Context<AtTable<Game> | null> = createContext<AtTable<Game> | null>(null);

export function useTable<G extends Game = never>(): AtTable<G> {
  const at = use(TableContext);
  if (!at) throw new Error("This component belongs on a table's page");
  return at as AtTable<Game> & AtTable<G>;
}
