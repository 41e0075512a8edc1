import { Minus, Plus, RotateCcw, X } from "lucide-react";
import { type ReactNode, useId, useState } from "react";
import { parse } from "../../../engine/data/parse.ts";
import { isRefusal } from "../../../engine/data/refusal.ts";
import { formsName, formsSchema, formTalentsOf, withForm } from "../../../rules/wyrd/helpers.ts";
import type { Caster, Form, Wyrd } from "../../../rules/wyrd/index.ts";
import { eachNameOnce, searchKey } from "../../../text/names.ts";
import { faultOf } from "../../forms/problems.ts";
import { Button } from "../../kit/controls.tsx";
import { Opens, Sheet } from "../../kit/sheet.tsx";
import { useTable } from "../../table/context.ts";
import type { Draft } from "./use-draft.ts";

const MOST_OFFERED = 12;

function formsOf({ command, spell }: Draft): readonly Form[] {
  return command.forms ?? spell.forms;
}

export function Forms({ draft }: { readonly draft: Draft }): ReactNode {
  const forms = formsOf(draft);
  if (forms.length === 0) return null;
  return (
    <ul className="wyrd-forms" aria-label="Forms">
      {forms.map(({ name, rating }) => {
        const raised = formsSchema.safeParse(withForm(forms, { name, rating: 1 })).data;
        const lowered = withForm(forms, { name, rating: -1 }).filter((form) => form.rating > 0);
        return (
          <li key={name} data-repeats>
            <Button
              look="quiet"
              aria-label={`${rating > 1 ? "Lower" : "Remove"} ${name}`}
              onClick={() => draft.setForms(lowered)}
            >
              {rating > 1 ? <Minus size={18} /> : <X size={18} />}
            </Button>
            <span>
              <small>{name}</small> <b>{rating}</b>
            </span>
            <Button
              look="quiet"
              aria-label={`Raise ${name}`}
              aria-disabled={!raised}
              onClick={() => raised && draft.setForms(raised)}
            >
              <Plus size={18} />
            </Button>
          </li>
        );
      })}
    </ul>
  );
}

/** The name of each Form that anyone at the table uses. */
function namesAt(casters: readonly Caster[]): string[] {
  const forms = casters.flatMap((caster) => [
    ...[...caster.spells, ...caster.active].flatMap((spell) => spell.forms),
    ...formTalentsOf(caster).flatMap(({ bonusForms }) => bonusForms),
  ]);
  return eachNameOnce(forms)
    .map(({ name }) => name)
    .sort();
}

function FormsSheet({ draft, onClose }: { readonly draft: Draft; onClose(): void }): ReactNode {
  const { casters } = useTable<Wyrd>().view;
  const id = useId();
  const [typed, setTyped] = useState("");
  const [fault, setFault] = useState<string>();
  const offered = namesAt(casters).filter((name) => searchKey(name).includes(searchKey(typed)));
  const settle = (forms?: readonly Form[]) => {
    draft.setForms(forms);
    onClose();
  };
  const add = (name: string) => {
    const forms = parse(formsSchema, withForm(formsOf(draft), { name, rating: 1 }));
    if (isRefusal(forms)) setFault(faultOf(forms.problems ?? []));
    else settle(forms);
  };
  return (
    <Sheet title="Add a Form" isChanged={typed !== ""} onClose={onClose}>
      <div className="row">
        {offered.slice(0, MOST_OFFERED).map((name) => (
          <Button key={name} onClick={() => add(name)}>
            {name}
          </Button>
        ))}
      </div>
      <form
        className="field"
        onSubmit={(event) => {
          event.preventDefault();
          add(typed);
        }}
      >
        <label htmlFor={id}>Another Form</label>
        <div className="row spread">
          <input
            id={id}
            className="input"
            autoComplete="off"
            value={typed}
            aria-invalid={Boolean(fault)}
            aria-describedby={`${id}-note`}
            onChange={({ target }) => {
              setTyped(target.value);
              setFault(undefined);
            }}
          />
          <Button look="primary" className="fixed" type="submit">
            Add
          </Button>
        </div>
        <p id={`${id}-note`} className="fault" aria-live="polite">
          {fault}
        </p>
      </form>
      {draft.command.forms && (
        <Button onClick={() => settle()}>
          <RotateCcw size={18} /> As usual: {formsName(draft.spell.forms)}
        </Button>
      )}
    </Sheet>
  );
}

export function AddForm({ draft }: { readonly draft: Draft }): ReactNode {
  return (
    <Opens aria-label="Add a Form" sheet={(close) => <FormsSheet draft={draft} onClose={close} />}>
      <Plus size={18} /> Form
    </Opens>
  );
}
