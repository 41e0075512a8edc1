import { lazy, type ReactNode, useEffect, useState, useSyncExternalStore } from "react";
import { isRefusal, type Refusal, refuse } from "../../engine/data/refusal.ts";
import { loadRules } from "../catalogue.ts";
import { Notice } from "../kit/notice.tsx";
import { Page } from "../kit/page.tsx";
import { plainMessage } from "../kit/plain-words.ts";
import { notLoaded } from "../play/opened.tsx";
import { loadScreen, type Screen } from "../screens/screen.ts";
import type { StoredSeat } from "../storage/database.ts";
import { readSeats } from "../storage/seats.ts";
import { UpdateNote } from "../upkeep/update-note.tsx";
import { findServer } from "./links.ts";
import { SharedSeat } from "./shared-seat.ts";
import { SharedView } from "./shared-view.tsx";
import { ShutTable } from "./shut-table.tsx";

const Cards = lazy(async () => ({ default: (await import("../card/cards.tsx")).Cards }));

interface Seated {
  readonly shared: SharedSeat;
  readonly screen: Screen;
}

/** It has the seat, when it is the rule set that cannot be loaded. */
interface Shut extends Refusal {
  readonly seat?: StoredSeat;
}

async function sit(id: string): Promise<Seated | Shut> {
  const stored = (await readSeats()).find((seat) => seat.id === id);
  if (!stored) return refuse(null, "no-such-seat", "This browser has no seat at that table. Ask its host for a link.");
  const rules = await loadRules(stored.rules);
  return isRefusal(rules)
    ? { ...rules, seat: stored }
    : { shared: new SharedSeat(stored, rules), screen: await loadScreen(rules.id) };
}

function Following({ shared, screen, isCard }: Seated & { readonly isCard: boolean }): ReactNode {
  const line = useSyncExternalStore(shared.feed.subscribe, shared.feed.snapshot);
  useEffect(() => shared.feed.start(), [shared]);
  const { stored, heard, connection, missing } = line;
  useEffect(() => {
    // Whenever the line was down, the server may have been upgraded.
    if (connection !== "lost") findServer();
  }, [connection]);
  if (heard && !missing) {
    // The telling changes when a caster is hidden, who must then leave the card too.
    if (isCard) return <Cards key={heard.sight.telling} back={`/shared/${stored.id}`} table={heard.picture.table} />;
    return <SharedView shared={shared} line={line} screen={screen} />;
  }
  return (
    <Page title={stored.name}>
      <UpdateNote />
      {missing ? (
        <>
          <Notice>{missing.message}</Notice>
          <p className="faint">This page keeps trying, and opens the table if it comes back.</p>
          <ShutTable seat={stored} why={missing} />
        </>
      ) : (
        <p role="status">{connection === "lost" ? "The server does not answer. Trying again…" : "Connecting…"}</p>
      )}
    </Page>
  );
}

export function SharedPage({ id, isCard = false }: { readonly id: string; readonly isCard?: boolean }): ReactNode {
  const [seated, setSeated] = useState<Seated | Shut>();
  useEffect(() => {
    // This runs again on the way back from the lab.
    if (!seated) sit(id).catch(notLoaded).then(setSeated);
  }, [id, seated]);
  if (!isRefusal(seated)) return seated && <Following {...seated} isCard={isCard} />;
  return (
    <Page title="This table will not open">
      <Notice>{plainMessage(seated)}</Notice>
      <UpdateNote />
      {seated.seat && <ShutTable seat={seated.seat} why={seated} />}
    </Page>
  );
}
