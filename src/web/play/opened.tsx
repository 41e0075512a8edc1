import { type ReactNode, useEffect, useState } from "react";
import { isRefusal, type Refusal, refuse } from "../../engine/data/refusal.ts";
import { moduleFault } from "../catalogue.ts";
import { Notice } from "../kit/notice.tsx";
import { Page } from "../kit/page.tsx";
import { plainMessage } from "../kit/plain-words.ts";
import { oddsWorker } from "../odds/use-answer.ts";
import type { KeptTable } from "../storage/kept-table.ts";
import { openTable } from "../storage/shelf.ts";
import { UpdateNote } from "../upkeep/update-note.tsx";

interface OpenedProps<Part> {
  readonly id: string;
  /** Loads the part of the app that this page needs for a rule set. */
  load(rules: string): Promise<Part>;
  children(kept: KeptTable, part: Part): ReactNode;
}

export function notLoaded(error: unknown): Refusal {
  return refuse(null, "not-loaded", moduleFault(error)?.message ?? `Part of the app did not load. ${error}`);
}

/** A page about one table, or else why that table will not open. */
export function Opened<Part>({ id, load, children }: OpenedProps<Part>): ReactNode {
  const [opened, setOpened] = useState<{ kept: KeptTable; part: Part } | Refusal>();
  useEffect(() => {
    // So that it loads while the table does.
    oddsWorker();
    openTable(id)
      .then(async (kept) => (isRefusal(kept) ? kept : { kept, part: await load(kept.snapshot().table.rules.id) }))
      .catch(notLoaded)
      .then(setOpened);
  }, [id, load]);
  if (!isRefusal(opened)) return opened && children(opened.kept, opened.part);
  return (
    <Page title="This table will not open">
      <Notice>{plainMessage(opened)}</Notice>
      <UpdateNote />
      <p>Nothing has been changed. A table that is stored here can still be exported from the list of tables.</p>
    </Page>
  );
}
