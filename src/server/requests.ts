import type { Reply, SeatCard, TableRequest } from "../client/protocol.ts";
import type { Correction } from "../engine/correction.ts";
import { isRefusal, type Refusal, within } from "../engine/refusal.ts";
import type { PlayResult, Table } from "../engine/table.ts";
import { sameName } from "../text/names.ts";
import { permitted, rollingAt, stepped, tooLate } from "./commands.ts";
import { opponentAt, undoAt } from "./duel.ts";
import { type Change, type Hosted, hiddenFrom, type Pending, speaksFor, withTerms } from "./hosted.ts";
import { turnAway } from "./refusals.ts";
import { hasASay, knownTable } from "./sight.ts";

type Step = Exclude<TableRequest, { type: "reveal" }>;

function take(hosted: Hosted, table: Table, step: Step): PlayResult {
  switch (step.type) {
    case "undo":
      return undoAt(hosted, table);
    case "correct":
      return table.correct(step.corrections);
    case "house-rules":
      return table.setHouseRules(step.houseRules);
    case "amend": {
      const rolling = rollingAt(hosted, step);
      return isRefusal(rolling) ? rolling : table.amend(step.command, rolling);
    }
  }
}

/** A secret belongs to a side by its name, so a new name could hand one side the other's. */
function renamesASide({ rules, state }: Table, after: Table): Refusal | null {
  const isSame = JSON.stringify(rules.players(state)) === JSON.stringify(rules.players(after.state));
  return rules.secretive && !isSame ? turnAway("not-allowed", "A side keeps its name at a shared table.") : null;
}

/** The places in a seat's list of casters are not the table's, and to replace that list would drop the hidden ones. */
function strays(hosted: Hosted, sitter: SeatCard, request: TableRequest): Refusal | null {
  if (request.type !== "correct" || hiddenFrom(hosted, sitter).length === 0) return null;
  const isVague = ({ op, path: [list, caster] }: Correction) =>
    sameName(`${list}`, "casters") && (caster === undefined ? op !== "add" : typeof caster === "number");
  return request.corrections.some(isVague)
    ? turnAway("not-allowed", "Name each caster that is to be corrected.")
    : null;
}

function amendment(hosted: Hosted, sitter: SeatCard, input: unknown): string[] | Refusal {
  const { rules, standing, unfinished } = hosted.table;
  const [last] = standing === null || unfinished ? [] : hosted.table.log("gm", standing - 1, 1);
  if (last?.kind !== "command" || !speaksFor(hosted, sitter, last.by ?? null))
    return turnAway("nothing-to-amend", "The last step was not a command of yours.");
  const before = hosted.table.copy();
  before.undo();
  const command = permitted({ ...hosted, table: before }, sitter, input);
  if (isRefusal(command)) return within(["request"], command);
  return rules.secretive ? [] : [`It would be "${rules.label(command).join(" › ")}".`];
}

/** What a request would do, in words, found by trying it on what its seat knows. */
function detailsOf(hosted: Hosted, sitter: SeatCard, request: TableRequest): readonly string[] | Refusal {
  const { rules } = hosted.table;
  if (request.type === "amend") return amendment(hosted, sitter, request.command);
  if (request.type === "reveal")
    return rules.secretive ? [] : turnAway("not-allowed", "This game has no hidden hands.");
  if (request.type === "undo") {
    const undone = undoAt(hosted, hosted.table.copy());
    return isRefusal(undone) && undone.code === "nothing-to-undo" ? undone : [];
  }
  const table = knownTable(hosted, sitter);
  const result = strays(hosted, sitter, request) ?? take(hosted, table, request);
  if (isRefusal(result)) return result;
  return renamesASide(hosted.table, table) ?? table.log("gm").flatMap(({ sentences }) => sentences);
}

