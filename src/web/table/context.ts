import { type Context, createContext, use } from "react";
import type { Game } from "../../engine/contract/rule-set.ts";
import type { Seat } from "../../engine/contract/seat.ts";
import type { Correction } from "../../engine/corrections/correction.ts";
import type { Refusal } from "../../engine/data/refusal.ts";
import type { Told } from "../../engine/table/story.ts";
import type { Settings } from "../storage/database.ts";
import type { Backend, Change, Coach, Device, Outcome } from "./backend.ts";
import type { ReadOnlyTable } from "./read-only.ts";

/** Why a computer that plays in this browser is not thinking, though the table waits for it. */
export interface Halt<G extends Game = Game> {
  /** What kept it from moving. */
  readonly fault?: Refusal;
  /** The move that it has chosen, whose dice are the person's to roll. */
  readonly move?: G["command"];
}

export interface AtTable<G extends Game> extends Pick<Backend, "setOpponent"> {
  readonly coach: Coach<G>;
  /** While a command is being changed or awaits a roll, it is the position before that command. */
  readonly table: ReadOnlyTable<G>;
  /** The position as it stands. */
  readonly present: ReadOnlyTable<G>;
  /** The step that led to `table`, unless one is being changed or awaits a roll. */
  readonly latest: Told<G> | undefined;
  /** The command that is being changed on the same roll, as it was given. */
  readonly amended: G["command"] | null;
  /** The command that the latest step took back, if it was an undo. */
  readonly takenBack: G["command"] | null;
  readonly halt?: Halt<G>;
  /** The round of the fight, or null outside one. */
  readonly round: number | null;
  /** The command that the keypad is open for. */
  readonly rolling: G["command"] | null;
  /** The last few steps, and then any that awaits a roll. They tell a screen where play had got to. */
  recent(): readonly Pick<Told<G>, "by" | "command">[];
  /** How many entries of the log lead to `table`. */
  readonly reached: number;
  /** `reached` at this moment, which is higher while the board is behind. */
  reachedNow(): number;
  /** The entries up to `reached` that are numbered above `after`, and have not been undone. */
  standingAfter(after: number): readonly Told<G>[];
  /** On a device that is passed round, the GM, unless the rule set has secrets: then a spectator, until a player takes a seat. */
  readonly seat: Seat;
  readonly device: Device;
  readonly view: G["view"];
  readonly settings: Settings;
  /** Null when this device keeps one seat. */
  readonly takeSeat: ((seat: Seat) => void) | null;
  /** Why this device cannot give a command, or null if it can. */
  check(command: G["command"]): Refusal | null;
  /** Gives a command, asking for real dice if the table uses them. */
  give(command: G["command"], onGiven?: () => void): void;
  /** Takes any other step, or asks for it where others must agree. */
  ask(change: Change): Promise<Outcome>;
  /** Asks for the corrections, if there are any. */
  correct(corrections: Correction[]): Promise<Outcome | undefined>;
  explain(refusal: Refusal): void;
}

export const TableContext: Context<AtTable<Game> | null> = createContext<AtTable<Game> | null>(null);

export function useTable<G extends Game = never>(): AtTable<G> {
  const at = use(TableContext);
  if (!at) throw new Error("This component belongs on a table's page");
  return at as AtTable<Game> & AtTable<G>;
}
