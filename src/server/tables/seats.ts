import { nanoid } from "nanoid";
import type { Invitation, Invitee, Role, SeatCard, SettingChanges, TableSettings } from "../../client/protocol.ts";
import type { Computer } from "../../engine/contract/opponent.ts";
import { whyNotHidden } from "../../engine/contract/secrecy.ts";
import { badInput, isRefusal, type Refusal, unknownName } from "../../engine/data/refusal.ts";
import { findTyped } from "../../text/names.ts";
import { turnAway } from "../refusals.ts";
import { computerAt, noOpponent } from "./computer.ts";
import { type Change, type Hosted, type Participant, withAliases, withTerms } from "./hosted.ts";
import { lapse } from "./outcomes.ts";
import { hasASay } from "./request-sight.ts";
import { hasUsualName, usualName } from "./seat-names.ts";
import { cardOf } from "./sight.ts";
import { hashOf, newToken } from "./tokens.ts";

export type Seating = Omit<Invitation, "table">;

type Invited = Change<Seating>;

function spelt(key: string, typed: readonly string[], names: readonly string[]): string[] | Refusal {
  const named = names.map((name) => ({ name }));
  const place = typed.findIndex((one) => !findTyped(named, one));
  if (place < 0) return [...new Set(typed.map((one) => findTyped(named, one)?.name ?? one))];
  const { code, message } = unknownName("caster or side", typed[place] ?? "", names);
  return badInput([{ path: [key, place], message }], code);
}

function playsOf({ table, terms }: Hosted, role: Role, typed: readonly string[]): string[] | Refusal {
  const plays = spelt("plays", typed, table.rules.players(table.state));
  if (isRefusal(plays)) return plays;
  const fault = (message: string) => badInput([{ path: ["plays"], message }]);
  if (role === "spectator" && plays.length > 0) return fault("Must be empty for a spectator.");
  if (role === "player" && plays.length === 0) return fault("Must name a player's casters, or their side.");
  if (!table.rules.secretive) return plays;
  if (plays.length > 1) return fault("Must be one side at most.");
  const isTaken = terms.seats.some((seat) => seat.plays.some((side) => plays.includes(side)));
  return isTaken ? fault(`${plays[0]} has a seat already. Reissue its link, or revoke it.`) : plays;
}

function withSeat(hosted: Hosted, participant: Participant): Hosted {
  const { seats } = hosted.terms;
  const place = seats.findIndex(({ id }) => id === participant.id);
  return withTerms(hosted, { seats: place < 0 ? [...seats, participant] : seats.with(place, participant) });
}

function issued(hosted: Hosted, card: SeatCard): Invited {
  const token = newToken();
  return { hosted: withSeat(hosted, { ...card, hash: hashOf(token) }), reply: { ...card, token } };
}

/** Whoever takes a side has a say in the requests that are open. */
function awaiting(hosted: Hosted, sides: readonly string[]): Hosted {
  const open = hosted.terms.open.map((one) => ({ ...one, awaits: [...new Set([...one.awaits, ...sides])] }));
  return withTerms(hosted, { open });
}

export function invite(hosted: Hosted, invitee: Omit<Invitee, "role"> & { readonly role: Role }): Invited | Refusal {
  const { role } = invitee;
  const plays = playsOf(hosted, role, invitee.plays ?? []);
  if (isRefusal(plays)) return plays;
  const { rules, state } = hosted.table;
  const name = invitee.name ?? usualName({ role, plays }, rules.players(state));
  return issued(rules.secretive ? awaiting(hosted, plays) : hosted, { id: nanoid(8), role, name, plays });
}

export function addOpponent(hosted: Hosted, { side, strength }: Computer): Change<SeatCard> | Refusal {
  const refusal = noOpponent(hosted);
  if (refusal) return refusal;
  if (computerAt(hosted)) return turnAway("not-allowed", "The computer plays one side at most. Revoke its seat first.");
  const plays = playsOf(hosted, "player", [side]);
  if (isRefusal(plays))
    return badInput(
      (plays.problems ?? []).map(({ message }) => ({ path: ["side"], message })),
      plays.code,
    );
  const card: SeatCard = { id: nanoid(8), role: "player", name: "The computer", plays, strength };
  // An open request would wait for an answer from this side, and the computer is never asked for one.
  const cleared = lapse(hosted, () => "The computer took a side first.");
  return { hosted: withSeat(cleared, { ...card, hash: null }), reply: card };
}

function seatCalled({ terms }: Hosted, id: string): Participant | Refusal {
  return terms.seats.find((seat) => seat.id === id) ?? turnAway("no-such-seat", "This table has no such seat.");
}

