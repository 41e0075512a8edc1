import { Minus, Plus } from "lucide-react";
import { type ChangeEvent, type ComponentProps, memo, type ReactNode, useEffect, useId, useRef, useState } from "react";

export interface ButtonProps extends ComponentProps<"button"> {
  readonly look?: "primary" | "danger" | "quiet";
}

export function classes(...names: readonly (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}

export function Button({ look, className, ...props }: ButtonProps): ReactNode {
  return <button type="button" className={classes("button", look, className)} {...props} />;
}

interface FileButtonProps {
  readonly accept?: string;
  readonly multiple?: boolean;
  readonly children: ReactNode;
  onPick(first: File, all: readonly File[]): void;
}

export function FileButton({ accept, multiple, children, onPick }: FileButtonProps): ReactNode {
  const pick = ({ target }: ChangeEvent<HTMLInputElement>) => {
    const files = [...(target.files ?? [])];
    // Or else picking the same file again, once it has been mended, would do nothing.
    target.value = "";
    if (files[0]) onPick(files[0], files);
  };
  return (
    <label className="button choice file">
      <input type="file" accept={accept} multiple={multiple} onChange={pick} />
      {children}
    </label>
  );
}

interface SwitchProps {
  readonly checked: boolean;
  readonly disabled?: boolean;
  readonly className?: string;
  readonly children: ReactNode;
  onChange(checked: boolean): void;
}

export function Switch({ checked, disabled, className, children, onChange }: SwitchProps): ReactNode {
  return (
    <label className={classes("button choice switch", className)}>
      <input
        type="checkbox"
        checked={checked}
        disabled={disabled}
        onChange={({ target }) => onChange(target.checked)}
      />
      <span>{children}</span>
    </label>
  );
}

interface Option<Value> {
  readonly value: Value;
  readonly label: ReactNode;
  /** A few words under the label. */
  readonly detail?: ReactNode;
}

interface ChoicesProps<Value> {
  /** For screen readers. */
  readonly label: string;
  readonly options: readonly Option<Value>[];
  readonly value: Value | undefined;
  /** `segments`, perhaps with `wrap` or `scroll`; or any other layout. */
  readonly className?: string;
  onChange(value: Value): void;
}

/** Scrolls the group alone, where `scrollIntoView` would move the whole board too. */
function showChosen(group: HTMLElement): void {
  const chosen = group.querySelector(":checked")?.getBoundingClientRect();
  if (!chosen) return;
  const { left, right, top, bottom } = group.getBoundingClientRect();
  const centring = (before: number, after: number) => (before < 0 || after > 0 ? (before + after) / 2 : 0);
  group.scrollBy(
    centring(chosen.left - left, chosen.right - right),
    centring(chosen.top - top, chosen.bottom - bottom),
  );
}

interface ChoiceProps extends Omit<Option<unknown>, "value"> {
  readonly name: string;
  readonly place: number;
  readonly checked: boolean;
}

/** React rewrites an input's attributes whenever it is drawn. So this is drawn only when it changes, and its group hears of a choice. */
const Choice = memo(({ name, place, checked, label, detail }: ChoiceProps) => (
  <label className="button choice">
    <input type="radio" name={name} data-place={place} checked={checked} onChange={() => {}} />
    {label}
    {detail !== undefined && " "}
    {detail !== undefined && <small>{detail}</small>}
  </label>
));

/** Radio buttons, drawn as buttons. */
export function Choices<Value extends string | number>({
  label,
  options,
  value,
  className = "segments",
  onChange,
}: ChoicesProps<Value>): ReactNode {
  const name = useId();
  const group = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (value !== undefined && group.current) showChosen(group.current);
  }, [value]);
  const choose = ({ target }: ChangeEvent<HTMLElement>) => {
    const option = options[Number(target.dataset.place)];
    if (option) onChange(option.value);
  };
  return (
    <div ref={group} role="radiogroup" aria-label={label} className={className} onChange={choose}>
      {options.map(({ value: own, ...option }, place) => (
        <Choice key={own} name={name} place={place} checked={own === value} {...option} />
      ))}
    </div>
  );
}

interface StepperProps {
  readonly label: string;
  readonly value: number;
  readonly least: number;
  readonly most: number;
  onChange(value: number): void;
}

/** A whole number, which can also be typed. `onChange` is called only with one that is in range. */
export function Stepper({ label, value, least, most, onChange }: StepperProps): ReactNode {
  const id = useId();
  const [mistyped, setMistyped] = useState<string>();
  const isAllowed = (to: number) => Number.isInteger(to) && to >= least && to <= most;
  const change = (to: number) => {
    setMistyped(undefined);
    onChange(to);
  };
  const step = (name: string, to: number, icon: ReactNode) => (
    <Button aria-label={`${label}: ${name}`} aria-disabled={!isAllowed(to)} onClick={() => isAllowed(to) && change(to)}>
      {icon}
    </Button>
  );
  return (
    <div className="stepper" data-repeats>
      <label htmlFor={id}>{label}</label>
      {step("less", value - 1, <Minus size={18} />)}
      <input
        id={id}
        className="input"
        type="number"
        inputMode={least < 0 ? undefined : "numeric"}
        value={mistyped ?? value}
        aria-invalid={mistyped !== undefined}
        aria-describedby={`${id}-fault`}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) =>
          isAllowed(target.valueAsNumber) ? change(target.valueAsNumber) : setMistyped(target.value)
        }
      />
      {step("more", value + 1, <Plus size={18} />)}
      <p id={`${id}-fault`} className="fault" hidden={mistyped === undefined}>
        {mistyped !== undefined && `Must be a whole number from ${least} to ${most}. It stays at ${value}.`}
      </p>
    </div>
  );
}

/** A caster's numbers, by name. One that is null is left out. */
export function Stats({ values }: { readonly values: Readonly<Record<string, ReactNode>> }): ReactNode {
  return (
    <dl className="stats">
      {Object.entries(values).map(
        ([name, value]) =>
          value !== null && (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
