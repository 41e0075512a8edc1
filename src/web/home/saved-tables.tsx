import { Download, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { counted } from "../../text/words.ts";
import { Confirm } from "../kit/confirm.tsx";
import { Button } from "../kit/controls.tsx";
import { Opens } from "../kit/sheet.tsx";
import type { StoredTable } from "../storage/database.ts";
import { exportTable } from "../storage/shelf.ts";
import { Emblem } from "./emblem.tsx";

const WHEN = new Intl.DateTimeFormat(undefined, { day: "numeric", month: "short" });

interface SavedTableProps {
  readonly table: StoredTable;
  onDelete(): void;
}

function DeleteSheet({ table, onDelete, onClose }: SavedTableProps & { onClose(): void }): ReactNode {
  return (
    <Confirm title={`Delete ${table.name}?`} verb="Delete" onConfirm={onDelete} onClose={onClose}>
      <p>Its casters and its {counted(table.length, "step")} will be gone for good, unless you have exported it.</p>
    </Confirm>
  );
}

export function SavedTable({ table, onDelete }: SavedTableProps): ReactNode {
  const { id, name, players, length, updated, head } = table;
  return (
    <li className="saved card">
      <Link href={`/table/${id}`} className="tile">
        <Emblem id={head.rules} />
        <span>
          <b>{name}</b> <small>{players.join(", ")}</small>{" "}
          <small>
            {counted(length, "step")} · {WHEN.format(updated)}
          </small>
        </span>
      </Link>
      <Button look="quiet" aria-label={`Export ${name}`} onClick={() => exportTable(table)}>
        <Download size={20} />
      </Button>
      <Opens
        look="quiet"
        aria-label={`Delete ${name}`}
        sheet={(close) => <DeleteSheet table={table} onDelete={onDelete} onClose={close} />}
      >
        <Trash2 size={20} />
      </Opens>
    </li>
  );
}
