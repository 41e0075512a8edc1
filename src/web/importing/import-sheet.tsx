import { type ReactNode, useEffect, useRef, useState } from "react";
import { isRefusal } from "../../engine/data/refusal.ts";
import { Button } from "../kit/controls.tsx";
import { Notice } from "../kit/notice.tsx";
import { plainMessage } from "../kit/plain-words.ts";
import { Sheet } from "../kit/sheet.tsx";
import { FileChoice, useDrop } from "./file-choice.tsx";
import { type Paste, PasteBox, sourceOfPaste } from "./paste-box.tsx";
import { Preview, type PreviewProps } from "./preview.tsx";
import { type Source, sourceOf } from "./source.ts";
import "../forms/forms.css";
import "./importing.css";

interface ImportSheetProps extends PreviewProps {
  readonly title: string;
  readonly hint: string;
  /** The button that takes it in. */
  readonly action: ReactNode;
  /** Why it was not taken in. */
  readonly fault?: string;
  onClose(): void;
}

/** Asks for files or for text, and then shows how it was read. */
export function ImportSheet({ title, hint, action, fault, onClose, ...preview }: ImportSheetProps): ReactNode {
  const { source, open } = preview.draft;
  const [isChoosing, setChoosing] = useState(true);
  const [paste, setPaste] = useState<Paste>({ text: "" });
  const [unread, setUnread] = useState<string>();
  const show = (next: Source) => {
    if (next.content !== source?.content) open(next);
    setUnread(undefined);
    setChoosing(false);
  };
  const openFiles = async (files: readonly File[]) => {
    const loaded = await sourceOf(files);
    if (!isRefusal(loaded)) return show(loaded);
    setUnread(plainMessage(loaded));
    setChoosing(true);
  };
  const isOver = useDrop(openFiles);
  // The control that had the focus goes with its stage.
  const stage = useRef<HTMLDivElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each source is a new stage
  useEffect(() => {
    stage.current?.focus({ preventScroll: true });
    stage.current?.parentElement?.scrollTo(0, 0);
  }, [source, isChoosing]);

  const choice = (
    <>
      {unread && <Notice>{unread}</Notice>}
      <FileChoice hint={hint} isOver={isOver} onPick={openFiles} />
      <PasteBox paste={paste} onChange={setPaste} />
    </>
  );
  const footer = isChoosing ? (
    <div className="grid">
      {source && typeof source.content !== "string" && (
        <Button onClick={() => show(source)}>Return to {source.title}</Button>
      )}
      <Button look="primary" disabled={!paste.text.trim()} onClick={() => show(sourceOfPaste(paste))}>
        Preview
      </Button>
    </div>
  ) : (
    <>
      {fault && <Notice>{fault}</Notice>}
      <div className="row import-actions">
        <Button onClick={() => setChoosing(true)}>Back</Button>
        {action}
      </div>
    </>
  );
  return (
    <Sheet title={title} footer={footer} isChanged={source !== undefined || paste.text !== ""} onClose={onClose}>
      <div
        ref={stage}
        className={isChoosing ? "stack" : "stack preview"}
        tabIndex={-1}
        aria-busy={preview.draft.isBusy}
      >
        {isChoosing ? choice : <Preview {...preview} />}
      </div>
    </Sheet>
  );
}
