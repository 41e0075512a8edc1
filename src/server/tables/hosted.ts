import type { ClosedRequest, SeatCard, TableRequest, TableSettings } from "../../client/protocol.ts";
import type { Position } from "../../engine/contract/position.ts";
import type { Game } from "../../engine/contract/rule-set.ts";
import type { Seat } from "../../engine/contract/seat.ts";
import { knownPosition, type Viewer } from "../../engine/contract/secrecy.ts";
import type { Refusal } from "../../engine/data/refusal.ts";
import type { Table } from "../../engine/table/table.ts";

export interface Participant extends SeatCard {
  /** SHA-256 of its token, or null for the computer, which has none. */
  readonly hash: string | null;
}

export interface Pending {
  readonly number: number;
  readonly request: TableRequest;
  readonly by: string;
  readonly details: readonly string[];
  readonly awaits: readonly (string | null)[];
}

/** What is kept of a request that has closed, until its seat dismisses it. */
export interface Closed extends Omit<Pending, "request">, Omit<ClosedRequest, "sentences"> {
  /** The table's length when it closed. */
  readonly at: number;
}

/** A name that a caster had while they were hidden. The log still tells of them by it. */
export interface Alias {
  readonly former: string;
  readonly name: string;
}

/** All that the server holds about a table, beside the table. */
export interface Terms {
  readonly settings: TableSettings;
  readonly seats: readonly Participant[];
  readonly aliases: readonly Alias[];
  readonly open: readonly Pending[];
  readonly closed: readonly Closed[];
  /** How many requests there have been. */
  readonly requests: number;
  /** The last that waited for consent and was carried out, if any has been. */
  readonly granted?: number;
  /** How many undone steps every seat knows can be brought back. */
  readonly redoable?: number;
  readonly telling: number;
  readonly isRevealed: boolean;
  /** Whether the host may see everything. It is kept so that a table can be exported without its module. */
  readonly isOpenToHost?: boolean;
}

/** A shared table at one moment. It is never changed: a step is taken on a copy of its table. */
export interface Hosted {
  readonly table: Table;
  readonly terms: Terms;
}

/** A change that has yet to be stored, and what its sender will then be told. */
export interface Change<Reply> {
  readonly hosted: Hosted;
  readonly reply: Reply;
}

export type Changing<Body, Reply> = (hosted: Hosted, participant: Participant, body: Body) => Change<Reply> | Refusal;

/** What it is shown, every seat knows. */
export const ONLOOKER: Participant = { id: "", role: "spectator", name: "", plays: [], hash: null };

export function withTerms({ table, terms }: Hosted, changes: Partial<Terms>): Hosted {
  return { table, terms: { ...terms, ...changes } };
}

/** Where players hold secrets from each other, being the host shows nothing more. */
export function seatFor({ table, terms }: Hosted, { role, plays }: SeatCard): Seat {
  if (terms.isRevealed || (role === "host" && !table.rules.secretive)) return "gm";
  return plays.length > 0 ? { plays } : "spectator";
}

export function withAliases({ aliases }: Terms, names: readonly string[]): string[] {
  return [...names, ...aliases.filter(({ name }) => names.includes(name)).map(({ former }) => former)];
}

export function hiddenFrom({ terms }: Hosted, { role, plays }: SeatCard): readonly string[] {
  if (role === "host" || terms.settings.hidden.length === 0) return [];
  const own = withAliases(terms, plays);
  return terms.settings.hidden.filter((name) => !own.includes(name));
}

/** Null stands for the GM, whose commands are the host's to give. */
export function speaksFor(hosted: Hosted, participant: SeatCard, player: string | null): boolean {
  if (player === null) return participant.role === "host";
  return participant.plays.includes(player) || (participant.role === "host" && !hosted.table.rules.secretive);
}

export function viewerFor(hosted: Hosted, participant: SeatCard): Viewer {
  return { seat: seatFor(hosted, participant), hidden: hiddenFrom(hosted, participant) };
}

/** All that a seat is shown, and every refusal that could depend on a secret, comes from this and not from the table. */
export function knownTo(hosted: Hosted, participant: SeatCard): Position<Game> {
  return knownPosition(hosted.table.rules, hosted.table, viewerFor(hosted, participant));
}
