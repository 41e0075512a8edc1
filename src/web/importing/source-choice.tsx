import { FileUp } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { Labelled } from "../forms/inputs.tsx";
import { classes, FileButton } from "../kit/controls.tsx";

/** Takes a file that is dropped anywhere, since one that missed its mark would make the browser leave the app. */
export function useDrop(onFiles: (files: readonly File[]) => void): boolean {
  const [isOver, setOver] = useState(false);
  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setOver(event.type === "dragover");
    if (event.type === "drop") onFiles([...event.dataTransfer.files]);
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const)
      addEventListener(type, onDrag, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return isOver;
}

interface SourceChoiceProps {
  /** What the file may be. */
  readonly hint: string;
  readonly isOver: boolean;
  readonly pasted: string;
  onPaste(text: string): void;
  onPick(file: File): void;
}

export function SourceChoice({ hint, isOver, pasted, onPaste, onPick }: SourceChoiceProps): ReactNode {
  return (
    <>
      <div className={classes("stack tight drop", isOver && "over")}>
        <FileButton onPick={onPick}>
          <FileUp size={18} /> Choose a file
        </FileButton>
        <p>or drop one here</p>
        <p className="faint">{hint}</p>
      </div>
      <Labelled label="Or paste cells or text">
        {(wiring) => (
          <textarea
            {...wiring}
            rows={5}
            wrap="off"
            spellCheck={false}
            value={pasted}
            onChange={({ target }) => onPaste(target.value)}
          />
        )}
      </Labelled>
    </>
  );
}
