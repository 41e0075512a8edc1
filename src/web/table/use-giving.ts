import { useMemo, useRef, useState } from "react";
import type { Rolling, Wanted } from "../../engine/attempt.ts";
import { isRefusal, type Refusal } from "../../engine/refusal.ts";
import type { Game } from "../../engine/rule-set.ts";
import type { Table } from "../../engine/table.ts";
import type { KeptTable } from "../storage/kept-table.ts";

export interface Giving {
  readonly command: Game["command"];
  readonly how: "play" | "amend";
  readonly onDone?: () => void;
}

/** A command that is waiting for real dice or cards. */
export interface Asking extends Giving {
  readonly wanted: Wanted;
}

export interface Giver {
  readonly asking: Asking | null;
  /** Takes a command as far as it goes without another real roll. */
  advance(giving: Giving, rolling?: Rolling): Promise<Refusal | null>;
  /** Forgets a command that has no roll yet. One that has is in the table, and can only be abandoned. */
  cancel(): void;
}

function unfinishedAt(table: Table): Asking | null {
  const command = table.unfinished?.command;
  const result = command && table.copy().play(command, { rest: "ask" });
  return command && result?.status === "wanted" ? { command, how: "play", wanted: result.wanted } : null;
}

export function useGiving(kept: KeptTable, table: Table): Giver {
  const [fresh, setFresh] = useState<Asking & { readonly at: number }>();
  const unfinished = useMemo(() => unfinishedAt(table), [table]);
  // Once a command has one of its rolls it is read back from the table, which knows nothing of who is waiting for it.
  const waiting = useRef<Giving["onDone"]>(undefined);

  async function advance(giving: Giving, first: Rolling = { rest: "ask" }): Promise<Refusal | null> {
    const { command, how } = giving;
    if (!("wanted" in giving)) waiting.current = giving.onDone;
    const { realDice, realCards } = kept.snapshot().stored;
    const isReal = (wanted: Wanted) => ("kinds" in wanted ? realCards : realDice);
    // The digital rolls are made within the one step, so that no half-rolled command is ever shown.
    const result = await kept.step((next) => {
      let sofar = next[how](command, first);
      while (sofar.status === "wanted" && !isReal(sofar.wanted)) sofar = next[how](command, { rest: "roll-next" });
      return sofar;
    });
    if (isRefusal(result)) return result;
    if (result.status === "done") waiting.current?.();
    const { table: now } = kept.snapshot();
    setFresh(
      result.status === "wanted" && !now.unfinished
        ? { command, how, wanted: result.wanted, at: now.length }
        : undefined,
    );
    return null;
  }

  return {
    asking: unfinished ?? (fresh?.at === table.length ? fresh : null),
    advance,
    cancel: () => setFresh(undefined),
  };
}
