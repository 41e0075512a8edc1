import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import { whyNotShared } from "../../engine/contract/secrecy.ts";
import { counted } from "../../text/words.ts";
import { Button, Choices } from "../kit/controls.tsx";
import { Note, Notice } from "../kit/notice.tsx";
import { Sheet } from "../kit/sheet.tsx";
import { computerOf } from "../opponent/computer.ts";
import type { KeptTable } from "../storage/kept-table.ts";
import { UpdateNote } from "../upkeep/update-note.tsx";
import { host } from "./joining.ts";
import { LineForm } from "./line-form.tsx";
import { holdsOthersSecrets } from "./secrets.ts";
import { useAttempts } from "./use-attempts.ts";
import { useReach } from "./use-reach.ts";

const NEITHER = -1;

export function ShareSheet({ kept, onClose }: { readonly kept: KeptTable; onClose(): void }): ReactNode {
  const [, navigate] = useLocation();
  const reach = useReach();
  const { isBusy, fault, attempt } = useAttempts();
  const { table } = kept.snapshot();
  const { rules, state } = table;
  const sides = rules.secretive ? rules.players(state) : [];
  const computer = computerOf(kept.snapshot());
  const [side, setSide] = useState(0);
  const [key, setKey] = useState("");
  const plays = sides.filter((name, place) => (computer ? name !== computer.side : place === side));
  const obstacle = whyNotShared(rules, table) ?? reach?.sharingOff;
  const canShare = reach && !obstacle;
  const share = () => attempt(host(kept, plays, key), ({ id }) => navigate(`/shared/${id}`));
  const footer = canShare && (
    <>
      {fault && <Notice>{fault}</Notice>}
      <Button look="primary" disabled={isBusy} onClick={share}>
        Share this table
      </Button>
    </>
  );
  return (
    <Sheet title="Share" footer={footer} onClose={onClose}>
      <UpdateNote />
      {reach === undefined && <p aria-busy="true">Looking for the server…</p>}
      {reach === null && (
        <Note>
          Sharing needs <code>spellwright serve</code>, and no such server answers at this address. Start it, and open
          the address that it prints. Export this table here, and import it there.
        </Note>
      )}
      {obstacle && <Note>{obstacle} You can still play on this device.</Note>}
      {canShare && (
        <>
          <p>Everyone plays on their own device, by a link that you give them. You are the host.</p>
          {reach.needsKey && (
            <LineForm onEnter={() => isBusy || share()}>
              <label className="field">
                The server's key, from whoever runs it
                <input
                  className="input"
                  type="password"
                  autoComplete="current-password"
                  value={key}
                  onChange={({ target }) => setKey(target.value)}
                />
              </label>
            </LineForm>
          )}
          {reach.removesAfterDays && (
            <p>This server removes a table that nobody opens for {counted(reach.removesAfterDays, "day")}.</p>
          )}
          {computer && (
            <p>
              You go on playing {plays[0]}, and the computer {computer.side}, with hints on. To give its side to a
              person, remove it under <i>Seats and settings</i>.
            </p>
          )}
          {sides.length > 0 && !computer && (
            <div className="stack tight">
              <h3>Which side do you play?</h3>
              <Choices<number>
                label="Your side"
                className="segments wrap"
                options={[...sides.map((label, value) => ({ value, label })), { value: NEITHER, label: "Neither" }]}
                value={side}
                onChange={setSide}
              />
              <p className="faint">You will see no secrets but your own. This cannot be changed later.</p>
            </div>
          )}
          <p className="faint">
            Play goes on at the server. This browser keeps the table as it is now, marked "before sharing".
            {holdsOthersSecrets(table, plays) &&
              " It holds secrets that are not yours, so it stays sealed until the game is over."}
          </p>
        </>
      )}
    </Sheet>
  );
}
