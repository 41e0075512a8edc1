import { type Refusal, refuse } from "../../engine/data/refusal.ts";

export const TIMEOUT_MS = 10_000;

const SUPPRESS_EMBEDS = 1 << 2;
const NEEDS_A_THREAD = 220_001;

export interface Delivery {
  /** Null if the message was posted. */
  readonly refusal: Refusal | null;
  /** How long Discord wants to be left alone. */
  readonly pauseMs: number;
}

const UNREACHABLE = refuse(null, "unreachable", "Discord does not answer.");
const LIMITED = refuse(null, "rate-limited", "Discord has asked for a pause.");
const GONE = refuse(null, "gone", "Discord does not know this webhook. It was deleted, or its address is cut short.");

/** Whether the same message may be sent again, unasked. Discord bars an address that keeps trying a deleted webhook. */
export function isPassing({ code }: Refusal): boolean {
  return code === UNREACHABLE.code || code === LIMITED.code;
}

interface Complaint {
  readonly code?: number;
  readonly message?: string;
  readonly retry_after?: number;
}

function refusalOf(status: number, { code, message = `error ${status}` }: Complaint): Refusal {
  if (status === 429) return LIMITED;
  if (status >= 500) return UNREACHABLE;
  if (status === 401 || status === 404) return GONE;
  if (code === NEEDS_A_THREAD)
    return refuse(null, "forum", "That channel is a forum. Make a webhook for a text channel, or name a thread.");
  return refuse(null, "not-taken", `Discord would not take the message: ${message}.`);
}

/** It never throws. */
export async function deliver(address: string, content: string): Promise<Delivery> {
  const response = await fetch(address, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ content, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS }),
    referrerPolicy: "no-referrer",
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => null);
  if (!response) return { refusal: UNREACHABLE, pauseMs: 0 };
  const { ok, status, headers } = response;
  const complaint: Complaint = (!ok && (await response.json().catch(() => null))) || {};
  const untilReset = headers.get("X-RateLimit-Remaining") === "0" && headers.get("X-RateLimit-Reset-After");
  const seconds = Number(complaint.retry_after ?? headers.get("Retry-After") ?? untilReset) || 0;
  return { refusal: ok ? null : refusalOf(status, complaint), pauseMs: seconds * 1000 };
}
