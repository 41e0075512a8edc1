import { Archive, Upload } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { isRefusal, type Refusal } from "../../engine/data/refusal.ts";
import { FileButton } from "../kit/controls.tsx";
import { Notice, Success } from "../kit/notice.tsx";
import { Page } from "../kit/page.tsx";
import { Opens } from "../kit/sheet.tsx";
import { notLoaded } from "../play/opened.tsx";
import { readReminders } from "../upkeep/reminders.ts";
import { isOnAppleHomeScreen, useRisk } from "../upkeep/risk.ts";
import { UpdateNote } from "../upkeep/update-note.tsx";
import { gather, unstored } from "./gathering.ts";
import { type Offer, RestoreSheet } from "./restore-sheet.tsx";
import { checkBackup } from "./restoring.ts";
import { SaveSheet } from "./save-sheet.tsx";
import { WHEN } from "./words.ts";

async function offerOf(file: File): Promise<Offer | Refusal> {
  const checked = await checkBackup(file).catch(notLoaded);
  if (isRefusal(checked)) return checked;
  const holdings = await gather().catch(unstored);
  return isRefusal(holdings) ? holdings : { checked, holdings };
}

function ThisBrowser(): ReactNode {
  const risk = useRisk();
  return (
    <section className="stack tight">
      <h2>This browser</h2>
      {risk === "none" && <p>It has promised to keep what is here, unless you clear it yourself.</p>}
      {risk === "short-of-space" && <p>It has not promised to keep what is here, and may clear it to make room.</p>}
      {risk === "seven-days" && (
        <>
          <p>
            Safari deletes all that a site has stored once you have used Safari on seven days without using that site.
            An app on the Home Screen, or in a Mac's Dock, is spared. But its storage is its own, and starts empty.
          </p>
          <p>
            So back up here first. Then tap <i>Share</i> in the browser and <i>Add to Home Screen</i>, open Spellwright
            from its icon, and restore the file there.
          </p>
        </>
      )}
      {isOnAppleHomeScreen() && (
        <p>
          This app's storage is apart from Safari's. To bring tables or seats from there, back up in Safari and restore
          the file here.
        </p>
      )}
    </section>
  );
}

export function BackupPage(): ReactNode {
  const [backedUp, setBackedUp] = useState(readReminders().backedUp);
  const [offer, setOffer] = useState<Offer | "reading">();
  const [news, setNews] = useState<string>();
  const [fault, setFault] = useState<string>();
  const read = async (file: File) => {
    setFault(undefined);
    setNews(undefined);
    setOffer("reading");
    const offered = await offerOf(file);
    if (isRefusal(offered)) setFault(`${file.name} was not restored, and nothing has changed.\n${offered.message}`);
    setOffer(isRefusal(offered) ? undefined : offered);
  };
  const finish = (told: string) => {
    setOffer(undefined);
    setNews(told);
  };
  return (
    <Page title="Back up or restore">
      <UpdateNote />
      <p>A backup is one file with your tables, spells, schools and seats. Restore it on any device, and play on.</p>
      <div className="stack tight">
        <Opens look="primary" sheet={(close) => <SaveSheet onSaved={() => setBackedUp(Date.now())} onClose={close} />}>
          <Archive size={18} /> Back up everything
        </Opens>
        <FileButton accept=".json,.txt,application/json,text/plain" onPick={read}>
          <Upload size={18} /> Restore a backup
        </FileButton>
      </div>
      <p className="faint" role="status">
        {backedUp ? `Last backup: ${WHEN.format(backedUp)}.` : "No backup has been made here."}
      </p>
      {offer === "reading" && <p aria-busy="true">Checking the file…</p>}
      {fault && <Notice>{fault}</Notice>}
      <Success>{news}</Success>
      {news && (
        <Link href="/" className="button">
          Go to your tables
        </Link>
      )}
      {typeof offer === "object" && <RestoreSheet {...offer} onRestored={finish} onClose={() => setOffer(undefined)} />}
      <ThisBrowser />
    </Page>
  );
}
