import { Upload } from "lucide-react";
import { type ReactNode, useState } from "react";
import { correctionsOfEdit } from "../../../engine/corrections/between.ts";
import { isRefusal } from "../../../engine/data/refusal.ts";
import { shapeOf } from "../../../engine/data/shape.ts";
import { withSchool } from "../../../rules/magic-dice/helpers.ts";
import type { Caster, MagicDice, School } from "../../../rules/magic-dice/index.ts";
import { eachNameOnce } from "../../../text/names.ts";
import { possessive } from "../../../text/words.ts";
import { FormSheet } from "../../forms/form-sheet.tsx";
import { RollTableSheet } from "../../house-rules/roll-table-sheet.tsx";
import { Button } from "../../kit/controls.tsx";
import { Opens } from "../../kit/sheet.tsx";
import { useTable } from "../../table/context.ts";

/** A list that has been emptied gives way to the house rule again. */
function tidied(edited: School, start: Partial<School>): School {
  const isEmptied = ([key, value]: [string, unknown]) =>
    Array.isArray(value) && value.length === 0 && start[key as keyof School]?.length !== 0;
  return Object.fromEntries(Object.entries(edited).filter((entry) => !isEmptied(entry))) as School;
}

interface SchoolEditorProps {
  /** One of the table's, or one to add to it. Without it, the form is blank. */
  readonly school?: School;
  /** Whose spells can be copied into it. */
  readonly caster: Caster;
  onSaved(name: string): void;
  onClose(): void;
}

export function SchoolEditor({ school: given, caster, onSaved, onClose }: SchoolEditorProps): ReactNode {
  const { present, correct } = useTable<MagicDice>();
  const { rules, options } = present;
  const [{ before, start }] = useState({ before: present.state, start: given ?? {} });
  const { schools = [] } = before;
  const was = schools.find((one) => one === start);
  const put = async (school: School | null) => {
    const corrections = correctionsOfEdit(rules, present, withSchool(before, school, was), before);
    return isRefusal(corrections) ? corrections : correct(corrections);
  };
  const lead = (change: (changes: object) => void, edited: unknown) => (
    <div className="row md-tools">
      <Opens
        sheet={(close) => (
          <RollTableSheet
            rules={rules.id}
            option="mishaps"
            options={options}
            title="Import mishaps"
            onRead={(mishaps) => change({ mishaps })}
            onClose={close}
          />
        )}
      >
        <Upload size={18} /> Import mishaps
      </Opens>
      {caster.spells.length > 0 && (
        <Button onClick={() => change({ spells: withSpellsOf(edited as School, caster) })}>
          Copy {possessive(caster.name)} spells
        </Button>
      )}
    </div>
  );
  return (
    <FormSheet
      title={given?.name ?? "New school"}
      shape={shapeOf(rules.schemas.state).properties?.schools?.items ?? {}}
      start={start}
      path={["schools", was ? schools.indexOf(was) : schools.length]}
      lead={lead}
      save={(edited) => put(tidied(edited as School, start))}
      remove={was && (() => put(null))}
      onSaved={(edited) => onSaved((edited as School).name.trim())}
      onClose={onClose}
    />
  );
}

/** A spell in the form may have no name yet. */
function withSpellsOf({ spells = [] }: School, caster: Caster): School["spells"] {
  return eachNameOnce([...spells.filter(({ name }) => name), ...caster.spells]);
}
