import { type ReactNode, useState } from "react";
import { stillPlayed } from "../../client/still-played.ts";
import { hasOpponent } from "../../opponent/listed.ts";
import { posterOf } from "../discord/posters.ts";
import { Posting } from "../discord/posting.tsx";
import { Button } from "../kit/controls.tsx";
import { Note, Notice } from "../kit/notice.tsx";
import { TableView } from "../play/table-view.tsx";
import type { Screen } from "../screens/screen.ts";
import { isStored } from "../storage/seats.ts";
import { BackupNote } from "../upkeep/backup-note.tsx";
import { UpdateNote } from "../upkeep/update-note.tsx";
import type { Line } from "./feed.ts";
import { HostSheet } from "./host-sheet.tsx";
import { KeptUntil } from "./kept-until.tsx";
import { partOf } from "./part.ts";
import { publicLogOf } from "./public-log.ts";
import { Requests } from "./requests.tsx";
import { Revealed } from "./revealed.tsx";
import { SharedMenu } from "./shared-menu.tsx";
import type { SharedSeat } from "./shared-seat.ts";
import { Status } from "./status.tsx";
import "./sharing.css";

interface SharedViewProps {
  readonly shared: SharedSeat;
  readonly line: Line;
  readonly screen: Screen;
}

export function SharedView({ shared, line, screen }: SharedViewProps): ReactNode {
  const { seat, seats, settings, isRevealed, keptUntil } = shared.feed.heard.sight;
  const [isInviting, setInviting] = useState(false);
  const { rules, state } = shared.snapshot().table;
  const status = (
    <Status line={line}>
      {hasOpponent(rules) && <p>Hints {settings.hints ? "on" : "off"}</p>}
      <p>{partOf({ ...seat, plays: stillPlayed(seat, rules.players(state)) })}</p>
    </Status>
  );
  return (
    <TableView
      backend={shared}
      screen={screen}
      status={status}
      menu={(close) => <SharedMenu shared={shared} onClose={close} />}
    >
      <UpdateNote />
      {/* Whoever came by a link may never see the first screen. */}
      {isStored(line.stored) && <BackupNote />}
      {!isStored(line.stored) && (
        <Notice>This browser cannot store your seat. Keep your link, to come back by it.</Notice>
      )}
      {keptUntil && <KeptUntil date={keptUntil} />}
      {seats.length === 1 && !isRevealed && (
        <Note action={<Button onClick={() => setInviting(true)}>Invite</Button>}>Nobody else has a seat yet.</Note>
      )}
      {isInviting && <HostSheet shared={shared} onClose={() => setInviting(false)} />}
      <Requests shared={shared} />
      {isRevealed && <Revealed shared={shared} />}
      {seat.role === "host" && <Posting poster={posterOf(publicLogOf(shared))} />}
    </TableView>
  );
}
