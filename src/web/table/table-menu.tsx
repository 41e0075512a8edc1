import { BookOpen, Download, PencilRuler, Printer, Scale } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { changedParts } from "../../engine/patch.ts";
import type { Game } from "../../engine/rule-set.ts";
import { cardLoader } from "../card/layout.ts";
import { Edit } from "../forms/edit.tsx";
import { HouseRulesSheet } from "../forms/house-rules-sheet.tsx";
import { Button, Switch } from "../kit/controls.tsx";
import { Opens, Sheet } from "../kit/sheet.tsx";
import type { KeptTable } from "../storage/kept-table.ts";
import { exportTable } from "../storage/shelf.ts";
import { useTable } from "./context.ts";

function TableRules({ onClose }: { onClose(): void }): ReactNode {
  const { present, step } = useTable<Game>();
  // Only what was changed here is saved, so that it does not take back what another tab has done since.
  const [before] = useState(present.options);
  const save = (options: object) => {
    const changes = changedParts(before, options);
    return Object.keys(changes).length > 0 && step((table) => table.setHouseRules(changes));
  };
  return <HouseRulesSheet title="House rules" rules={present.rules} options={before} onSave={save} onClose={onClose} />;
}

export function TableMenu({ kept, onClose }: { readonly kept: KeptTable; onClose(): void }): ReactNode {
  const { present, settings } = useTable<Game>();
  const { id, secretive } = present.rules;
  const rename = (typed: string) =>
    typed.trim() && typed.trim() !== settings.name && kept.configure({ name: typed.trim() });
  return (
    <Sheet title="This table" onClose={onClose}>
      <label className="field">
        Name
        <input
          className="input"
          maxLength={120}
          defaultValue={settings.name}
          onChange={({ target }) => rename(target.value)}
        />
      </label>
      {secretive && (
        <Switch checked={settings.realCards} onChange={(realCards) => kept.configure({ realCards })}>
          Real cards
        </Switch>
      )}
      <div className="grid">
        <Opens sheet={(close) => <TableRules onClose={close} />}>
          <Scale size={18} /> House rules
        </Opens>
        <Edit title="The GM's corrections" path={[]}>
          <PencilRuler size={18} /> Correct any value{secretive && " (shows both hands)"}
        </Edit>
        <Link className="button" href={`/rules/${id}`}>
          <BookOpen size={18} /> Read the rules
        </Link>
        {cardLoader(id) && (
          <Link className="button" href={`/table/${kept.snapshot().stored.id}/card`}>
            <Printer size={18} /> Printable card
          </Link>
        )}
        <Button onClick={() => exportTable(kept.snapshot().stored)}>
          <Download size={18} /> Export
        </Button>
      </div>
      {secretive && <p className="faint">An export holds both hands.</p>}
    </Sheet>
  );
}
