import { Upload } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { isRefusal } from "../../engine/data/refusal.ts";
import type { ImportedSpells } from "../../import/imported.ts";
import { type Conflict, conflictsOf, merged, settled } from "../../import/merge.ts";
import type { Named } from "../../text/names.ts";
import { counted, listed } from "../../text/words.ts";
import type { Entry } from "../importing/entries.ts";
import { ImportSheet } from "../importing/import-sheet.tsx";
import { withImporter } from "../importing/importer.ts";
import { countOf } from "../importing/report.tsx";
import { useImport } from "../importing/use-import.ts";
import { Button, type ButtonProps } from "../kit/controls.tsx";
import { Paged } from "../kit/paged.tsx";
import { plainMessage } from "../kit/plain-words.ts";
import { Opens } from "../kit/sheet.tsx";
import { Conflicts, type Settlements } from "./conflicts.tsx";
import { examplesOf, Made } from "./made.tsx";
import { SchoolDetails } from "./school-details.tsx";
import { Details, SpellSearch } from "./spell-rows.tsx";
import type { Haul, KeptList } from "./use-spell-list.ts";

/** "12 spells and 1 character". */
export function describeHaul({ spells, casters, schools }: Haul): string {
  const parts = [
    schools.length > 0 && counted(schools.length, "school"),
    spells.length > 0 && counted(spells.length, "spell"),
    casters.length > 0 && counted(casters.length, "character"),
  ];
  return listed(parts.filter((part) => part !== false)) || "nothing";
}

const UNSETTLED: Settlements = new Map();

interface ImportSpellsProps {
  readonly list: KeptList;
  /** Of the button and its sheet, where more than spells is looked for. */
  readonly title?: string;
  /** Is given what was added or replaced, once it is stored. */
  onImported(haul: Haul): void;
}

function ImportSpellsSheet({
  list,
  title = "Import spells",
  onImported,
  onClose,
}: ImportSpellsProps & { onClose(): void }): ReactNode {
  const { rules, spells, casters, schools, columns } = list;
  const draft = useImport<ImportedSpells>((content, importing) =>
    withImporter((importer) => importer.readSpells(rules, content, importing)),
  );
  const read = isRefusal(draft.read) ? undefined : draft.read;
  const [settledFor, setSettled] = useState<{ readonly source: unknown; readonly ways: Settlements }>();
  const settlements = settledFor && settledFor.source === draft.source ? settledFor.ways : UNSETTLED;
  const [isStoring, setStoring] = useState(false);
  const [fault, setFault] = useState<{ readonly about: unknown; readonly message: string }>();
  const conflicts = useMemo(
    () =>
      read
        ? [
            ...conflictsOf(schools, read.schools),
            ...conflictsOf(casters, read.casters),
            ...conflictsOf(spells, read.spells),
          ]
        : [],
    [read, spells, casters, schools],
  );
  const haul = useMemo(() => {
    const settle = ({ held }: Conflict<Named>) => settlements.get(held) ?? "keep";
    return {
      spells: settled(spells, read?.spells ?? [], settle),
      casters: settled(casters, read?.casters ?? [], settle),
      schools: settled(schools, read?.schools ?? [], settle),
    };
  }, [read, spells, casters, schools, settlements]);
  const unsettled = conflicts.filter(({ held }) => !settlements.has(held)).length;
  const isEmpty = haul.spells.length + haul.casters.length + haul.schools.length === 0;

  const store = async () => {
    setStoring(true);
    const refusal = await list.change({
      spells: merged(spells, haul.spells),
      casters: merged(casters, haul.casters),
      schools: merged(schools, haul.schools),
    });
    setStoring(false);
    if (refusal) return setFault({ about: read, message: plainMessage(refusal) });
    onImported(haul);
    onClose();
  };
  const skipped = countOf(read?.warnings.filter((warning) => warning.skipped) ?? []);
  const andSkipped = skipped > 0 ? `, and skipped ${counted(skipped, "row")}` : "";
  const label = isEmpty ? "Nothing new to import" : `Import ${describeHaul(haul)}`;
  const action = read && (
    <Button look="primary" disabled={draft.isBusy || isStoring || unsettled > 0 || isEmpty} onClick={store}>
      {unsettled > 0 ? `Settle ${counted(unsettled, "name")} first` : label}
    </Button>
  );
  const lead = (
    <>
      <Paged label="Schools" items={read?.schools ?? []} pageSize={5}>
        {(school) => <SchoolDetails key={school.name} school={school} />}
      </Paged>
      <Conflicts
        conflicts={conflicts}
        settlements={settlements}
        onChange={(ways) => setSettled({ source: draft.source, ways })}
      />
    </>
  );
  const made = ([line]: Entry) => read && <Made line={line} haul={read} columns={columns} />;
  return (
    <ImportSheet
      title={title}
      hint="A spreadsheet (.xlsx, CSV or TSV), Markdown, a web page, a Foundry VTT export or pack, YAML or JSON."
      draft={draft}
      summary={read && `Read ${describeHaul(read)}${andSkipped}. Nothing has changed yet.`}
      lead={lead}
      made={made}
      examplesOf={(column) => examplesOf(list, column)}
      action={action}
      fault={fault?.about === read ? fault?.message : undefined}
      onClose={onClose}
    >
      {read && (
        <>
          <Paged label="Characters" items={read.casters}>
            {(caster) => <Details key={caster.name} item={caster} />}
          </Paged>
          <SpellSearch spells={read.spells} columns={columns}>
            {(spell) => <Details key={spell.name} item={spell} columns={columns} />}
          </SpellSearch>
        </>
      )}
    </ImportSheet>
  );
}

export function ImportSpells({ look, ...props }: ImportSpellsProps & Pick<ButtonProps, "look">): ReactNode {
  return (
    <Opens look={look} sheet={(close) => <ImportSpellsSheet {...props} onClose={close} />}>
      <Upload size={18} /> {props.title ?? "Import"}
    </Opens>
  );
}
