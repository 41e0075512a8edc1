import type { PublicLog } from "../discord/poster.ts";
import type { KeptTable } from "../storage/kept-table.ts";

export function publicLogOf(kept: KeptTable): PublicLog {
  return {
    id: kept.snapshot().stored.id,
    async step(number) {
      const refusal = await kept.recall(number - 1);
      const { table, unsaved } = kept.snapshot();
      // A step that has not been stored may be lost, and another given its number.
      return refusal ?? (unsaved ? null : (table.log("spectator", number - 1, 1)[0] ?? null));
    },
  };
}
