import { type ReactNode, useEffect, useState, useSyncExternalStore } from "react";
import { useLocation } from "wouter";
import { isRefusal, type Refusal, refuse } from "../../engine/refusal.ts";
import { loadRules } from "../../rules/catalogue.ts";
import { Button } from "../kit/controls.tsx";
import { Notice } from "../kit/notice.tsx";
import { Page } from "../kit/page.tsx";
import { loadScreen, type Screen } from "../screens/screen.ts";
import { forgetSeat, readSeats } from "../storage/seats.ts";
import { notLoaded } from "../table/opened.tsx";
import { SharedSeat } from "./shared-seat.ts";
import { SharedView } from "./shared-view.tsx";

interface Seated {
  readonly shared: SharedSeat;
  readonly screen: Screen;
}

async function sit(id: string): Promise<Seated | Refusal> {
  const stored = (await readSeats()).find((seat) => seat.id === id);
  if (!stored) return refuse(null, "no-such-seat", "This browser has no seat at that table. Ask its host for a link.");
  const rules = await loadRules(stored.rules);
  return isRefusal(rules) ? rules : { shared: new SharedSeat(stored, rules), screen: await loadScreen(rules.id) };
}

function Following({ shared, screen }: Seated): ReactNode {
  const [, navigate] = useLocation();
  const line = useSyncExternalStore(shared.feed.subscribe, shared.feed.snapshot);
  useEffect(() => shared.feed.start(), [shared]);
  const { stored, heard, connection, ended } = line;
  if (heard && !ended) return <SharedView shared={shared} line={line} screen={screen} />;
  const forget = () => forgetSeat(stored.id).then(() => navigate("/", { replace: true }));
  return (
    <Page title={stored.name}>
      {ended ? (
        <>
          <Notice>{ended.message}</Notice>
          <div className="row">
            <Button onClick={forget}>Take it off my list</Button>
          </div>
        </>
      ) : (
        <p role="status">{connection === "lost" ? "The server does not answer. Trying again…" : "Connecting…"}</p>
      )}
    </Page>
  );
}

export function SharedPage({ id }: { readonly id: string }): ReactNode {
  const [seated, setSeated] = useState<Seated | Refusal>();
  useEffect(() => {
    sit(id).catch(notLoaded).then(setSeated);
  }, [id]);
  if (!isRefusal(seated)) return seated && <Following {...seated} />;
  return (
    <Page title="This table will not open">
      <Notice>{seated.message}</Notice>
    </Page>
  );
}
