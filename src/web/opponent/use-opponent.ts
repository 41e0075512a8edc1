import { useEffect, useState } from "react";
import { isRefusal, refuse } from "../../engine/data/refusal.ts";
import type { Table } from "../../engine/table/table.ts";
import { isComputersRoll } from "../../opponent/dice.ts";
import { type ComputerSeat, takeTurn } from "../../opponent/driver.ts";
import type { KeptTable, Snapshot } from "../storage/kept-table.ts";
import type { Halt } from "../table/context.ts";
import { computerOf } from "./computer.ts";
import { player } from "./thinking.ts";

const [GLANCE_MS, SENTENCE_MS] = [400, 400];

const MOVED_ON = refuse(null, "overtaken", "The table has moved on.");

/** The least time that a step is on show before the computer takes the next. */
function timeToRead(table: Table): number {
  const [latest] = table.log("spectator", table.length - 1);
  return GLANCE_MS + SENTENCE_MS * (latest?.sentences.length ?? 0);
}

function seatAt(kept: KeptTable, signal: AbortSignal, onHalt: (halt: Halt) => void): ComputerSeat | null {
  const at = kept.snapshot();
  const [{ table, stored }, computer] = [at, computerOf(at)];
  if (!computer || signal.aborted) return null;
  return {
    ...computer,
    table,
    pause: () => new Promise((resolve) => setTimeout(resolve, timeToRead(table))),
    give(move) {
      if (stored.realDice && !isComputersRoll(table, move, computer.side)) return onHalt({ move });
      // Of two tabs that both get this far, only the first can store its step.
      return kept.step((next) => {
        const now = kept.snapshot();
        const isStale = signal.aborted || now.table !== table || now.stored.opponent !== stored.opponent;
        return isStale ? MOVED_ON : next.play(move);
      });
    },
  };
}

interface Opposing {
  readonly halt: Halt | undefined;
  retry(): void;
}

/** Has the computer take its side's decisions, for as long as the table is on show. */
export function useOpponent(kept: KeptTable, { table, stored: { opponent } }: Snapshot): Opposing {
  const [halted, setHalted] = useState<{ readonly table: Table; readonly halt: Halt; readonly side: number }>();
  const halt = halted?.table === table && halted.side === opponent?.side ? halted.halt : undefined;
  useEffect(() => {
    if (!opponent || halt) return;
    const leaving = new AbortController();
    const onHalt = (why: Halt) => setHalted({ table, halt: why, side: opponent.side });
    // One turn only, since each step brings another table and so runs this again.
    takeTurn(player, () => seatAt(kept, leaving.signal, onHalt)).then((outcome) => {
      if (isRefusal(outcome) && outcome.code !== MOVED_ON.code) onHalt({ fault: outcome });
    });
    return () => leaving.abort();
  }, [kept, table, opponent, halt]);
  return { halt, retry: () => setHalted(undefined) };
}
