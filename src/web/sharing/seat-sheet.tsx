import { type ReactNode, useState } from "react";
import type { Invitation, SeatCard } from "../../client/protocol.ts";
import type { RemoteSeat } from "../../client/remote-seat.ts";
import type { Game } from "../../engine/contract/rule-set.ts";
import { listed } from "../../text/words.ts";
import { Button } from "../kit/controls.tsx";
import { Notice } from "../kit/notice.tsx";
import { Sheet } from "../kit/sheet.tsx";
import { MOST_NAME_LENGTH } from "../storage/database.ts";
import { useTable } from "../table/context.ts";
import { LineForm } from "./line-form.tsx";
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
  // Only what is touched here is held, so that a change made meanwhile to the rest of the seat is not written over.
  const [name, setName] = useState<string>();
  const [switched, setSwitched] = useState<ReadonlyMap<string, boolean>>(new Map());
  const { isBusy, fault, attempt } = useAttempts();
  const plays = casters.filter((caster) => switched.get(caster) ?? seat?.plays.includes(caster));
  // A name that is cleared goes back to that of the casters.
  const cleared = seat && name !== undefined ? listed(plays) : undefined;
  const player = { name: name?.trim() || cleared, plays: switched.size > 0 ? plays : undefined };
  const invited = (invitation: Invitation) => {
    onClose();
    onInvited(invitation);
  };
  const save = () =>
    seat
      ? attempt(remote.reseat(seat.id, player), onClose)
      : attempt(remote.invite({ role: "player", ...player }), invited);
  const canSave = !isBusy && plays.length > 0;
  const footer = (
    <>
      {fault && <Notice>{fault}</Notice>}
      <Button look="primary" disabled={!canSave} onClick={save}>
        {seat ? "Save" : "Make the link"}
      </Button>
    </>
  );
  return (
    <Sheet
      title={seat?.name ?? "Invite a player"}
      footer={footer}
      isChanged={name !== undefined || switched.size > 0}
      onClose={onClose}
    >
      {casters.length === 0 && <p>Nobody is at this table yet. Add a caster first.</p>}
      <Ticks
        legend="Their casters"
        names={casters}
        ticked={plays}
        onChange={(caster, isOn) => setSwitched(new Map(switched).set(caster, isOn))}
      />
      <LineForm onEnter={() => canSave && save()}>
        <label className="field">
          Player's name (optional)
          <input
            className="input"
            maxLength={MOST_NAME_LENGTH}
            value={name ?? seat?.name ?? ""}
            onChange={({ target }) => setName(target.value)}
          />
        </label>
      </LineForm>
    </Sheet>
  );
}
