import { type Remote, wrap } from "comlink";
import { useEffect, useState } from "react";
import type { Advice } from "../../analysis/advice/advice.ts";
import type { Exact } from "../../analysis/fraction.ts";
import type { Odds } from "../../analysis/odds/weighing.ts";
import type { Query } from "../../analysis/query.ts";
import type { Refusal } from "../../engine/data/refusal.ts";
import type { Situation } from "../../engine/table/situation.ts";
import { afterPaint } from "../kit/after-paint.ts";
import { jsonText } from "./json-text.ts";
import type { Reach } from "./reach.ts";
import type { OddsWorker } from "./worker.ts";

let started: Remote<OddsWorker> | undefined;

/** It is not started by loading this module, which pages with no odds on them do too. */
export function oddsWorker(): Remote<OddsWorker> {
  started ??= wrap<OddsWorker>(new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }));
  return started;
}

interface Answers {
  readonly odds: Odds;
  readonly advice: Advice;
  readonly reach: Exact;
}

/** Undefined until it comes, and null when there is none. */
export type Answer<Wants extends keyof Answers> = Answers[Wants] | Refusal | null | undefined;

let workerIsAt: Situation | undefined;

function workerAt(table: Situation): Remote<OddsWorker> {
  const worker = oddsWorker();
  if (workerIsAt !== table) worker.moveTo(table.rules.id, jsonText(table.state), table.options);
  workerIsAt = table;
  return worker;
}

/** Worked out off the main thread. The answer for another position or request is never returned in the meantime. */
export function useAnswer<Asked extends Query | Reach>(
  table: Situation,
  request: Asked | null,
): Answer<Asked["wants"]> {
  const key = JSON.stringify(request);
  const [known, setKnown] = useState<{ table: Situation; key: string; answer: unknown }>();

  useEffect(() => {
    const asked: Asked | null = JSON.parse(key);
    let isWanted = true;
    const settle = (answer: unknown) => isWanted && setKnown({ table, key, answer });
    // The step is shown first: sending its position takes time, and the worker would compete for the processor.
    if (asked)
      afterPaint()
        .then(() => isWanted && workerAt(table).answer(asked))
        .then(settle, () => settle(null));
    return () => {
      isWanted = false;
    };
  }, [table, key]);

  if (request === null) return null;
  return known?.table === table && known.key === key ? (known.answer as Answer<Asked["wants"]>) : undefined;
}
