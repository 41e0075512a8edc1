import { type ReactNode, useState } from "react";
import type { Game } from "../../engine/contract/rule-set.ts";
import { isRefusal, refuse } from "../../engine/data/refusal.ts";
import { Table } from "../../engine/table/table.ts";
import { counted } from "../../text/words.ts";
import { Button } from "../kit/controls.tsx";
import { Note, Notice } from "../kit/notice.tsx";
import { plainMessage } from "../kit/plain-words.ts";
import { useTable } from "../table/context.ts";
import type { SharedSeat } from "./shared-seat.ts";
import { useAttempts } from "./use-attempts.ts";
import { differenceIn } from "./verdict.ts";

/** Plays the whole log again in this browser, so that the server need not be taken at its word. */
export function Revealed({ shared }: { readonly shared: SharedSeat }): ReactNode {
  const { rules } = useTable<Game>().present;
  const { isBusy, fault, attempt } = useAttempts();
  const [verdict, setVerdict] = useState<{ readonly length: number; readonly difference?: string }>();
  const load = async () => {
    const file = await shared.remote.export();
    const table = isRefusal(file) ? file : Table.load(rules, file);
    return isRefusal(table) ? refuse(table.clause, table.code, plainMessage(table)) : table;
  };
  const judge = (table: Table) => setVerdict({ length: table.length, difference: differenceIn(table) });
  const verify = <Button onClick={() => isBusy || attempt(load(), judge)}>Verify</Button>;
  const wrong = fault ?? verdict?.difference;
  if (wrong) return <Notice action={verify}>Not verified. {wrong}</Notice>;
  if (verdict) return <Note>Verified: the rules give the same result over {counted(verdict.length, "step")}.</Note>;
  return <Note action={verify}>The game is over, and every hand is shown.</Note>;
}
