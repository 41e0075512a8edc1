import { type ReactNode, useState } from "react";
import { isSame } from "../../engine/data/patch.ts";
import type { Mend, Role, SourceLine } from "../../import/imported.ts";
import { Labelled } from "../forms/inputs.tsx";
import { Button, Choices } from "../kit/controls.tsx";
import { plainWords } from "../kit/plain-words.ts";
import { Sheet } from "../kit/sheet.tsx";

const ROLES: Readonly<Record<Role, string>> = {
  spell: "Starts a spell",
  row: "Starts a row",
  part: "Joins the one above",
  heading: "A heading",
  header: "A header",
  "left-out": "Left out",
};

const LETTERS_IN_A_ROW = 40;
const MOST_ROWS = 8;

function rowsFor(cell: string): number {
  const rows = cell.split("\n").reduce((sum, line) => sum + 1 + Math.floor(line.length / LETTERS_IN_A_ROW), 0);
  return Math.min(rows, MOST_ROWS);
}

interface LineSheetProps {
  readonly title: string;
  readonly line: SourceLine;
  /** The mend that it has already, which may still be being read. */
  readonly earlier?: Mend;
  /** With no mend, the line is read afresh. */
  onMend(mend?: Mend): void;
  onClose(): void;
}

export function LineSheet({ title, line, earlier, onMend, onClose }: LineSheetProps): ReactNode {
  const { labels, reason, notes = [] } = line;
  const own = earlier?.cells ?? line.cells;
  // A row that stops short still has a field for each column.
  const given = [...own, ...(labels ?? []).slice(own.length).map(() => "")];
  // A row that was skipped starts with no choice made, since mending its cell may be enough.
  const roleGiven = earlier?.role ?? (line.role === "left-out" ? undefined : line.role);
  const [role, setRole] = useState(roleGiven);
  const [cells, setCells] = useState(given);
  const mend = { ...(role !== roleGiven && { role }), ...(!isSame(cells, given) && { cells }) };
  const isChanged = Object.keys(mend).length > 0;
  const finish = (made?: Mend) => {
    onMend(made);
    onClose();
  };
  const roles = (Object.keys(ROLES) as Role[]).filter((one) => one === line.role || line.roles.includes(one));
  const footer = (
    <div className="grid">
      {earlier && <Button onClick={() => finish()}>Undo my changes</Button>}
      <Button look="primary" onClick={isChanged ? () => finish(mend) : onClose}>
        Done
      </Button>
    </div>
  );
  return (
    <Sheet title={title} footer={footer} isChanged={isChanged} onClose={onClose}>
      {[...new Set([reason ?? [], notes].flat())].map((note) => (
        <p key={note} className="warning">
          {plainWords(note)}
        </p>
      ))}
      {roles.length > 1 && (
        <Choices<Role>
          label="What it is"
          className="grid"
          options={roles.map((value) => ({ value, label: ROLES[value] }))}
          value={role}
          onChange={setRole}
        />
      )}
      {cells.map((cell, at) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: cells do not move
        <Labelled key={at} label={labels?.[at] || (labels || cells.length > 1 ? `Column ${at + 1}` : "Text")}>
          {(wiring) => (
            <textarea
              {...wiring}
              rows={rowsFor(cell)}
              value={cell}
              onChange={({ target }) => setCells(cells.with(at, target.value))}
            />
          )}
        </Labelled>
      ))}
    </Sheet>
  );
}
