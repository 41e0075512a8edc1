import { type ReactNode, useMemo, useState } from "react";
import { isRefusal } from "../../engine/data/refusal.ts";
import type { Settlement } from "../../import/merge.ts";
import type { Named } from "../../text/names.ts";
import { counted, listed } from "../../text/words.ts";
import { catalogue } from "../catalogue.ts";
import { Button, Switch } from "../kit/controls.tsx";
import { Note, Notice } from "../kit/notice.tsx";
import { plainMessage } from "../kit/plain-words.ts";
import { Sheet } from "../kit/sheet.tsx";
import { SERVER } from "../sharing/links.ts";
import { Conflicts } from "../spells/conflicts.tsx";
import type { Holdings } from "../storage/holdings.ts";
import { SeatClash, TableClash } from "./clashes.tsx";
import { gather } from "./gathering.ts";
import { clashesOf, mergerOf, type Settlements, takenFrom } from "./merging.ts";
import { type CheckedBackup, restore } from "./restoring.ts";
import { tally, WHEN } from "./words.ts";
import "../spells/spells.css";

export interface Offer {
  readonly checked: CheckedBackup;
  readonly holdings: Holdings;
}

export function RestoreSheet(props: Offer & { onRestored(news: string): void; onClose(): void }): ReactNode {
  const { checked, onRestored, onClose } = props;
  const { backup, openings } = checked;
  const [here, setHere] = useState(props.holdings);
  const [settlements, setSettlements] = useState<Settlements>(new Map());
  // A key is sent to no server but its own, unless the player says that this is the same one.
  const [isSameServer, setSameServer] = useState(backup.address === SERVER);
  const [isBusy, setBusy] = useState(false);
  const [fault, setFault] = useState<string>();
  const whole = useMemo(() => mergerOf(backup, here), [backup, here]);
  const merger = isSameServer ? whole : { ...whole, seats: [] };
  const { tables, lists, seats } = merger;
  const areSeatsLeft = seats.length < whole.seats.length;
  const unsettled = clashesOf(merger).filter((held) => !settlements.has(held)).length;
  const news = tally({ tables, seats, lists: lists.map(({ incoming }) => incoming) });
  const choice = (held: object) => ({
    settlement: settlements.get(held),
    onSettle: (way: Settlement) => setSettlements(new Map(settlements).set(held, way)),
  });
  const confirm = async () => {
    setBusy(true);
    setFault(undefined);
    const refusal = await restore(takenFrom(merger, settlements), checked, here);
    if (refusal?.code === "overtaken") setHere(await gather().catch(() => here));
    setBusy(false);
    if (refusal) setFault(`Nothing was restored. ${refusal.message}`);
    else onRestored(`The backup is restored.${areSeatsLeft ? ` Its seats were left for ${backup.address}.` : ""}`);
  };
  const footer = news && (
    <>
      {fault && <Notice>{fault}</Notice>}
      <Button look="primary" disabled={isBusy || unsettled > 0} onClick={confirm}>
        {unsettled > 0 ? `${counted(unsettled, "choice")} to make` : isBusy ? "Restoring…" : "Restore"}
      </Button>
    </>
  );
  return (
    <Sheet title="Restore a backup" footer={footer} onClose={onClose}>
      <p>
        Made {WHEN.format(backup.made)}, with {tally(backup) || "nothing in it"}.
      </p>
      <p>
        {news
          ? `It brings ${news}. Nothing here is replaced unless you choose that.`
          : `${areSeatsLeft ? "The rest" : "All"} of it is here already.`}
      </p>
      {backup.address !== SERVER && whole.seats.length > 0 && (
        <div className="card stack tight">
          <p>
            Your seats at {listed(whole.seats.map(({ incoming }) => incoming.name))} belong to <b>{backup.address}</b>.
            To use them, open Spellwright there and restore this file.
          </p>
          <Switch checked={isSameServer} onChange={setSameServer}>
            That server is now at this address
          </Switch>
        </div>
      )}
      {tables.map(({ incoming, held }) => {
        const opening = openings.get(incoming.id);
        return [
          isRefusal(opening) && (
            <Note key="shut">
              The backup's {incoming.name} will not open here, and is restored as it was stored. {plainMessage(opening)}
            </Note>
          ),
          held && <TableClash key="clash" held={held} incoming={incoming} {...choice(held)} />,
        ];
      })}
      {seats.map(({ incoming, held }) => held && <SeatClash key={held.id} {...{ held, incoming }} {...choice(held)} />)}
      {lists.map(
        ({ incoming: { rules }, conflicts }) =>
          conflicts.length > 0 && (
            <div key={rules} className="stack tight">
              <p className="eyebrow">{catalogue.find(({ id }) => id === rules)?.title ?? rules}</p>
              <p className="faint">The old one is yours, and the new one is the backup's.</p>
              <Conflicts
                conflicts={conflicts}
                settlements={settlements as ReadonlyMap<Named, Settlement>}
                onChange={(changed) => setSettlements(new Map([...settlements, ...changed]))}
              />
            </div>
          ),
      )}
    </Sheet>
  );
}
