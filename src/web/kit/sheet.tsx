import { X } from "lucide-react";
import { type ReactNode, useId, useLayoutEffect, useRef, useState } from "react";
import { Button, type ButtonProps } from "./controls.tsx";

interface SheetProps {
  readonly title: string;
  readonly footer?: ReactNode;
  readonly children: ReactNode;
  onClose(): void;
}

/** A modal that is open for as long as it is rendered. It rises from the bottom on a phone, within a thumb's reach. */
export function Sheet({ title, footer, children, onClose }: SheetProps): ReactNode {
  const [dialog, titleId] = [useRef<HTMLDialogElement>(null), useId()];
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.querySelector<HTMLElement>("[data-first]")?.focus();
    // Closing it, and not just removing it, is what gives the focus back.
    return () => element?.close();
  }, [dialog]);
  return (
    <dialog
      ref={dialog}
      className="sheet"
      aria-labelledby={titleId}
      onCancel={(event) => {
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        onClose();
      }}
    >
      <div className="row spread head">
        <h2 id={titleId}>{title}</h2>
        <Button look="quiet" aria-label="Close" onClick={onClose}>
          <X />
        </Button>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold nothing else that takes the focus */}
      <div className="stack body" tabIndex={0}>
        {children}
      </div>
      {footer && <div className="stack tight foot">{footer}</div>}
    </dialog>
  );
}

interface OpensProps extends Omit<ButtonProps, "onClick"> {
  sheet(close: () => void): ReactNode;
}

/** A button that opens a sheet, whose state starts afresh each time. */
export function Opens({ sheet, ...button }: OpensProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button {...button} aria-haspopup="dialog" onClick={() => setOpen(true)} />
      {isOpen && sheet(() => setOpen(false))}
    </>
  );
}
