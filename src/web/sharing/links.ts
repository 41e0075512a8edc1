import { apiUrl, call } from "../../client/calls.ts";
import type { ReplyOf } from "../../client/protocol.ts";
import { isRefusal } from "../../engine/data/refusal.ts";
import { meetServer } from "../updates.ts";

/** A table is shared through the server that served the app. */
export const SERVER: string = new URL(".", location.href).href;

export interface Reach extends Pick<ReplyOf<"health">, "needsKey" | "removesAfterDays"> {
  /** Where a link can point. There is at least one. */
  readonly addresses: readonly string[];
  /** Whether only this computer can open a link. */
  readonly isLocal: boolean;
  /** Why the server shares no tables, if it does not. */
  readonly sharingOff?: string;
}

/** Null when no Spellwright server answers, as on a static host. One that is newer than the app is noted. */
export async function findServer(): Promise<Reach | null> {
  const health = await call<Partial<ReplyOf<"health">>>(apiUrl(SERVER, "health"), {});
  if (isRefusal(health) || !health?.addresses) return null;
  meetServer(health.version);
  const isLoopback = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
  return isLoopback && health.addresses.length > 0
    ? { ...health, addresses: health.addresses, isLocal: false }
    : { ...health, addresses: [SERVER], isLocal: isLoopback };
}
