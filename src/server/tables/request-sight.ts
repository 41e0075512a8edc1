import type { ClosedRequest, OpenRequest, SeatCard, Sight } from "../../client/protocol.ts";
import type { Closed, Hosted, Pending } from "./hosted.ts";

const ASKS: Readonly<Record<OpenRequest["type"], string>> = {
  undo: "undo the last step",
  redo: "redo the step that was undone",
  amend: "change the last step, keeping its rolls",
  correct: "make a correction",
  "house-rules": "change the house rules",
  reveal: "end the game and reveal every hand",
};

/** An undo has details only when there is a roll to abandon. */
function aimOf(type: OpenRequest["type"], details: readonly string[]): string {
  return type === "undo" && details.length > 0 ? "abandon a roll" : ASKS[type];
}

export function hasASay({ awaits }: Pick<Pending, "awaits">, { role, plays }: SeatCard): boolean {
  return awaits.some((party) => (party === null ? role === "host" : plays.includes(party)));
}

function requestFor(asked: Pending | Closed, participant: SeatCard, seats: readonly SeatCard[]): OpenRequest {
  const { number, by, details, awaits } = asked;
  const [type, isDeclined] = "outcome" in asked ? [asked.type, true] : [asked.request.type, false];
  const asker = seats.find(({ id }) => id === by)?.name ?? "Someone";
  const isParty = hasASay(asked, participant);
  const asks = / (and|&) /.test(asker) ? "ask" : "asks";
  const sentences = [
    `${asker} ${asks} to ${aimOf(type, details)}.`,
    ...(isParty || by === participant.id ? details : []),
  ];
  return { number, type, by, sentences, awaits, mayAnswer: isParty && !isDeclined, isDeclined };
}

function outcomeOf({ number, type, outcome, details, reason }: Closed): ClosedRequest {
  return { number, type, outcome, sentences: [`You asked to ${aimOf(type, details)}.`, ...details], reason };
}

/** `seats` are as this seat is shown them. */
export function requestsFor({ terms }: Hosted, participant: SeatCard, seats: readonly SeatCard[]): OpenRequest[] {
  return terms.open.map((pending) => requestFor(pending, participant, seats));
}

export function outcomesFor({ terms }: Hosted, participant: SeatCard): ClosedRequest[] {
  return terms.closed.filter(({ by }) => by === participant.id).map(outcomeOf);
}

/** The one that most concerns this seat. The newest of all is still shown once it is declined, until the next step. */
export function chiefRequest(
  { table, terms }: Hosted,
  participant: SeatCard,
  { seats, requests }: Pick<Sight, "seats" | "requests">,
): OpenRequest | null {
  const declined = terms.closed
    .filter(({ number, outcome, at }) => number === terms.requests && outcome === "declined" && at === table.length)
    .map((closed) => requestFor(closed, participant, seats));
  const own = [...requests, ...declined].findLast(({ by }) => by === participant.id);
  return requests.find(({ mayAnswer }) => mayAnswer) ?? own ?? requests.at(-1) ?? declined[0] ?? null;
}
