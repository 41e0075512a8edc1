import type { Reply, SeatCard, TableRequest } from "../../client/protocol.ts";
import { isSame } from "../../engine/data/patch.ts";
import { isRefusal, type Refusal } from "../../engine/data/refusal.ts";
import { turnAway } from "../refusals.ts";
import { stepped, tooLate } from "./commands.ts";
import { detailsOf } from "./details.ts";
import { type Change, type Hosted, type Pending, withTerms } from "./hosted.ts";
import { close, dismiss, lapse } from "./outcomes.ts";
import { editOwn } from "./own-edits.ts";
import { namingSeats, takesHiddenName } from "./renames.ts";
import { hasASay } from "./request-sight.ts";
import { take } from "./taking.ts";

/** Every step stores the open requests again, and tries each of them. */
const MOST_OPEN = { bySeat: 8, atTable: 32, characters: 2 ** 20 };

function carryOut(
  hosted: Hosted,
  participant: SeatCard,
  { request, by }: Pending,
  hasWaited: boolean,
): Change<Reply> | Refusal {
  if (request.type === "reveal") {
    const ended = lapse(hosted, () => "The game was ended first.");
    const revealed = withTerms(ended, { isRevealed: true, telling: hosted.terms.telling + 1 });
    return { hosted: revealed, reply: { status: "done", number: hosted.table.length, told: null } };
  }
  const table = hosted.table.copy();
  const result = take(hosted, table, request);
  if (isRefusal(result)) return result;
  const asker = hosted.terms.seats.find(({ id }) => id === by);
  const isPlayersEdit = request.type === "correct" && asker?.role === "player";
  const clash = isPlayersEdit && takesHiddenName(hosted, table, asker);
  if (clash) return clash;
  const isRedo = request.type === "redo";
  const change = stepped(hosted, table, participant, result, {
    // Every seat sees a request that waits, and in a duel every side has agreed.
    isOpenRedo: isRedo && (hasWaited || table.rules.secretive),
    addsNoSecret: isRedo || isPlayersEdit,
  });
  return { ...change, hosted: namingSeats(hosted, change.hosted) };
}

/** The host, and in a duel each side that a person holds. The computer agrees to everything. */
function partiesAt({ table, terms }: Hosted): (string | null)[] {
  const isHeld = (side: string) => terms.seats.some(({ plays, strength }) => !strength && plays.includes(side));
  return [null, ...(table.rules.secretive ? table.rules.players(table.state).filter(isHeld) : [])];
}

/** An undo, a redo or a reveal is the same whoever asks for it. */
function isEcho({ type }: TableRequest, other: TableRequest): boolean {
  return type === other.type && (type === "undo" || type === "redo" || type === "reveal");
}

function granted(hosted: Hosted, { number, request }: Pending): Hosted {
  const met = hosted.terms.open.filter((one) => one.number === number || isEcho(one.request, request));
  const next = met.reduce((sofar, one) => close(sofar, one, "granted"), hosted);
  return met.length > 0 ? withTerms(next, { granted: number }) : hosted;
}

function tooMany(open: readonly Pending[], { id }: SeatCard): Refusal | null {
  const { bySeat, atTable, characters } = MOST_OPEN;
  if (open.filter(({ by }) => by === id).length > bySeat)
    return turnAway("request-open", `You have ${bySeat} requests open. Withdraw one, or wait for an answer.`);
  const isFull = open.length > atTable || (open.length > 1 && JSON.stringify(open).length > characters);
  return isFull ? turnAway("request-open", "This table can hold no more requests until some are answered.") : null;
}

function agreed(hosted: Hosted, participant: SeatCard, pending: Pending): Change<Reply> | Refusal {
  const [{ number }, parties] = [pending, partiesAt(hosted)];
  const awaits = pending.awaits.filter(
    (party) => parties.includes(party) && !hasASay({ awaits: [party] }, participant),
  );
  const { open, requests } = hosted.terms;
  if (awaits.length === 0) return carryOut(granted(hosted, pending), participant, pending, open.includes(pending));
  const [waiting, place] = [{ ...pending, awaits }, open.indexOf(pending)];
  const reply = { status: "asked", request: number } as const;
  if (place >= 0) return { hosted: withTerms(hosted, { open: open.with(place, waiting) }), reply };
  const more = [...open, waiting];
  return tooMany(more, participant) ?? { hosted: withTerms(hosted, { open: more, requests: requests + 1 }), reply };
}

/** The open request that a new one only repeats. To tap Undo while an undo waits for you is to agree to it. */
function repeated({ terms: { open } }: Hosted, participant: SeatCard, request: TableRequest): Pending | undefined {
  return (
    open.find((one) => isEcho(one.request, request) && hasASay(one, participant)) ??
    open.find((one) => one.by === participant.id && isSame(one.request, request))
  );
}

export function ask(
  hosted: Hosted,
  participant: SeatCard,
  { request, after }: { readonly request: TableRequest; readonly after: number },
): Change<Reply> | Refusal {
  if (participant.role === "spectator") return turnAway("not-allowed", "A spectator can only watch.");
  const own = tooLate(hosted, after) ?? editOwn(hosted, participant, request);
  if (own) return own;
  const open = repeated(hosted, participant, request);
  if (open) return agreed(hosted, participant, open);
  const details = detailsOf(hosted, participant, request);
  if (isRefusal(details)) return details;
  const number = hosted.terms.requests + 1;
  return agreed(hosted, participant, { number, request, by: participant.id, details, awaits: partiesAt(hosted) });
}

export function answer(
  hosted: Hosted,
  participant: SeatCard,
  { request, agrees, after }: { readonly request: number; readonly agrees: boolean; readonly after: number },
): Change<Reply> | Refusal {
  if (participant.role === "spectator") return turnAway("not-allowed", "A spectator can only watch.");
  const { open, closed } = hosted.terms;
  const declined = (next: Hosted): Change<Reply> => ({ hosted: next, reply: { status: "declined", request } });
  const isWithdrawal = ({ number, by }: Pick<Pending, "number" | "by">) =>
    number === request && by === participant.id && !agrees;
  // A seat that reads only `sight.request` clears a declined request by withdrawing it.
  if (closed.some((one) => isWithdrawal(one) && one.outcome === "declined"))
    return declined(dismiss(hosted, participant, request));
  const pending = open.find(({ number }) => number === request);
  if (!pending) return turnAway("no-such-request", "That request is no longer open.");
  if (isWithdrawal(pending)) return declined(close(hosted, pending, "withdrawn"));
  if (!hasASay(pending, participant)) return turnAway("not-allowed", "That request is not waiting for you.");
  return (
    tooLate(hosted, after) ??
    (agrees ? agreed(hosted, participant, pending) : declined(close(hosted, pending, "declined")))
  );
}