export function reseat(hosted: Hosted, id: string, changes: Omit<Invitee, "role">): Change<SeatCard> | Refusal {
  const seat = seatCalled(hosted, id);
  if (isRefusal(seat)) return seat;
  if (changes.plays && hosted.table.rules.secretive)
    return turnAway("not-allowed", "A seat keeps its side, since it has seen that side's hand.");
  const plays = changes.plays ? playsOf(hosted, seat.role, changes.plays) : seat.plays;
  if (isRefusal(plays)) return plays;
  const present = hosted.table.rules.players(hosted.table.state);
  const name = changes.name ?? (hasUsualName(seat, present) ? usualName({ ...seat, plays }, present) : seat.name);
  const changed = { ...seat, name, plays };
  const retold = withTerms(hosted, { telling: hosted.terms.telling + 1 });
  return { hosted: withSeat(retold, changed), reply: cardOf(changed) };
}

/** A player may replace their own token, so that the host, who was shown it, no longer has it. */
export function reissue(hosted: Hosted, participant: SeatCard, id: string): Invited | Refusal {
  if (participant.role !== "host" && (participant.role !== "player" || participant.id !== id))
    return turnAway("not-allowed", "Only the host, or the player in that seat, can reissue it.");
  const seat = seatCalled(hosted, id);
  if (isRefusal(seat)) return seat;
  return seat.strength ? turnAway("not-allowed", "The computer's seat has no link.") : issued(hosted, cardOf(seat));
}

/** The same as a reissue of its own seat, but to a token that the seat knows whether or not the reply arrives. */
export function replaceToken(hosted: Hosted, participant: SeatCard, token: string): Change<SeatCard> | Refusal {
  if (participant.role === "spectator")
    return turnAway("not-allowed", "Only the host can replace a spectator's token.");
  const hash = hashOf(token);
  if (hosted.terms.seats.some((seat) => seat.hash === hash))
    return badInput([{ path: ["token"], message: "Must be a new token." }]);
  return { hosted: withSeat(hosted, { ...participant, hash }), reply: cardOf(participant) };
}

export function revoke(hosted: Hosted, id: string): Change<SeatCard> | Refusal {
  const seat = seatCalled(hosted, id);
  if (isRefusal(seat)) return seat;
  if (seat.role === "host") return turnAway("not-allowed", "The host's seat cannot be revoked, only reissued.");
  const { seats, open, closed } = hosted.terms;
  const left = {
    seats: seats.filter((other) => other !== seat),
    open: open.filter(({ by }) => by !== id),
    closed: closed.filter(({ by }) => by !== id),
  };
  const cleared = lapse(withTerms(hosted, left), (pending) =>
    hasASay(pending, seat) ? `It was waiting for ${seat.name}, whose seat was revoked.` : null,
  );
  return { hosted: cleared, reply: cardOf(seat) };
}

/** A caster's former names are hidden and shown with them. */
function hiddenAfter({ table, terms }: Hosted, changes: SettingChanges): string[] | Refusal {
  const was = terms.settings.hidden;
  // A name stays hidden after its caster has gone, since the log still tells of them.
  const names = [...table.rules.players(table.state), ...was, ...terms.aliases.map(({ former }) => former)];
  const whole = spelt("hidden", changes.hidden ?? was, names);
  if (isRefusal(whole)) return whole;
  const hide = spelt("hide", changes.hide ?? [], names);
  if (isRefusal(hide)) return hide;
  const show = spelt("show", changes.show ?? [], names);
  if (isRefusal(show)) return show;
  const added = withAliases(terms, [...hide, ...whole.filter((name) => !was.includes(name))]);
  const shown = withAliases(terms, [...show, ...was.filter((name) => !whole.includes(name))]);
  return [...new Set([...whole, ...added])].filter((name) => !shown.includes(name));
}

export function configure(hosted: Hosted, changes: SettingChanges): Change<TableSettings> | Refusal {
  const { table, terms } = hosted;
  const { hide, show, ...rest } = changes;
  const hidden = hiddenAfter(hosted, changes);
  if (isRefusal(hidden)) return hidden;
  const hidesMore = rest.hidesNew || hidden.some((name) => !terms.settings.hidden.includes(name));
  const obstacle = hidesMore && whyNotHidden(table.rules, table, hidden);
  if (obstacle) return turnAway("not-allowed", obstacle);
  const settings = { ...terms.settings, ...rest, hidden };
  const telling = terms.telling + Number((rest.hidden ?? hide ?? show) !== undefined);
  return { hosted: withTerms(hosted, { settings, telling }), reply: settings };
}
