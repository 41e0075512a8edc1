import { type ReactNode, useState } from "react";
import type { Mend, Role, SourceLine } from "../../import/imported.ts";
import { joined } from "../../text/words.ts";
import { Button, classes } from "../kit/controls.tsx";
import { Paged } from "../kit/paged.tsx";
import { plainWords } from "../kit/plain-words.ts";
import type { Entry } from "./entries.ts";
import type { Overruling } from "./overruling.ts";

const TAKEN_FOR: Readonly<Record<Role, string>> = {
  spell: "Spell",
  row: "Row",
  part: "Text",
  heading: "Heading",
  header: "Header",
  "left-out": "Left out",
};

const LONGEST_SHOWN = 400;

/** The role by which a line would begin a spell or a roll table's row, if it can. */
export function openingRole({ roles }: SourceLine): Role | undefined {
  return roles.find((role) => role === "spell" || role === "row");
}

export interface EntryTools {
  readonly mended: Overruling["mended"];
  /** What it was read as. */
  made(entry: Entry): ReactNode;
  onMend(line: SourceLine, mend?: Mend): void;
  onOpen(line: SourceLine): void;
}

/** The source on one side, and what it was read as on the other. */
export function EntryCard({ entry, mended, made, onMend, onOpen }: EntryTools & { readonly entry: Entry }): ReactNode {
  const [first] = entry;
  const { was = first, mend } = mended.get(first.id) ?? {};
  const opening = openingRole(first);
  const isUnticked = mend?.role === "left-out";
  // Once tapped, the tick stays while the source is read again.
  const [isTapped, setTapped] = useState(false);
  const hasTick = opening && (first.role === opening || isUnticked || (isTapped && first.role === "left-out"));
  const tick = (isOn: boolean) => {
    setTapped(true);
    const restored = was.role === opening ? undefined : opening;
    onMend(first, { role: isOn ? restored : "left-out" });
  };
  const title = first.name ?? (isUnticked ? was.name : undefined) ?? TAKEN_FOR[hasTick ? opening : first.role];
  const source = (line: SourceLine) => (
    <Button
      look="quiet"
      className={classes("source-line", mended.has(line.id) && "mended")}
      aria-haspopup="dialog"
      onClick={() => onOpen(line)}
    >
      <small>{line.row ?? line.line}</small> <span>{joined(line.cells, " | ").slice(0, LONGEST_SHOWN)}</span>
      {mended.has(line.id) && <i className="unseen">Mended</i>}
    </Button>
  );
  return (
    <div className={classes("entry-card", first.role === "left-out" && "left-out")}>
      <div className="stack tight">
        <Paged label={`Source of ${title}`} items={entry} pageSize={12} className="source">
          {source}
        </Paged>
      </div>
      <div className="stack read-as">
        {hasTick ? (
          <label className="button choice tick">
            <input type="checkbox" checked={!isUnticked} onChange={({ target }) => tick(target.checked)} />
            {title}
          </label>
        ) : (
          <p>
            <span className={first.role === "left-out" ? "tag bad" : "tag"}>{TAKEN_FOR[first.role]}</span>{" "}
            <b>{first.name}</b>
          </p>
        )}
        {first.role === "left-out" ? <p>{plainWords(first.reason ?? "")}</p> : made(entry)}
        {[...new Set(entry.flatMap(({ notes = [] }) => notes))].map((note) => (
          <p key={note} className="warning">
            {plainWords(note)}
          </p>
        ))}
      </div>
    </div>
  );
}
