import { useEffect, useState } from "react";
import { isRefusal, type Refusal } from "../../engine/data/refusal.ts";
import type { Situation } from "../../engine/table/situation.ts";
import { lazyWorker } from "../kit/lazy-worker.ts";
import type { Frame, Row } from "./figures.ts";
import type { CardWorker } from "./worker.ts";

/** Each part is a table of its own, since the browser would lay out one long table again for every part. */
export const ROWS_A_PART = 50;

const withWorker = lazyWorker<CardWorker>(
  "card",
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
);

export interface Filled {
  readonly name: string;
  readonly frame: Frame;
  /** The rows that have been worked out so far. */
  readonly parts: readonly (readonly Row[])[];
}

interface Filling {
  /** Until the first part of a new card has come, it is the old one. Null when the table has no card for that name. */
  readonly card: Filled | Refusal | null | undefined;
  readonly isBusy: boolean;
}

export function useCard({ rules, state, options }: Situation, name: string, aims: object): Filling {
  const key = JSON.stringify([name, aims]);
  const [shown, setShown] = useState<Filling & { readonly key: string }>();

  useEffect(() => {
    let isWanted = true;
    const show = (card: Filling["card"], isBusy = false) => isWanted && setShown({ key, card, isBusy });
    const [name, aims] = JSON.parse(key);
    withWorker(async (worker) => {
      const frame = await worker.begin(rules.id, { state, options }, name, aims);
      if (!frame || isRefusal(frame)) return frame;
      let parts: Filled["parts"] = [];
      while (isWanted && parts.length * ROWS_A_PART < frame.spells) {
        const rows = await worker.rows(parts.length * ROWS_A_PART, ROWS_A_PART);
        if (isRefusal(rows)) return rows;
        parts = [...parts, rows];
        show({ name, frame, parts }, true);
      }
      return { name, frame, parts };
    }).then(show);
    return () => {
      isWanted = false;
    };
  }, [rules, state, options, key]);

  return { card: shown?.card, isBusy: shown?.key !== key || shown.isBusy };
}
