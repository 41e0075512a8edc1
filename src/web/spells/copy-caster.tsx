import { Copy } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useParams } from "wouter";
import { hasParty } from "../../engine/contract/roster.ts";
import type { Game } from "../../engine/contract/rule-set.ts";
import { isRefusal, type Refusal } from "../../engine/data/refusal.ts";
import { freshCasters } from "../../kit/copying.ts";
import { ForPlayers } from "../board/only.tsx";
import { Labelled } from "../forms/inputs.tsx";
import { Button } from "../kit/controls.tsx";
import { Notice } from "../kit/notice.tsx";
import { Paged } from "../kit/paged.tsx";
import { plainMessage } from "../kit/plain-words.ts";
import { Sheet } from "../kit/sheet.tsx";
import type { StoredTable } from "../storage/database.ts";
import type { KeptTable } from "../storage/kept-table.ts";
import { openTable, readShelf } from "../storage/shelf.ts";
import { useTable } from "../table/context.ts";
import { Character } from "./characters.tsx";

function CastersAt({ id }: { readonly id: string }): ReactNode {
  const [kept, setKept] = useState<KeptTable | Refusal>();
  const [news, setNews] = useState("");
  useEffect(() => void openTable(id).then(setKept), [id]);
  if (!kept) return <p aria-busy="true">Opening it…</p>;
  if (isRefusal(kept)) return <Notice>{plainMessage(kept)}</Notice>;
  const { table } = kept.snapshot();
  return (
    <>
      <Paged label="Casters" items={freshCasters(table.rules, table)} pageSize={5}>
        {(caster) => <Character key={caster.name} character={caster} from={table.state} onNews={setNews} />}
      </Paged>
      <p role="status">{news || "A copy arrives rested, with nothing half cast. The other table does not change."}</p>
    </>
  );
}

/** The other tables of this rule set in this browser that have anyone at them, latest first. */
function useOtherTables(): readonly StoredTable[] | undefined {
  const { rules } = useTable<Game>().present;
  const { id: here } = useParams();
  const [tables, setTables] = useState<readonly StoredTable[]>();
  useEffect(() => void readShelf().then((shelf) => setTables(shelf.tables)), []);
  return tables?.filter((other) => other.id !== here && other.rules === rules.id && other.players.length > 0);
}

function CopySheet({ onClose }: { onClose(): void }): ReactNode {
  const tables = useOtherTables();
  const [picked, pick] = useState<string>();
  const id = picked ?? tables?.[0]?.id;
  return (
    <Sheet title="Copy a caster" onClose={onClose}>
      {tables?.length === 0 && <p>No other table of this game in this browser has a caster.</p>}
      {id && (
        <>
          <Labelled label="From the table">
            {(wiring) => (
              <select {...wiring} value={id} onChange={({ target }) => pick(target.value)}>
                {tables?.map((table) => (
                  <option key={table.id} value={table.id}>
                    {table.name}
                  </option>
                ))}
              </select>
            )}
          </Labelled>
          <CastersAt key={id} id={id} />
        </>
      )}
    </Sheet>
  );
}

/** With `whileEmpty`, the button goes once anyone is at the table, but its sheet stays for the rest of the party. */
export function CopyCaster({ whileEmpty }: { readonly whileEmpty?: boolean }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const { rules, state } = useTable<Game>().present;
  const isOffered = hasParty(rules) && !(whileEmpty && rules.players(state).length > 0);
  return (
    <ForPlayers>
      {isOffered && (
        <Button aria-haspopup="dialog" onClick={() => setOpen(true)}>
          <Copy size={18} /> Copy a caster from another table
        </Button>
      )}
      {isOpen && <CopySheet onClose={() => setOpen(false)} />}
    </ForPlayers>
  );
}
