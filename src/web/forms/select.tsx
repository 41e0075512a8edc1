import type { ReactNode } from "react";
import { Labelled } from "./inputs.tsx";

interface SelectProps {
  readonly label: string;
  readonly note?: string;
  /** Each value, and what it is called. */
  readonly options: readonly (readonly [string, string])[];
  readonly value: string;
  onChange(value: string): void;
}

export function Select({ label, note, options, value, onChange }: SelectProps): ReactNode {
  return (
    <Labelled label={label} note={note}>
      {(wiring) => (
        <select {...wiring} value={value} onChange={({ target }) => onChange(target.value)}>
          {options.map(([option, name]) => (
            <option key={option} value={option}>
              {name}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  );
}
