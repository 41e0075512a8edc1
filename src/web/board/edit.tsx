import { Pencil } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Game } from "../../engine/contract/rule-set.ts";
import { correctionsOfEdit } from "../../engine/corrections/between.ts";
import { isHolder, itemName } from "../../engine/data/json.ts";
import { isRefusal, type Path } from "../../engine/data/refusal.ts";
import { type Shape, shapeOf, shapeWithout } from "../../engine/data/shape.ts";
import { blankOf } from "../forms/field.tsx";
import { FormSheet } from "../forms/form-sheet.tsx";
import type { ButtonProps } from "../kit/controls.tsx";
import { plainMessage } from "../kit/plain-words.ts";
import { Opens } from "../kit/sheet.tsx";
import { useTable } from "../table/context.ts";
import { ForPlayers } from "./only.tsx";

function shapeAt(shape: Shape, path: Path): Shape {
  return path.reduce(
    (outer, step) =>
      (typeof step === "number" ? (outer.prefixItems?.[step] ?? outer.items) : outer.properties?.[step]) ?? {},
    shape,
  );
}

/** Something new has not been played with, and nor has anything in its lists. */
function beforePlay({ properties, items, ...shape }: Shape): Shape {
  const kept = Object.entries(properties ?? {}).filter(([, field]) => !field.setByPlay);
  return {
    ...shape,
    ...(properties && { properties: Object.fromEntries(kept.map(([key, field]) => [key, beforePlay(field)])) }),
    ...(items && { items: beforePlay(items) }),
  };
}

function valueAt(value: unknown, path: Path): unknown {
  return path.reduce((outer, step) => (isHolder(outer) ? outer[step] : undefined), value);
}

/** Undefined takes an item out of its list. */
function replacedAt(outer: unknown, [step, ...deeper]: Path, value: unknown): unknown {
  if (step === undefined) return value;
  const part = replacedAt(valueAt(outer, [step]), deeper, value);
  return typeof step === "number"
    ? ((outer ?? []) as unknown[]).toSpliced(step, 1, ...(part === undefined ? [] : [part]))
    : { ...(outer as object), [step]: part };
}

interface EditorProps {
  readonly title: string;
  /** Into the state, by key and position: `["casters", 0, "spells", 2]`. */
  readonly path: Path;
  /** The keys to lead with. The rest, such as a cast in progress, are folded away. */
  readonly fields?: readonly string[];
  /** The keys to leave out, since a sheet of their own sets them. */
  readonly without?: readonly string[];
}

interface StateEditorProps extends EditorProps {
  /** For a new item at the end of the list at `path`: values to start it from. */
  readonly adding?: object;
  onSaved?(name: string): void;
  onClose(): void;
}

/** Edits part of the state. What changed is logged as the GM's corrections, and so can be undone. */
function StateEditor({ title, path: given, fields, without, adding, onSaved, onClose }: StateEditorProps): ReactNode {
  const { present, correct } = useTable<Game>();
  // Changes are measured from here, so that saving does not take back what someone else has done since.
  const [{ before, path, shape }] = useState(() => {
    const at = adding ? [...given, ((valueAt(present.state, given) ?? []) as unknown[]).length] : given;
    return { before: present.state, path: at, shape: shapeAt(shapeOf(present.rules.schemas.state), at) };
  });
  const put = async (value: unknown) => {
    const edited = replacedAt(before, path, value);
    const corrections = correctionsOfEdit(present.rules, present, edited, before);
    return isRefusal(corrections)
      ? { ...corrections, message: plainMessage(corrections, edited) }
      : correct(corrections);
  };
  const isRemovable =
    !adding &&
    typeof path.at(-1) === "number" &&
    !shapeAt(shapeOf(present.rules.schemas.state), path.slice(0, -1)).prefixItems;
  const start = adding ? { ...(blankOf(shape) as object), ...adding } : valueAt(before, path);
  return (
    <FormSheet
      title={title}
      shape={shapeWithout(adding ? beforePlay(shape) : shape, without)}
      start={start}
      path={path}
      keys={fields}
      save={put}
      remove={isRemovable ? () => put(undefined) : undefined}
      onSaved={(value) => onSaved?.(itemName(value)?.trim() ?? "")}
      onClose={onClose}
    />
  );
}

interface EditProps extends EditorProps, Omit<ButtonProps, "title"> {
  onSaved?(): void;
}

export function Edit({ title, path, fields, without, onSaved, ...button }: EditProps): ReactNode {
  return (
    <ForPlayers>
      <Opens
        {...button}
        sheet={(close) => (
          <StateEditor title={title} path={path} fields={fields} without={without} onSaved={onSaved} onClose={close} />
        )}
      />
    </ForPlayers>
  );
}

/** The small button beside a name that edits what it names. */
export function EditPencil(props: EditorProps): ReactNode {
  return (
    <Edit {...props} look="quiet" aria-label={`Edit ${props.title}`}>
      <Pencil size={19} />
    </Edit>
  );
}

interface AddProps extends EditorProps, Omit<ButtonProps, "title"> {
  readonly start?: object;
  onAdded?(name: string): void;
}

export function Add({ title, path, fields, without, start = {}, onAdded, ...button }: AddProps): ReactNode {
  return (
    <ForPlayers>
      <Opens
        {...button}
        sheet={(close) => (
          <StateEditor
            title={title}
            path={path}
            fields={fields}
            without={without}
            adding={start}
            onSaved={onAdded}
            onClose={close}
          />
        )}
      />
    </ForPlayers>
  );
}
