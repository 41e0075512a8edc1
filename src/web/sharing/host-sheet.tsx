import { Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import type { SettingChanges } from "../../client/protocol.ts";
import { RemoteSeat } from "../../client/remote-seat.ts";
import { hasParty } from "../../engine/contract/roster.ts";
import type { Game } from "../../engine/contract/rule-set.ts";
import { hasOpponent } from "../../opponent/listed.ts";
import { Confirm } from "../kit/confirm.tsx";
import { Switch } from "../kit/controls.tsx";
import { Notice } from "../kit/notice.tsx";
import { Opens, Sheet } from "../kit/sheet.tsx";
import { MOST_NAME_LENGTH, type StoredSeat } from "../storage/database.ts";
import { forgetSeat } from "../storage/seats.ts";
import { useTable } from "../table/context.ts";
import { LineForm } from "./line-form.tsx";
import { SERVER } from "./links.ts";
import { Seats } from "./seats.tsx";
import type { SharedSeat } from "./shared-seat.ts";
import { Ticks } from "./ticks.tsx";
import { useAttempts } from "./use-attempts.ts";

interface HostProps {
  readonly shared: SharedSeat;
  onClose(): void;
}

export function RemoveSheet({ seat, onClose }: { readonly seat: StoredSeat; onClose(): void }): ReactNode {
  const [, navigate] = useLocation();
  const { isBusy, fault, attempt } = useAttempts();
  const { id, name } = seat;
  const leave = () => forgetSeat(id).then(() => navigate("/", { replace: true }));
  return (
    <Confirm
      title={`Remove ${name}?`}
      verb="Remove"
      onConfirm={() => isBusy || attempt(new RemoteSeat(SERVER, seat).remove(), leave)}
      onClose={onClose}
    >
      <p>It will be gone from the server, for everyone and for good. Export it first if you want to keep it.</p>
      {fault && <Notice>{fault}</Notice>}
    </Confirm>
  );
}

export function HostSheet({ shared, onClose }: HostProps): ReactNode {
  const { rules, state } = useTable<Game>().present;
  const { name, enteredDice, hidden, hidesNew, hints, editsOwn = false } = shared.feed.heard.sight.settings;
  const { fault, attempt } = useAttempts();
  const [typed, setTyped] = useState<string>();
  const configure = (changes: SettingChanges, onDone?: () => void) =>
    attempt(shared.feed.sending(shared.remote.configure(changes)), onDone);
  const hide = (caster: string, isOn: boolean) => configure(isOn ? { hide: [caster] } : { show: [caster] });
  const settle = () => setTyped((now) => (now === typed ? undefined : now));
  const rename = () => (typed?.trim() ? configure({ name: typed.trim() }, settle) : settle());
  const casters = rules.players(state);
  const gone = hidden.filter((caster) => !casters.includes(caster));
  return (
    <Sheet title="Seats and settings" footer={fault && <Notice>{fault}</Notice>} onClose={onClose}>
      <Seats shared={shared} />
      <Switch checked={enteredDice} onChange={(isOn) => configure({ enteredDice: isOn })}>
        Allow real dice to be entered
      </Switch>
      {hasParty(rules) && (
        <Switch checked={editsOwn} onChange={(isOn) => configure({ editsOwn: isOn })}>
          Players edit their own casters without asking
        </Switch>
      )}
      {hasOpponent(rules) && (
        <Switch checked={hints} onChange={(isOn) => configure({ hints: isOn })}>
          Allow hints and reviews, for both sides
        </Switch>
      )}
      {rules.hiding && !rules.secretive && (
        <div className="stack tight">
          <Ticks legend="Hidden from the players, with their rolls" names={casters} ticked={hidden} onChange={hide} />
          {Object.values(rules.roster?.memberships ?? {}).map((list) => (
            <p key={list} className="faint">
              Players can read all the table's {list}, even a hidden caster's.
            </p>
          ))}
          {gone.length > 0 && (
            <Ticks legend="Former names, still hidden in the log" names={gone} ticked={gone} onChange={hide} />
          )}
          <Switch checked={hidesNew} onChange={(isOn) => configure({ hidesNew: isOn })}>
            New casters start hidden
          </Switch>
        </div>
      )}
      <LineForm onEnter={rename}>
        <label className="field">
          Name of the table
          <input
            className="input"
            maxLength={MOST_NAME_LENGTH}
            value={typed ?? name}
            onChange={({ target }) => setTyped(target.value)}
            onBlur={rename}
          />
        </label>
      </LineForm>
      <Opens look="danger" sheet={(close) => <RemoveSheet seat={shared.feed.snapshot().stored} onClose={close} />}>
        <Trash2 size={18} /> Remove the table
      </Opens>
    </Sheet>
  );
}
