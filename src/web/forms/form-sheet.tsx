import { type ReactNode, useId, useLayoutEffect, useRef, useState } from "react";
import { copyOf } from "../../engine/data/json.ts";
import { isSame } from "../../engine/data/patch.ts";
import type { Path } from "../../engine/data/refusal.ts";
import type { Shape } from "../../engine/data/shape.ts";
import { Button } from "../kit/controls.tsx";
import { Notice } from "../kit/notice.tsx";
import { plainMessage } from "../kit/plain-words.ts";
import { Sheet } from "../kit/sheet.tsx";
import type { Outcome } from "../table/backend.ts";
import { Asked, useAsking } from "./asking.tsx";
import { Fields } from "./field.tsx";
import { Problems } from "./problems.ts";

interface FormSheetProps {
  readonly title: string;
  readonly shape: Shape;
  readonly start: unknown;
  /** Where the value lies in whatever is checked, which is where its problems' paths begin. */
  readonly path?: Path;
  readonly keys?: readonly string[];
  /** Drawn above the fields, with a way to replace the value. */
  lead?(change: (changes: object) => void, value: unknown): ReactNode;
  /** Gives the value to the table. Once that is done, the sheet closes. Without it, the form is for reading. */
  save?(value: unknown): Promise<Outcome | undefined>;
  remove?(): Promise<Outcome | undefined>;
  onSaved?(value: unknown): void;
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
  onSaved,
  onClose,
}: FormSheetProps): ReactNode {
  const [id, form] = [useId(), useRef<HTMLFormElement>(null)];
  const [first] = useState(start);
  const [value, setValue] = useState(first);
  const isChanged = !isSame(first, value);
  const { isWaiting, refusal, follow } = useAsking();
  const problems = refusal?.problems ?? [];

  const [isMarked, setMarked] = useState(false);
  useLayoutEffect(() => {
    const mark = refusal && form.current?.querySelector<HTMLElement>("[data-fault]");
    mark?.focus();
    setMarked(Boolean(mark));
  }, [refusal, form]);

  const saved = () => {
    onSaved?.(value);
    onClose();
  };
  const footer = isWaiting ? (
    <Asked onClose={onClose} />
  ) : (
    <>
      {refusal && <Notice>{isMarked ? "Nothing was saved. Mend what is marked." : plainMessage(refusal)}</Notice>}
      {!refusal && isChanged && <p className="faint">Your changes count once you save them.</p>}
      <div className="grid">
        {remove && (
          <Button look="danger" onClick={() => follow(remove(), onClose)}>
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
    <Sheet title={title} footer={save && footer} isChanged={isChanged && !isWaiting} onClose={onClose}>
      <form
        id={id}
        ref={form}
        className="stack"
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          event.stopPropagation();
          if (save) follow(save(copyOf(value)), saved);
        }}
      >
        {save && !isWaiting && lead?.((changes) => setValue({ ...(value as object), ...changes }), value)}
        <fieldset className="stack" disabled={!save || isWaiting}>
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
