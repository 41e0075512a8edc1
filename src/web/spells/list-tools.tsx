import { Download, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { isRefusal, type Refusal } from "../../engine/data/refusal.ts";
import { counted } from "../../text/words.ts";
import { withImporter } from "../importing/importer.ts";
import { Confirm } from "../kit/confirm.tsx";
import { Button } from "../kit/controls.tsx";
import { download } from "../kit/download.ts";
import { Notice } from "../kit/notice.tsx";
import { plainMessage } from "../kit/plain-words.ts";
import { Opens, Sheet } from "../kit/sheet.tsx";
import type { KeptList } from "./use-spell-list.ts";

const FORMATS = [
  { format: "csv", type: "text/csv", use: "For a spreadsheet" },
  { format: "yaml", type: "application/yaml", use: "For a text editor" },
  { format: "json", type: "application/json", use: "For other programs" },
] as const;

function ExportSheet({
  list: { rules, spells, casters, schools },
  onClose,
}: {
  readonly list: KeptList;
  onClose(): void;
}): ReactNode {
  const [fault, setFault] = useState<string>();
  const save = async ({ format, type }: (typeof FORMATS)[number]) => {
    const text = await withImporter((importer) => importer.writeSpells(rules, spells, format, schools));
    if (isRefusal(text)) return setFault(plainMessage(text));
    download(`${rules}.spells.${format}`, type, text);
    onClose();
  };
  return (
    <Sheet title={`Export ${counted(spells.length, "spell")}`} onClose={onClose}>
      {fault && <Notice>{fault}</Notice>}
      {FORMATS.map((choice) => (
        <Button key={choice.format} className="tile" onClick={() => save(choice)}>
          <span>
            <b>{choice.format.toUpperCase()}</b> <small>{choice.use}</small>
          </span>
        </Button>
      ))}
      <p className="faint">
        Each can be imported again, here or on the command line.
        {casters.length > 0 && " Characters are not included: add them to a table, and export that."}
        {schools.length > 0 && " CSV has no room for your schools."}
      </p>
    </Sheet>
  );
}

export function Export({ list }: { readonly list: KeptList }): ReactNode {
  return (
    <Opens
      disabled={list.spells.length + list.schools.length === 0}
      sheet={(close) => <ExportSheet list={list} onClose={close} />}
    >
      <Download size={18} /> Export
    </Opens>
  );
}

interface RemoveProps {
  /** Completes "Remove …?" */
  readonly what: string;
  readonly children: ReactNode;
  remove(): Promise<Refusal | null>;
}

function RemoveSheet({ what, remove, onClose }: Omit<RemoveProps, "children"> & { onClose(): void }): ReactNode {
  const [fault, setFault] = useState<string>();
  const confirm = () => remove().then((refusal) => (refusal ? setFault(refusal.message) : onClose()));
  return (
    <Confirm title={`Remove ${what}?`} verb="Remove" otherwise="Cancel" onConfirm={confirm} onClose={onClose}>
      <p>This cannot be undone. Your tables keep what they have been given.</p>
      {fault && <Notice>{fault}</Notice>}
    </Confirm>
  );
}

export function Remove({ children, ...props }: RemoveProps): ReactNode {
  return (
    <Opens sheet={(close) => <RemoveSheet {...props} onClose={close} />}>
      <Trash2 size={18} /> {children}
    </Opens>
  );
}
