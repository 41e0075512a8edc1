import { type ReactNode, useEffect, useState } from "react";
import { isRefusal, type Refusal, refuse } from "../../engine/refusal.ts";
import { Notice } from "../kit/notice.tsx";
import { Page } from "../kit/page.tsx";
import { loadScreen, type Screen } from "../screens/screen.ts";
import type { KeptTable } from "../storage/kept-table.ts";
import { openTable } from "../storage/shelf.ts";
import { TableView } from "./table-view.tsx";

interface Opened {
  readonly kept: KeptTable;
  readonly screen: Screen;
}

async function open(id: string): Promise<Opened | Refusal> {
  const kept = await openTable(id);
  return isRefusal(kept) ? kept : { kept, screen: await loadScreen(kept.snapshot().table.rules.id) };
}

export function TablePage({ id }: { readonly id: string }): ReactNode {
  const [opened, setOpened] = useState<Opened | Refusal>();
  useEffect(() => {
    open(id).then(setOpened, (error) =>
      setOpened(refuse(null, "not-loaded", `Part of the app did not load. ${error}`)),
    );
  }, [id]);
  if (!isRefusal(opened)) return opened && <TableView {...opened} />;
  return (
    <Page title="This table will not open">
      <Notice>{opened.message}</Notice>
      <p>Nothing has been changed. A table that is stored here can still be exported from the list of tables.</p>
    </Page>
  );
}
