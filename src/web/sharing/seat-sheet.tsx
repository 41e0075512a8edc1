import { type ReactNode, useState } from "react";
import type { Invitation, SeatCard } from "../../client/protocol.ts";
import type { RemoteSeat } from "../../client/remote-seat.ts";
import type { Game } from "../../engine/rule-set.ts";
import { Button } from "../kit/controls.tsx";
import { Notice } from "../kit/notice.tsx";
import { Sheet } from "../kit/sheet.tsx";
import { MOST_NAME_LENGTH } from "../storage/database.ts";
import { useTable } from "../table/context.ts";
import { Ticks } from "./ticks.tsx";
import { useAttempts } from "./use-attempts.ts";

interface SeatSheetProps {
  readonly remote: RemoteSeat;
  /** The seat to change. Without it, a new one is made. */
  readonly seat?: SeatCard;
  onInvited(invitation: Invitation): void;
  onClose(): void;
}

/** A player's name and casters. */
export function SeatSheet({ remote, seat, onInvited, onClose }: SeatSheetProps): ReactNode {
  const { rules, state } = useTable<Game>().present;
  const casters = rules.players(state);
  const [name, setName] = useState(seat?.name ?? "");
  const [ticked, setTicked] = useState(seat?.plays ?? []);
  const { isBusy, fault, attempt } = useAttempts();
  const player = { name: name.trim() || undefined, plays: casters.filter((caster) => ticked.includes(caster)) };
  const invited = (invitation: Invitation) => {
    onClose();
    onInvited(invitation);
  };
  const save = () =>
    seat
      ? attempt(remote.reseat(seat.id, player), onClose)
      : attempt(remote.invite({ role: "player", ...player }), invited);
  const footer = (
    <>
      {fault && <Notice>{fault}</Notice>}
      <Button look="primary" disabled={isBusy || player.plays.length === 0} onClick={save}>
        {seat ? "Save" : "Make the link"}
      </Button>
    </>
  );
  return (
    <Sheet title={seat?.name ?? "Invite a player"} footer={footer} onClose={onClose}>
      {casters.length === 0 && <p>Nobody is at this table yet. Add a caster first.</p>}
      <Ticks legend="Their casters" names={casters} ticked={ticked} onChange={setTicked} />
      <label className="field">
        Player's name (optional)
        <input
          className="input"
          maxLength={MOST_NAME_LENGTH}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
      </label>
    </Sheet>
  );
}
