import { lazy, type ReactNode, useMemo, useSyncExternalStore } from "react";
import { posterOf } from "../discord/posters.ts";
import { Posting } from "../discord/posting.tsx";
import { Button } from "../kit/controls.tsx";
import { Notice } from "../kit/notice.tsx";
import { Page } from "../kit/page.tsx";
import { useOpponent } from "../opponent/use-opponent.ts";
import { Opened } from "../play/opened.tsx";
import { TableView } from "../play/table-view.tsx";
import { loadScreen, type Screen } from "../screens/screen.ts";
import type { KeptTable, Snapshot } from "../storage/kept-table.ts";
import { exportTable } from "../storage/shelf.ts";
import { UpdateNote } from "../upkeep/update-note.tsx";
import { KeptMenu } from "./kept-menu.tsx";
import { localBackend } from "./local-backend.ts";
import { publicLogOf } from "./public-log.ts";

const SealedPage = lazy(async () => ({ default: (await import("./sealed-page.tsx")).SealedPage }));

const UNSAVED: Readonly<Record<NonNullable<Snapshot["unsaved"]>, string>> = {
  full: "Not saved: this browser's storage is full.",
  unavailable: "Not saved: this browser's storage is unavailable.",
  diverged: "Not saved: another tab has played on from an earlier step.",
  deleted: "This table was deleted in another tab.",
  replaced: "This table was restored from a backup in another tab.",
};

function KeptView({ kept, screen }: { readonly kept: KeptTable; readonly screen: Screen }): ReactNode {
  const backend = useMemo(() => localBackend(kept), [kept]);
  const snapshot = useSyncExternalStore(kept.subscribe, kept.snapshot);
  const { stored, unsaved } = snapshot;
  const { halt, retry } = useOpponent(kept, snapshot);
  return (
    <TableView backend={backend} screen={screen} halt={halt} menu={(close) => <KeptMenu kept={kept} onClose={close} />}>
      <UpdateNote />
      {unsaved && (
        <Notice action={<Button onClick={() => exportTable(stored)}>Export</Button>}>{UNSAVED[unsaved]}</Notice>
      )}
      {halt?.fault && (
        <Notice action={<Button onClick={retry}>Try again</Button>}>
          The computer has not moved. {halt.fault.message}
        </Notice>
      )}
      <Posting poster={posterOf(publicLogOf(kept))} />
    </TableView>
  );
}

function KeptPage({ kept, screen }: { readonly kept: KeptTable; readonly screen: Screen }): ReactNode {
  const { stored, unsaved } = useSyncExternalStore(kept.subscribe, kept.snapshot);
  const { name, sealedFor } = stored;
  if (unsaved === "replaced") {
    return (
      <Page title={name}>
        <Notice action={<Button onClick={() => location.reload()}>Open it</Button>}>{UNSAVED.replaced}</Notice>
      </Page>
    );
  }
  return sealedFor ? <SealedPage kept={kept} seat={sealedFor} /> : <KeptView kept={kept} screen={screen} />;
}

export function TablePage({ id }: { readonly id: string }): ReactNode {
  return (
    <Opened id={id} load={loadScreen}>
      {(kept, screen) => <KeptPage kept={kept} screen={screen} />}
    </Opened>
  );
}
