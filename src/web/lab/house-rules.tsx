import { Columns2, Pencil, X } from "lucide-react";
import type { ReactNode } from "react";
import { parse } from "../../engine/parse.ts";
import { isRefusal } from "../../engine/refusal.ts";
import type { RuleSet } from "../../engine/rule-set.ts";
import { shapeOf } from "../../engine/shape.ts";
import { capitalised } from "../../text/words.ts";
import { FormSheet } from "../forms/form-sheet.tsx";
import { Button } from "../kit/controls.tsx";
import { Opens } from "../kit/sheet.tsx";
import { SIDE_NAMES } from "./findings.ts";
import { describeChanges } from "./rule-changes.ts";
import { type StudyProps, usualRules } from "./study.ts";

interface RulesProps {
  readonly title: string;
  readonly rules: RuleSet;
  readonly options: object;
  onSave(options: object): void;
}

function RulesSheet({ title, rules, options, onSave, onClose }: RulesProps & { onClose(): void }): ReactNode {
  const lead = (change: (changes: object) => void) => (
    <div className="row">
      <Button onClick={() => change(usualRules(rules))}>Use the usual rules</Button>
      {Object.entries(rules.presets ?? {}).map(([name, preset]) => (
        <Button key={name} onClick={() => change(preset)}>
          Use the {name} preset
        </Button>
      ))}
    </div>
  );
  const save = async (edited: unknown) => {
    const checked = parse(rules.schemas.options, edited);
    return isRefusal(checked) ? checked : onSave(checked);
  };
  const shape = shapeOf(rules.schemas.options);
  return <FormSheet title={title} shape={shape} start={options} lead={lead} save={save} onClose={onClose} />;
}

function RulesButton(props: RulesProps): ReactNode {
  return (
    <Opens className="rules" sheet={(close) => <RulesSheet {...props} onClose={close} />}>
      <span>
        {props.title} <small>{capitalised(describeChanges(props.rules, props.options))}</small>
      </span>
      <Pencil size={18} />
    </Opens>
  );
}

export function HouseRules({ study: { rules, a, b }, change }: StudyProps): ReactNode {
  return (
    <div className="sets">
      <RulesButton
        title={b ? SIDE_NAMES.answer : "House rules"}
        rules={rules}
        options={a}
        onSave={(options) => change({ a: options })}
      />
      {b && (
        <RulesButton title={SIDE_NAMES.versus} rules={rules} options={b} onSave={(saved) => change({ b: saved })} />
      )}
      <Button onClick={() => change({ b: b ? undefined : a })}>
        {b ? <X size={18} /> : <Columns2 size={18} />} {b ? "Stop comparing" : "Compare"}
      </Button>
    </div>
  );
}
