import { Archive, BookOpen, ChartLine, Upload } from "lucide-react";
import { type ReactNode, useCallback, useEffect, useState } from "react";
import { Link, useLocation } from "wouter";
import type { RuleSet } from "../../engine/contract/rule-set.ts";
import { isRefusal } from "../../engine/data/refusal.ts";
import { catalogue, type Listing, moduleFault } from "../catalogue.ts";
import { Button, Choices, FileButton } from "../kit/controls.tsx";
import { Aside, Notice } from "../kit/notice.tsx";
import { plainMessage } from "../kit/plain-words.ts";
import { forgetSeat } from "../storage/seats.ts";
import { discardTable, importTable, readShelf, type Shelf, startTable } from "../storage/shelf.ts";
import { chooseTheme, storedTheme, type Theme } from "../theme.ts";
import { currentUpdate } from "../updates.ts";
import { BackupNote } from "../upkeep/backup-note.tsx";
import { isOnAppleHomeScreen } from "../upkeep/risk.ts";
import { UpdateNote } from "../upkeep/update-note.tsx";
import { Emblem } from "./emblem.tsx";
import { SavedTable } from "./saved-tables.tsx";
import { SharedTable } from "./shared-tables.tsx";
import { ShelfSection } from "./shelved.tsx";
import { hasStarts, StartSheet } from "./start-sheet.tsx";
import "./home.css";

const THEMES: readonly { value: Theme; label: string }[] = [
  { value: "auto", label: "Auto" },
  { value: "light", label: "Light" },
  { value: "dark", label: "Dark" },
];

function ThemeChoice(): ReactNode {
  const [theme, setTheme] = useState(storedTheme);
  const choose = (chosen: Theme) => {
    setTheme(chosen);
    chooseTheme(chosen);
  };
  return (
    <div className="row">
      <span className="faint" aria-hidden>
        Theme
      </span>
      <Choices label="Theme" options={THEMES} value={theme} onChange={choose} />
    </div>
  );
}

export function Home(): ReactNode {
  const [, navigate] = useLocation();
  const [shelf, setShelf] = useState<Shelf>();
  const [fault, setFault] = useState<string>();
  const [starting, setStarting] = useState<{ readonly title: string; readonly rules: RuleSet }>();
  const refresh = useCallback(() => readShelf().then(setShelf), []);
  useEffect(() => {
    refresh();
    // Another tab may have added or deleted a table.
    addEventListener("focus", refresh);
    return () => removeEventListener("focus", refresh);
  }, [refresh]);

  const holdsAny = shelf && shelf.tables.length + shelf.seats.length > 0;
  const report = (error: unknown) => setFault(`That did not work. ${moduleFault(error)?.message ?? error}`);
  const open = (id: string) => navigate(`/table/${id}`);
  const begin = async ({ title, load }: Listing) => {
    const rules = await load();
    if (hasStarts(rules)) setStarting({ title, rules });
    else open(await startTable(title, rules));
  };
  const onFile = async (file: File) => {
    // The same file may be refused again, in the same words, which must then be shown afresh.
    setFault(undefined);
    const imported = await importTable(file);
    if (isRefusal(imported)) setFault(`${file.name} was not imported.\n${plainMessage(imported)}`);
    else open(imported.id);
  };

  return (
    <main className="page home">
      <header>
        <img src="./icon.svg" alt="" width={56} height={56} />
        <div>
          <h1>Spellwright</h1>
          <p className="faint">Cast at the table, with the exact odds on every roll.</p>
        </div>
      </header>
      {fault && <Notice>{fault}</Notice>}
      <UpdateNote />
      {shelf?.isStorageUsable && holdsAny && <BackupNote tables={shelf.tables} />}
      {shelf?.isStorageUsable && !holdsAny && isOnAppleHomeScreen() && (
        <Aside
          action={
            <Link href="/backup" className="button">
              Restore
            </Link>
          }
        >
          Tables from Safari do not come to this app by themselves. Back up there, and restore here.
        </Aside>
      )}
      {shelf?.isStorageUsable === false && currentUpdate().neededFor !== "storage" && (
        <Notice>
          This browser's storage is unavailable. You can play, but export a table before you close the page.
        </Notice>
      )}
      {shelf && (
        <div className="columns">
          {holdsAny && (
            <div className="stack">
              <ShelfSection title="Shared tables">
                {shelf.seats.map((seat) => (
                  <SharedTable key={seat.id} seat={seat} onLeave={() => forgetSeat(seat.id).then(refresh, report)} />
                ))}
              </ShelfSection>
              <ShelfSection title="Your tables">
                {shelf.tables.map((table) => (
                  <SavedTable
                    key={table.id}
                    table={table}
                    onDelete={() => discardTable(table.id).then(refresh, report)}
                  />
                ))}
              </ShelfSection>
            </div>
          )}
          <section className="stack tight">
            <h2 className="eyebrow">Start a table</h2>
            <div className="grid games">
              {catalogue.map((listing) => (
                <Button key={listing.id} className="tile" onClick={() => begin(listing).catch(report)}>
                  <Emblem id={listing.id} />
                  <span>
                    <b>{listing.title}</b> <small>{listing.summary}</small>
                  </span>
                </Button>
              ))}
            </div>
          </section>
        </div>
      )}
      {starting && (
        <StartSheet
          {...starting}
          onStart={(opening) => {
            setStarting(undefined);
            startTable(starting.title, starting.rules, opening).then(open, report);
          }}
          onClose={() => setStarting(undefined)}
        />
      )}
      <footer className="stack">
        <div className="grid">
          <Link href={`/spells/${shelf?.tables[0]?.rules ?? catalogue[0]?.id}`} className="button">
            <BookOpen size={18} /> Your spells
          </Link>
          <Link href="/lab" className="button">
            <ChartLine size={18} /> Odds lab
          </Link>
          <FileButton accept=".json,application/json" onPick={(file) => onFile(file).catch(report)}>
            <Upload size={18} /> Import a table
          </FileButton>
          <Link href="/backup" className="button">
            <Archive size={18} /> Back up or restore
          </Link>
        </div>
        <ThemeChoice />
        <p className="faint">
          Spells, and tables that you have not shared, are kept in this browser alone. Spellwright is unofficial, and is
          not affiliated with the publishers of these games.
        </p>
      </footer>
    </main>
  );
}
