import type { ClosedRequest } from "../../client/protocol.ts";
import type { Refusal } from "../../engine/data/refusal.ts";

const CLOSED = "This link no longer opens a seat. It was revoked or replaced, or has been used on another device.";

const WORDS: Readonly<Record<string, string>> = {
  stale: "Someone else took a step first, so yours was not taken. Your choices are kept: look again, and repeat it.",
  unreachable: "The server did not answer. Your choices are kept. Once you are connected, look before you try again.",
  "bad-token": `${CLOSED} Ask the host for a new one.`,
  "no-key": "This server needs its key to share a table. Ask whoever runs it.",
  "no-such-table":
    "The server does not hold this table. Its host may have removed it, or started the server on other data. A server can also remove tables that nobody uses.",
};

const ENDINGS: Readonly<Record<ClosedRequest["outcome"], string>> = {
  granted: "Your request was granted.",
  declined: "Your request was declined.",
  withdrawn: "Your request was withdrawn.",
  lapsed: "Your request lapsed.",
};

export function endingOf({ outcome, reason }: ClosedRequest): string {
  return reason ? `${ENDINGS[outcome]} ${reason}` : ENDINGS[outcome];
}

/** The API's own words for these are for programs. */
export function reworded(refusal: Refusal): Refusal {
  return { ...refusal, message: WORDS[refusal.code] ?? refusal.message };
}
