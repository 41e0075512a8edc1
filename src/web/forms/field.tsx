import { Plus, Trash2 } from "lucide-react";
import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { copyOf, isHolder, itemName } from "../../engine/data/json.ts";
import { fieldsOf, fits, literalsOf, type Shape, summaryOf, variantName, variantsOf } from "../../engine/data/shape.ts";
import { capitalised, spaced } from "../../text/words.ts";
import { Button, Switch } from "../kit/controls.tsx";
import { Fold } from "../kit/fold.tsx";
import { Faults, type FieldProps, Input, Labelled } from "./inputs.tsx";
import { useProblemsUnder } from "./problems.ts";
import { byRange, useList } from "./use-list.ts";
import "./forms.css";

function titleOf(word: unknown): string {
  return capitalised(spaced(summaryOf(word)));
}

/** A value to start from: its fixed keys, its defaults, and the first of each set of words that it must choose from. */
export function blankOf(shape: Shape): unknown {
  const [first = shape] = variantsOf(shape);
  if (shape.default !== undefined) return shape.default;
  if (first.type === "array") return [];
  if (first.type !== "object") return literalsOf(first)?.[0];
  return Object.fromEntries((first.required ?? []).map((key) => [key, blankOf(first.properties?.[key] ?? {})]));
}

interface FieldsProps extends Omit<FieldProps, "label"> {
  /** The keys to lead with, if not all but those that play sets. The others are folded away under `restLabel`, or left out if there is none. */
  readonly keys?: readonly string[];
  readonly restLabel?: string;
}

export function Fields({
  shape,
  path,
  value,
  keys,
  restLabel = keys ? undefined : "Set by play",
  onChange,
}: FieldsProps): ReactNode {
  const holder = isHolder(value) ? value : {};
  const all = fieldsOf(shape).map(([key]) => key);
  const leading =
    keys?.filter((key) => shape.properties?.[key]) ?? all.filter((key) => !shape.properties?.[key]?.setByPlay);
  const rest = all.filter((key) => !leading.includes(key));
  const hasFault = useProblemsUnder(path).some((problem) => rest.includes(`${problem.path[path.length]}`));
  const draw = (some: readonly string[]) => (
    <div className="fields">
      {some.map((key) => (
        <Field
          key={key}
          label={shape.properties?.[key]?.title ?? titleOf(key)}
          shape={shape.properties?.[key] ?? {}}
          path={[...path, key]}
          value={holder[key]}
          isOptional={!shape.required?.includes(key)}
          onChange={(part) => onChange({ ...holder, [key]: part })}
        />
      ))}
    </div>
  );
  return (
    <>
      {draw(leading)}
      {restLabel && rest.length > 0 && (
        <Fold label={restLabel} isHeldOpen={hasFault}>
          {() => draw(rest)}
        </Fold>
      )}
      <Faults path={path} />
    </>
  );
}

const LONGEST_NAME = 48;

/** "41–50: Milk turns." */
function rowName(row: unknown): string {
  const { from, to = from, ...result } = isHolder(row) ? row : {};
  if (from === undefined) return "New";
  const words = typeof result.text === "string" ? result.text : summaryOf(copyOf(result));
  return `${from === to ? from : `${from}–${to}`}: ${words.length > LONGEST_NAME ? `${words.slice(0, LONGEST_NAME)}…` : words}`;
}

function ListField({ label, shape, path, value, isOptional, onChange }: FieldProps): ReactNode {
  const list: unknown[] = Array.isArray(value) ? value : [];
  const isRollTable = variantsOf(shape.items ?? {}).every(({ properties }) => properties?.from && properties.to);
  const editor = useList(list, onChange, isRollTable ? byRange : undefined);
  const problems = useProblemsUnder(path);
  // A gap or an overlap is best seen between the rows that it is about.
  // biome-ignore lint/correctness/useExhaustiveDependencies: once for each refusal
  useLayoutEffect(editor.settle, [problems[0]]);
  const items = editor.slots.map(({ key, index }) => {
    const item = list[index];
    const itemShape = shape.prefixItems?.[index] ?? shape.items ?? {};
    const field = {
      shape: itemShape,
      path: [...path, index],
      value: item,
      onChange: (next: unknown) => editor.change(index, next),
    };
    const name =
      itemName(item) ?? (isRollTable ? rowName(item) : key === editor.added ? "New" : capitalised(summaryOf(item)));
    const remove = !shape.prefixItems && (
      <Button look="quiet" aria-label={`Remove ${name}`} onClick={() => editor.remove(index)}>
        <Trash2 size={18} />
      </Button>
    );
    return (
      <li key={key} className="item">
        {isHolder(item) ? (
          <Fold
            label={name}
            startsOpen={key === editor.added}
            onFolded={editor.settle}
            isHeldOpen={problems.some((problem) => problem.path[path.length] === index)}
          >
            {() => (itemShape.type === "object" ? <Fields {...field} /> : <Field label="Kind" {...field} />)}
          </Fold>
        ) : (
          <Field label={`${label} ${index + 1}`} {...field} />
        )}
        {remove}
      </li>
    );
  });
  const drawn = useRef<HTMLUListElement>(null);
  const add = () => {
    flushSync(() => editor.add(blankOf(shape.items ?? {})));
    drawn.current?.lastElementChild?.querySelector<HTMLElement>("input, textarea, select")?.focus();
  };
  return (
    <Fold
      label={`${label} (${list.length})`}
      startsOpen={!isOptional && !list.some(isHolder)}
      isHeldOpen={problems.length > 0}
    >
      {() => (
        <>
          {shape.description && <p className="faint">{shape.description}</p>}
          {isRollTable && <p className="faint">Add a row with any numbers, and it is sorted into its place.</p>}
          {list.length > 0 && (
            <ul ref={drawn} className="stack tight">
              {items}
            </ul>
          )}
          <Faults path={path} />
          {!shape.prefixItems && (
            <Button onClick={add}>
              <Plus size={18} /> Add to {label.toLowerCase()}
            </Button>
          )}
        </>
      )}
    </Fold>
  );
}

