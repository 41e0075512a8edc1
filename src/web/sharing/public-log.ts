import { isRefusal } from "../../engine/data/refusal.ts";
import type { PublicLog } from "../discord/poster.ts";
import { reworded } from "./refusals.ts";
import type { SharedSeat } from "./shared-seat.ts";

/** The host is told more than a spectator is, so the server is asked again for each step. */
export function publicLogOf({ remote, feed }: SharedSeat): PublicLog {
  return {
    id: feed.snapshot().stored.id,
    async step(number) {
      const page = await remote.spectatorLog(number - 1);
      return isRefusal(page) ? reworded(page) : (page[0] ?? null);
    },
  };
}
