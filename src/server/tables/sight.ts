import {
  LOG_PAGE,
  type Role,
  type SeatCard,
  type Sight,
  type TableSettings,
  type Transcript,
  type Waiting,
} from "../../client/protocol.ts";
import type { Position } from "../../engine/contract/position.ts";
import type { Game } from "../../engine/contract/rule-set.ts";
import { maySee } from "../../engine/contract/seat.ts";
import { orThrow } from "../../engine/data/refusal.ts";
import type { Told } from "../../engine/table/story.ts";
import { Table } from "../../engine/table/table.ts";
import type { TableFile } from "../../engine/table/table-file.ts";
import { unfinishedAt } from "../../engine/table/unfinished.ts";
import { type Hosted, knownTo, ONLOOKER, seatFor, speaksFor, type Terms, viewerFor } from "./hosted.ts";
import { mayRedo } from "./redoing.ts";
import { chiefRequest, outcomesFor, requestsFor } from "./request-sight.ts";

export function toldTo(hosted: Hosted, participant: SeatCard, after: number, count: number = LOG_PAGE): Told[] {
  return hosted.table.log(viewerFor(hosted, participant), after, count);
}

/** The last entry, if every seat is told it alike. It is an onlooker's telling, and so can hold no secret. */
export function toldAlike(hosted: Hosted): Told[] | null {
  const { table, terms } = hosted;
  if (table.rules.secretive || terms.settings.hidden.length > 0) return null;
  const [entry] = table.since(table.length - 1).entries;
  const isOpen =
    entry?.kind === "command" && [...entry.events, ...entry.rolls].every((part) => maySee("spectator", part));
  return isOpen ? toldTo(hosted, ONLOOKER, table.length - 1) : null;
}

/** A table with no log, at the position that a seat knows. */
export function knownTable(hosted: Hosted, participant: SeatCard): Table {
  const { state: setup, options: houseRules } = knownTo(hosted, participant);
  return orThrow(Table.start(hosted.table.rules, { setup, houseRules }));
}

export const ROLE_NAMES: Readonly<Record<Role, string>> = {
  host: "The host",
  player: "A player",
  spectator: "Spectators",
};

/** A seat is usually named after its casters, so its name is hidden with them. */
export function cardOf({ id, role, name, plays, strength }: SeatCard, hidden: readonly string[] = []): SeatCard {
  const shown = hidden.length === 0 ? plays : plays.filter((player) => !hidden.includes(player));
  return {
    id,
    role,
    name: shown.length < plays.length ? ROLE_NAMES[role] : name,
    plays: shown,
    ...(strength && { strength }),
  };
}

function settingsFor({ terms: { settings } }: Hosted, { role }: SeatCard): TableSettings {
  if (role === "host") return settings;
  const { name, enteredDice, hints, editsOwn } = settings;
  return { name, enteredDice, hints, hidden: [], hidesNew: false, ...(editsOwn && { editsOwn }) };
}

function unfinishedFor(hosted: Hosted, participant: SeatCard): Waiting | null {
  if (!hosted.table.unfinished) return null;
  const seen = unfinishedAt(hosted.table, viewerFor(hosted, participant), (by) => speaksFor(hosted, participant, by));
  if (!seen) return null;
  const { wanted, ...begun } = seen;
  // A table may have been shared while it waited for real cards. Giving the command again deals them.
  return wanted && "sides" in wanted ? { ...begun, wanted } : begun;
}

/** The parts of a sight that a step leaves alone, unless it changes the position or the terms. */
function backdropOf(hosted: Hosted, participant: SeatCard) {
  const { rules } = hosted.table;
  const { seat: sees, hidden } = viewerFor(hosted, participant);
  const known = knownTo(hosted, participant);
  const seats = hosted.terms.seats.map((seat) => cardOf(seat, hidden));
  return {
    settings: settingsFor(hosted, participant),
    seat: cardOf(participant),
    seats,
    sees,
    waitingFor: rules.waitingFor(known.state),
    view: rules.view(known.state, sees, known.options),
    known,
    requests: requestsFor(hosted, participant, seats),
    outcomes: outcomesFor(hosted, participant),
  };
}

type Backdrop = ReturnType<typeof backdropOf>;

/** Each seat's latest, with what it was made from. Parts that are the same objects take no time to compare. */
const backdrops = new WeakMap<SeatCard, Position<Game> & { readonly terms: Terms; readonly backdrop: Backdrop }>();

function backdropFor(hosted: Hosted, participant: SeatCard): Backdrop {
  const { table, terms } = hosted;
  const last = backdrops.get(participant);
  if (last?.terms === terms && last.state === table.state && last.options === table.options) return last.backdrop;
  const backdrop = backdropOf(hosted, participant);
  backdrops.set(participant, { terms, state: table.state, options: table.options, backdrop });
  return backdrop;
}

export function sightOf(hosted: Hosted, participant: SeatCard): Sight {
  const { table, terms } = hosted;
  const backdrop = backdropFor(hosted, participant);
  const { settings, seat, seats, sees, waitingFor, view, known, requests, outcomes } = backdrop;
  return {
    rules: table.rules.id,
    settings,
    seat,
    seats,
    sees,
    length: table.length,
    standing: table.standing,
    canRedo: mayRedo(hosted, participant),
    round: table.round,
    telling: terms.telling,
    waitingFor,
    view,
    known,
    unfinished: unfinishedFor(hosted, participant),
    requests,
    outcomes,
    request: chiefRequest(hosted, participant, backdrop),
    granted: terms.granted ?? null,
    isRevealed: terms.isRevealed,
  };
}

export function exportFor(hosted: Hosted, participant: SeatCard): TableFile | Transcript {
  if (seatFor(hosted, participant) === "gm") return hosted.table.toJSON();
  const { rules, view } = sightOf(hosted, participant);
  return { format: "spellwright-transcript", version: 1, rules, view, log: toldTo(hosted, participant, 0, Infinity) };
}
