import { type ReactNode, useEffect, useId, useRef, useState } from "react";
import { copyOf, isHolder } from "../../engine/json.ts";
import { describeProblem, isRefusal, type Path, type Problem, type Refusal } from "../../engine/refusal.ts";
import type { Shape } from "../../engine/shape.ts";
import { Button } from "../kit/controls.tsx";
import { ASKED, Note, Notice } from "../kit/notice.tsx";
import { Sheet } from "../kit/sheet.tsx";
import { Fields } from "./field.tsx";
import { isUnder, Problems } from "./problems.ts";

interface FormSheetProps {
  readonly title: string;
  readonly shape: Shape;
  readonly start: unknown;
  /** Where the value lies in whatever is checked, which is where its problems' paths begin. */
  readonly path?: Path;
  readonly keys?: readonly string[];
  /** Drawn above the fields, with a way to replace the value. */
  lead?(change: (changes: object) => void, value: unknown): ReactNode;
  /** Gives the value to the table. Unless that is refused or only asked for, the sheet closes. Without it, the form is for reading. */
  save?(value: unknown): Promise<unknown>;
  remove?(): Promise<unknown>;
  onClose(): void;
}

export function FormSheet({
  title,
  shape,
  start,
  path = [],
  keys,
  lead,
  save,
  remove,
  onClose,
}: FormSheetProps): ReactNode {
  const [id, form] = [useId(), useRef<HTMLFormElement>(null)];
  const [value, setValue] = useState(start);
  const [refusal, setRefusal] = useState<Refusal>();
  const [asked, setAsked] = useState<{ readonly value: unknown }>();
  const problems = refusal?.problems ?? [];
  const isShown = ({ path: at }: Problem) =>
    isUnder(at, path) && (at.length === path.length || `${at[path.length]}` in (shape.properties ?? {}));
  const elsewhere =
    refusal?.problems
      ?.filter((problem) => !isShown(problem))
      .map(describeProblem)
      .join("\n") ?? refusal?.message;

  useEffect(() => {
    if (refusal) form.current?.querySelector<HTMLElement>("[data-fault]")?.focus();
  }, [refusal, form]);

  const attempt = async (result: Promise<unknown>) => {
    const settled = await result;
    setRefusal(isRefusal(settled) ? settled : undefined);
    if (isHolder(settled) && settled.status === "asked") setAsked({ value });
    else if (!isRefusal(settled)) onClose();
  };
  const footer =
    asked && asked.value === value ? (
      <Note action={<Button onClick={onClose}>Done</Button>}>{ASKED}</Note>
    ) : (
      <>
        {refusal && <Notice>{elsewhere || "Nothing was saved. Mend what is marked."}</Notice>}
        <div className="grid">
          {remove && (
            <Button look="danger" onClick={() => attempt(remove())}>
              Remove
            </Button>
          )}
          <Button look="primary" type="submit" form={id}>
            Save
          </Button>
        </div>
      </>
    );
  return (
    <Sheet title={title} footer={save && footer} onClose={onClose}>
      <form
        id={id}
        ref={form}
        className="stack"
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          event.stopPropagation();
          // A browser reports "45-" as a blank, which would be saved as the field's default.
          const mistyped = [...event.currentTarget.querySelectorAll("input")].find(({ validity }) => validity.badInput);
          if (mistyped) mistyped.reportValidity();
          else if (save) attempt(save(copyOf(value)));
        }}
      >
        {save && lead?.((changes) => setValue({ ...(value as object), ...changes }), value)}
        <fieldset className="stack" disabled={!save}>
          <Problems value={problems}>
            <Fields
              shape={shape}
              path={path}
              value={value}
              keys={keys}
              restLabel="Everything else"
              onChange={setValue}
            />
          </Problems>
        </fieldset>
      </form>
    </Sheet>
  );
}
