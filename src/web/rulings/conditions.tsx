import type { ReactNode } from "react";
import type { Game } from "../../engine/contract/rule-set.ts";
import { shapeOfCommand, shapeWithout } from "../../engine/data/shape.ts";
import type { Condition } from "../../kit/table/belongings.ts";
import { effectsName, lastingName, timeName } from "../../kit/table/words.ts";
import { capitalised, joined } from "../../text/words.ts";
import { Act } from "../board/act.tsx";
import { crowding } from "../board/crowding.ts";
import { Edit } from "../board/edit.tsx";
import { ForPlayers } from "../board/only.tsx";
import { FormSheet } from "../forms/form-sheet.tsx";
import { Opens, Sheet } from "../kit/sheet.tsx";
import { useTable } from "../table/context.ts";
import { type OfCaster, useCasterPath } from "./caster-path.ts";
import { Rollable } from "./dice.tsx";
import { useLeadingFields } from "./fields.ts";

interface AddConditionProps extends OfCaster {
  readonly start?: object;
  readonly children: ReactNode;
  onAdded?(): void;
}

/** TB3. It is a command and not an edit, so that a player needs nobody's consent. */
export function AddCondition({ caster, start = {}, children, onAdded }: AddConditionProps): ReactNode {
  const { table, check, give } = useTable<Game>();
  const fields = useLeadingFields("duration", "untilRest", "text");
  const shape = shapeWithout(shapeOfCommand(table.rules, "add-condition"), ["caster", "rounds", "minutes"]);
  const save = async (condition: unknown) => {
    const command = { type: "add-condition", caster: caster.name, ...(condition as object) };
    const refusal = check(command);
    if (!refusal) give(command);
    return refusal ?? undefined;
  };
  const sheet = (close: () => void) => (
    <FormSheet
      title="New condition"
      shape={shape}
      start={start}
      keys={[...new Set([...fields, ...Object.keys(start)])]}
      save={save}
      onSaved={() => onAdded?.()}
      onClose={close}
    />
  );
  return (
    <ForPlayers>
      <Opens sheet={sheet}>{children}</Opens>
    </ForPlayers>
  );
}

interface ConditionSheetProps extends OfCaster {
  readonly condition: Condition;
  onClose(): void;
}

function ConditionSheet({ caster, condition, onClose }: ConditionSheetProps): ReactNode {
  const { name, text } = condition;
  const path = [...useCasterPath(caster), "conditions", caster.conditions?.indexOf(condition) ?? 0];
  const fields = useLeadingFields("rounds", "minutes", "untilRest", "text");
  const end = { type: "end-condition", caster: caster.name, name };
  return (
    <Sheet title={name} onClose={onClose}>
      <p>{capitalised(joined([effectsName(condition), lastingName(condition)]))}.</p>
      <Rollable caster={caster} name={name} text={text} onGiven={onClose} />
      <div className="grid">
        <Edit title={`Edit ${name}`} path={path} fields={fields} onSaved={onClose}>
          Edit
        </Edit>
        <Act<Game> look="primary" command={end} onGiven={onClose}>
          End it
        </Act>
      </div>
    </Sheet>
  );
}

const UNITS_ON_A_CHIP = 2;

function timeLeft(condition: Condition): string {
  const time = timeName(condition, UNITS_ON_A_CHIP);
  return joined([time && `${time} left`, condition.nextRoll && "next roll", condition.untilRest && "until a rest"]);
}

/** TB3, TB6: a chip for each condition and running spell, newest first. */
export function Conditions({ caster }: OfCaster): ReactNode {
  if (!caster.conditions?.length) return null;
  return (
    <fieldset className="strip" aria-label="Conditions">
      {caster.conditions.toReversed().map((condition) => (
        <Opens
          key={condition.name}
          ref={crowding}
          className="chip"
          sheet={(close) => <ConditionSheet caster={caster} condition={condition} onClose={close} />}
        >
          <span className="lines">
            <span className="clipped">{joined([condition.name, effectsName(condition)], " ")}</span>{" "}
            <small className="clipped">{joined([timeLeft(condition), condition.text], " · ")}</small>
          </span>
        </Opens>
      ))}
    </fieldset>
  );
}
