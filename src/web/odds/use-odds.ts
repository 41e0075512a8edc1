import { wrap } from "comlink";
import { useEffect, useState } from "react";
import type { Odds } from "../../analysis/scales.ts";
import { isRefusal } from "../../engine/refusal.ts";
import type { Game } from "../../engine/rule-set.ts";
import type { Table } from "../../engine/table.ts";
import { useTable } from "../table/context.ts";
import type { OddsWorker } from "./worker.ts";

const worker = wrap<OddsWorker>(new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }));

let workerIsAt: Table | undefined;

function workerAt(table: Table): typeof worker {
  if (workerIsAt !== table) worker.moveTo(table.rules.id, table.state, table.options);
  workerIsAt = table;
  return worker;
}

/**
 * The odds of a command, worked out off the main thread: undefined until they come, and null when there are none.
 * Odds of another position or command are never returned in the meantime.
 */
export function useOdds<G extends Game = never>(command: G["command"] | null): Odds<G> | null | undefined {
  const { table } = useTable<Game>();
  const key = JSON.stringify(command);
  const [known, setKnown] = useState<{ table: Table; key: string; odds: Odds | null }>();

  useEffect(() => {
    const asked: Game["command"] | null = JSON.parse(key);
    let isWanted = asked !== null;
    const answer = (odds: Odds | null) => isWanted && setKnown({ table, key, odds });
    if (asked) {
      workerAt(table)
        .weigh(asked)
        .then(
          (odds) => answer(isRefusal(odds) ? null : odds),
          () => answer(null),
        );
    }
    return () => {
      isWanted = false;
    };
  }, [table, key]);

  if (command === null) return null;
  return known?.table === table && known.key === key ? (known.odds as Odds<G> | null) : undefined;
}
