import { Minus, Plus } from "lucide-react";
import { type ReactNode, useId, useState } from "react";
import type * as z from "zod";
import { Button } from "../../kit/controls.tsx";

interface AmountProps {
  readonly label: string;
  readonly schema: z.ZodNumber;
  readonly value: number;
  /** Called only with what the schema allows. */
  onChange(value: number): void;
}

/** A stepper that can also be typed in, for a number that may be far from where it starts. */
export function Amount({ label, schema, value, onChange }: AmountProps): ReactNode {
  const id = useId();
  const [typed, setTyped] = useState<string>();
  const faultIn = (text: string) => schema.safeParse(text === "" ? undefined : Number(text)).error?.issues[0]?.message;
  const fault = typed === undefined ? undefined : faultIn(typed);
  const change = (text: string) => {
    setTyped(text);
    if (!faultIn(text)) onChange(Number(text));
  };
  const step = (name: string, to: string, icon: ReactNode) => (
    <Button aria-label={`${label}: ${name}`} aria-disabled={!!faultIn(to)} onClick={() => !faultIn(to) && change(to)}>
      {icon}
    </Button>
  );
  return (
    <div className="field">
      <div className="stepper wyrd-amount">
        <label htmlFor={id}>{label}</label>
        {step("less", `${value - 1}`, <Minus size={18} />)}
        <input
          id={id}
          className="input"
          type="number"
          value={typed ?? value}
          aria-invalid={Boolean(fault)}
          aria-describedby={`${id}-note`}
          onChange={({ target }) => change(target.value)}
        />
        {step("more", `${value + 1}`, <Plus size={18} />)}
      </div>
      <p id={`${id}-note`} className="fault">
        {fault && `${fault} It stays at ${value}.`}
      </p>
    </div>
  );
}
