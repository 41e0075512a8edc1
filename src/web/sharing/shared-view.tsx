import { Wifi, WifiOff } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button, classes } from "../kit/controls.tsx";
import { Note, Notice } from "../kit/notice.tsx";
import type { Screen } from "../screens/screen.ts";
import { isStored } from "../storage/seats.ts";
import { TableView } from "../table/table-view.tsx";
import type { Line } from "./feed.ts";
import { HostSheet } from "./host-sheet.tsx";
import { Lapsed, Requested, Revealed } from "./notices.tsx";
import { partOf } from "./part.ts";
import { SharedMenu } from "./shared-menu.tsx";
import type { SharedSeat } from "./shared-seat.ts";
import "./sharing.css";

interface SharedViewProps {
  readonly shared: SharedSeat;
  readonly line: Line;
  readonly screen: Screen;
}

export function SharedView({ shared, line: { connection, stored }, screen }: SharedViewProps): ReactNode {
  const { sight, hasLapsed } = shared.feed.heard;
  const { seat, seats, request, isRevealed } = sight;
  const [isInviting, setInviting] = useState(false);
  const isLost = connection === "lost";
  const status = (
    <div className={classes("connection", isLost && "lost")}>
      <p role="status" aria-label="Connection">
        {isLost ? <WifiOff size={14} /> : <Wifi size={14} />} {isLost ? "Not connected. Trying again…" : "Connected"}
      </p>
      {shared.snapshot().table.rules.secretive && <p>Hints {sight.settings.hints ? "on" : "off"}</p>}
      <p>{partOf(seat)}</p>
    </div>
  );
  return (
    <TableView
      venue={shared}
      screen={screen}
      status={status}
      menu={(close) => <SharedMenu shared={shared} onClose={close} />}
    >
      {!isStored(stored) && <Notice>This browser cannot store your seat. Keep your link, to come back by it.</Notice>}
      {seats.length === 1 && !isRevealed && (
        <Note action={<Button onClick={() => setInviting(true)}>Invite</Button>}>Nobody else has a seat yet.</Note>
      )}
      {isInviting && <HostSheet shared={shared} onClose={() => setInviting(false)} />}
      {hasLapsed && <Lapsed />}
      {request && <Requested shared={shared} request={request} />}
      {isRevealed && <Revealed shared={shared} />}
    </TableView>
  );
}
