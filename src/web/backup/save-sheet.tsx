import { Download, Share2 } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { isRefusal, type Refusal } from "../../engine/data/refusal.ts";
import { Button } from "../kit/controls.tsx";
import { download } from "../kit/download.ts";
import { Note, Notice } from "../kit/notice.tsx";
import { Sheet } from "../kit/sheet.tsx";
import type { Holdings } from "../storage/holdings.ts";
import { changeReminders, countFrom } from "../upkeep/reminders.ts";
import { backupText, WARNING } from "./backup-file.ts";
import { backupOf, gather, unstored } from "./gathering.ts";
import { tally } from "./words.ts";

interface Made {
  readonly holdings: Holdings;
  readonly name: string;
  readonly text: string;
  /** For the share sheet, if there is one. */
  readonly files: File[] | null;
}

async function make(): Promise<Made> {
  const holdings = await gather();
  const day = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  const [name, text] = [`spellwright-backup-${day}`, backupText(backupOf(holdings))];
  // Chrome shares plain text, and refuses JSON.
  const files = [new File([text], `${name}.txt`, { type: "text/plain" })];
  return { holdings, name, text, files: navigator.canShare?.({ files }) ? files : null };
}

/** The file is made first, since a share sheet opens only straight after a tap. */
export function SaveSheet({ onSaved, onClose }: { onSaved(): void; onClose(): void }): ReactNode {
  const [made, setMade] = useState<Made | Refusal>();
  const [isUnshared, setUnshared] = useState(false);
  useEffect(() => {
    make().catch(unstored).then(setMade);
  }, []);
  if (!made || isRefusal(made) || !tally(made.holdings)) {
    return (
      <Sheet title="Back up everything" onClose={onClose}>
        {!made && <p aria-busy="true">Gathering your tables…</p>}
        {isRefusal(made) ? <Notice>{made.message}</Notice> : made && <p>There is nothing to back up yet.</p>}
      </Sheet>
    );
  }
  const { holdings, name, text, files } = made;
  const finish = () => {
    changeReminders({ backedUp: Date.now() });
    countFrom(holdings.tables.map(({ stored }) => stored));
    onSaved();
    onClose();
  };
  const save = () => {
    download(`${name}.json`, "application/json", text);
    finish();
  };
  const share = (files: File[]) =>
    navigator.share({ files }).then(finish, (error: Error) => setUnshared(error.name !== "AbortError"));
  const footer = (
    <div className="grid">
      {files && (
        <Button look="primary" onClick={() => share(files)}>
          <Share2 size={18} /> Share
        </Button>
      )}
      <Button look={files ? undefined : "primary"} onClick={save}>
        <Download size={18} /> Save as a file
      </Button>
    </div>
  );
  return (
    <Sheet title="Back up everything" footer={footer} onClose={onClose}>
      <p>One file, with {tally(holdings)}. Keep it somewhere other than this device.</p>
      <Note>{WARNING}</Note>
      {isUnshared && <Notice>This browser would not share the file. Save it instead.</Notice>}
    </Sheet>
  );
}
