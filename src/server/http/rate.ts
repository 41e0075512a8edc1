import type { ServerResponse } from "node:http";
import { type HonoConfigType, MemoryStore } from "hono-rate-limiter";
import type { Refusal } from "../../engine/data/refusal.ts";
import { turnAway } from "../refusals.ts";

/** Counts a call, and tells its caller how many are left. */
export type Rate = (caller: string, response: ServerResponse) => Refusal | null;

export function rate(seconds: number, limit: number): Rate {
  const refusal = turnAway("too-many", `That is more than the limit of ${limit} in ${seconds} seconds. Wait a little.`);
  const policy = `${limit};w=${seconds}`;
  const counts = new MemoryStore();
  counts.init({ windowMs: seconds * 1000 } as HonoConfigType);
  return (caller, response) => {
    const { totalHits, resetTime } = counts.increment(caller);
    const wait = Math.ceil((Number(resetTime) - Date.now()) / 1000);
    response.setHeader("RateLimit-Policy", policy);
    response.setHeader("RateLimit-Limit", limit);
    response.setHeader("RateLimit-Remaining", Math.max(limit - totalHits, 0));
    response.setHeader("RateLimit-Reset", wait);
    if (totalHits <= limit) return null;
    response.setHeader("Retry-After", wait);
    return refusal;
  };
}
