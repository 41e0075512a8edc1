import { type ReactNode, useId, useState } from "react";
import type { Path } from "../../engine/data/refusal.ts";
import type { Shape } from "../../engine/data/shape.ts";
import { sameName } from "../../text/names.ts";
import { faultOf, useProblemsUnder } from "./problems.ts";

export interface FieldProps {
  readonly label: string;
  readonly shape: Shape;
  readonly path: Path;
  readonly value: unknown;
  readonly isOptional?: boolean;
  onChange(value: unknown): void;
}

/** What is wrong with a group of fields as a whole. */
export function Faults({ path }: { readonly path: Path }): ReactNode {
  const own = useProblemsUnder(path).filter((problem) => problem.path.length === path.length);
  return (
    own.length > 0 && (
      <p className="fault" tabIndex={-1} data-fault>
        {faultOf(own)}
      </p>
    )
  );
}

interface Wiring {
  readonly id: string;
  readonly className: string;
  readonly "aria-invalid": boolean;
  readonly "aria-describedby": string;
  readonly "data-fault"?: true;
}

interface LabelledProps {
  readonly label: string;
  /** Shown under the control, unless it only repeats the label. */
  readonly note?: string;
  /** Of the value whose problems take the place of the note. */
  readonly path?: Path;
  children(wiring: Wiring): ReactNode;
}

export function Labelled({ label, note, path, children }: LabelledProps): ReactNode {
  const id = useId();
  const found = useProblemsUnder(path ?? []);
  const fault = path && faultOf(found);
  const wiring = { id, className: "input", "aria-invalid": Boolean(fault), "aria-describedby": `${id}-note` };
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {children(fault ? { ...wiring, "data-fault": true } : wiring)}
      <p id={`${id}-note`} className={fault ? "fault" : "faint"}>
        {fault || (sameName(note ?? "", label) ? null : note)}
      </p>
    </div>
  );
}

const LONGEST_LINE = 200;

/** What is not a number stays text, so that whoever checks it can say so. */
function numberIn(typed: string): number | string {
  const plain = typed.normalize("NFKC").trim();
  return /^[-+]?\d+(\.\d+)?$/.test(plain) ? Number(plain) : typed;
}

/** A number or a text. Left blank, it is `blank`. */
export function Input({
  label,
  shape,
  path,
  value,
  isOptional,
  blank,
  onChange,
}: FieldProps & { readonly blank?: null }): ReactNode {
  const isNumber = shape.type !== "string";
  // A phone's keypad for digits has no minus sign.
  const isCount = shape.type === "integer" && (shape.minimum ?? -1) >= 0;
  const isUnnamed = path.at(-1) === "name" && value === undefined;
  const read = (text: string) => (text === "" ? blank : isNumber ? numberIn(text) : text);
  // "1.0" is read as 1, but must stay as it is while it is being typed.
  const [typed, setTyped] = useState("");
  const control = {
    value: read(typed) === value ? typed : `${value ?? ""}`,
    placeholder: blank === null ? "None" : `${shape.default ?? (isOptional ? "Optional" : "")}`,
    onChange({ target }: { target: { value: string } }) {
      setTyped(target.value);
      onChange(read(target.value));
    },
  };
  return (
    <Labelled label={label} note={shape.description} path={path}>
      {(wiring) =>
        (shape.maxLength ?? 0) > LONGEST_LINE ? (
          <textarea {...wiring} {...control} rows={2} />
        ) : (
          <input
            {...wiring}
            {...control}
            // A number field would report "45-" as a blank, which means the default.
            type="text"
            inputMode={isCount ? "numeric" : undefined}
            autoComplete="off"
            data-number={isNumber || undefined}
            data-first={isUnnamed || undefined}
          />
        )
      }
    </Labelled>
  );
}