function carryOut(hosted: Hosted, sitter: SeatCard, request: TableRequest): Change<Reply> | Refusal {
  if (request.type === "reveal") {
    const revealed = withTerms(hosted, { isRevealed: true, pending: null, telling: hosted.terms.telling + 1 });
    return { hosted: revealed, reply: { status: "done", number: hosted.table.length, told: null } };
  }
  const table = hosted.table.copy();
  const result = take(hosted, table, request);
  if (!isRefusal(result)) return renamesASide(hosted.table, table) ?? stepped(hosted, table, sitter, result);
  const isSecret = table.rules.secretive && result.code !== "unfinished";
  return isSecret ? turnAway("not-now", "That cannot be done as the game stands.") : result;
}

function agreed(hosted: Hosted, sitter: SeatCard, pending: Pending): Change<Reply> | Refusal {
  const { number, request } = pending;
  const awaits = pending.awaits.filter((party) => !hasASay({ ...pending, awaits: [party] }, sitter));
  if (awaits.length > 0) {
    const asked = withTerms(hosted, { pending: { ...pending, awaits }, requests: number });
    return { hosted: asked, reply: { status: "asked", request: number } };
  }
  const hasWaited = number === hosted.terms.pending?.number;
  return carryOut(hasWaited ? withTerms(hosted, { granted: number, pending: null }) : hosted, sitter, request);
}

/** The host's word settles a party's table, so the host need not wait. */
function anotherIsOpen({ terms: { pending } }: Hosted, { id, role }: SeatCard): Refusal | null {
  if (!pending || pending.isDeclined || pending.by === id || role === "host") return null;
  return turnAway("request-open", "Another seat's request is open. Ask when it has been answered.");
}

/** To tap Undo while an undo waits for you is to agree to it. Taken as a new request, it would invite a second undo. */
function echoed({ terms: { pending } }: Hosted, sitter: SeatCard, { type }: TableRequest): Pending | null {
  const isSame = pending?.request.type === type && (type === "undo" || type === "reveal");
  return isSame && !pending.isDeclined && hasASay(pending, sitter) ? pending : null;
}

export function ask(
  hosted: Hosted,
  sitter: SeatCard,
  { request, after }: { readonly request: TableRequest; readonly after: number },
): Change<Reply> | Refusal {
  if (sitter.role === "spectator") return turnAway("not-allowed", "A spectator can only watch.");
  const open = echoed(hosted, sitter, request);
  if (open) return tooLate(hosted, after) ?? agreed(hosted, sitter, open);
  const details = tooLate(hosted, after) ?? anotherIsOpen(hosted, sitter) ?? detailsOf(hosted, sitter, request);
  if (isRefusal(details)) return details;
  const { rules, state } = hosted.table;
  // The computer agrees to everything.
  const sides = rules.secretive ? rules.players(state).filter((side) => !opponentAt(hosted)?.plays.includes(side)) : [];
  const awaits = [null, ...sides];
  const number = hosted.terms.requests + 1;
  return agreed(hosted, sitter, { number, request, by: sitter.id, details, awaits, isDeclined: false });
}

export function answer(
  hosted: Hosted,
  sitter: SeatCard,
  { request, agrees, after }: { readonly request: number; readonly agrees: boolean; readonly after: number },
): Change<Reply> | Refusal {
  const { pending } = hosted.terms;
  if (sitter.role === "spectator") return turnAway("not-allowed", "A spectator can only watch.");
  const closed = turnAway("no-such-request", "That request is no longer open.");
  if (pending?.number !== request) return closed;
  const declined = (left: Pending | null): Change<Reply> => ({
    hosted: withTerms(hosted, { pending: left }),
    reply: { status: "declined", request },
  });
  if (pending.by === sitter.id && !agrees) return declined(null);
  if (!hasASay(pending, sitter)) return turnAway("not-allowed", "That request is not waiting for you.");
  if (pending.isDeclined) return closed;
  return (
    tooLate(hosted, after) ?? (agrees ? agreed(hosted, sitter, pending) : declined({ ...pending, isDeclined: true }))
  );
}