interface Alternative {
  readonly label: string;
  readonly literal?: unknown;
  readonly variant?: Shape;
  readonly multiple?: Shape["multiple"];
}

function alternativesOf({ shape, isOptional }: FieldProps): Alternative[] {
  const variants = variantsOf(shape);
  const listed = variants.flatMap((variant): Alternative[] => {
    const isAlone = variants.filter(({ type }) => type !== "null").length === 1 && variant.type === "object";
    return (
      literalsOf(variant)?.map((literal) => ({ label: titleOf(literal), literal })) ?? [
        { label: isAlone ? "Yes…" : variantName(variant), variant },
        ...(variant.multiple ? [{ label: `${variant.multiple.title}…`, variant, multiple: variant.multiple }] : []),
      ]
    );
  });
  return isOptional && shape.default === undefined ? [{ label: "Not set" }, ...listed] : listed;
}

function holds({ literal, variant }: Alternative, value: unknown): boolean {
  if (!variant) return literal === value;
  return variant.type === "object"
    ? fits(variant, value)
    : typeof value === (variant.type === "string" ? "string" : "number");
}

/** The largest unit that gives a whole number is preferred: 4 half actions are shown as 2 full ones. */
function placeOf(alternatives: readonly Alternative[], value: unknown): number {
  const [amount] = isHolder(value) ? Object.values(value) : [];
  const larger = alternatives.findIndex(
    (one) => holds(one, value) && Number(amount) % (one.multiple?.size ?? NaN) === 0,
  );
  return larger >= 0 ? larger : alternatives.findIndex((one) => holds(one, value));
}

/** The one number of a variant, in its larger unit. */
function MultipleField({ label, shape, path, value, onChange }: FieldProps): ReactNode {
  const [[key, field] = ["", {}]] = fieldsOf(shape);
  const { title = label, size = 1 } = shape.multiple ?? {};
  const amount = isHolder(value) ? value[key] : undefined;
  return (
    <Input
      label={title}
      shape={{ ...field, type: "number" }}
      path={path}
      value={typeof amount === "number" ? amount / size : amount}
      onChange={(typed) => onChange({ [key]: typeof typed === "number" ? typed * size : typed })}
    />
  );
}

/** A blank of another kind, which keeps the numbers and texts that both kinds have, such as a row's range. */
function recast(value: unknown, kind: Shape): unknown {
  const blank = blankOf(kind);
  if (!isHolder(blank) || !isHolder(value)) return blank;
  return Object.fromEntries(Object.entries(blank).map(([key, part]) => [key, part ?? value[key]]));
}

/** A choice between words, kinds of value, or both. A kind of value brings its own fields. */
function UnionField(props: FieldProps): ReactNode {
  const { label, shape, path, value = shape.default, onChange } = props;
  const alternatives = alternativesOf(props);
  const [picked, setPicked] = useState<number>();
  const index = picked ?? placeOf(alternatives, value);
  const { variant, multiple } = alternatives[index] ?? {};
  const pick = (next: number) => {
    const { literal, variant: kind } = alternatives[next] ?? {};
    setPicked(kind && next);
    onChange(kind ? recast(value, kind) : literal);
  };
  // A value that is half typed may fit no kind, and must not take its own field away.
  const change = (next: unknown) => {
    if (placeOf(alternatives, next) !== index) setPicked(index);
    onChange(next);
  };
  const select = (
    <Labelled label={label} note={shape.description} path={variant ? undefined : path}>
      {(wiring) => (
        <select {...wiring} value={index} onChange={({ target }) => pick(Number(target.value))}>
          {index < 0 && <option value={-1}>Choose</option>}
          {alternatives.map((alternative, place) => (
            <option key={alternative.label} value={place}>
              {alternative.label}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  );
  if (!variant) return select;
  const inner = { shape: variant, path, value: props.value, onChange: change };
  return (
    <fieldset className="group stack tight" aria-label={`${label} details`}>
      {select}
      {multiple && <MultipleField label={label} {...inner} />}
      {!multiple && (variant.type === "object" ? <Fields {...inner} /> : <Field label={`${label} value`} {...inner} />)}
    </fieldset>
  );
}

/** Edits any value by its schema. Whoever takes the result checks it, and its problems come back by path. */
function Field(props: FieldProps): ReactNode {
  const { label, shape, path, value, isOptional, onChange } = props;
  const variants = variantsOf(shape);
  const [only = shape, ...others] = variants.filter(({ type }) => type !== "null");
  const isNullable = variants.some(({ type }) => type === "null");
  if (others.length > 0 || only.enum) return <UnionField {...props} />;
  if (only.type === "array") return <ListField {...props} />;
  if (only.type === "boolean") {
    return (
      <div className="field wide">
        <Switch checked={(value ?? shape.default) === true} onChange={onChange}>
          {label}
        </Switch>
        <p className="faint">{shape.description}</p>
        <Faults path={path} />
      </div>
    );
  }
  if (only.type !== "object")
    return <Input {...props} shape={{ ...shape, ...only }} blank={isNullable ? null : undefined} />;
  if (isNullable || (isOptional && value === undefined) || (isOptional && only.required))
    return <UnionField {...props} />;
  return (
    <fieldset className="group stack tight">
      <legend>{label}</legend>
      <Fields shape={only} path={path} value={value} onChange={onChange} />
    </fieldset>
  );
}
