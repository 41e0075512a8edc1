import { type ReactNode, useState } from "react";

interface FoldProps {
  readonly label: string;
  readonly startsOpen?: boolean;
  readonly isHeldOpen?: boolean;
  children(): ReactNode;
}

/** What it holds is drawn only while it is open, since a list may hold a thousand. */
export function Fold({ label, startsOpen = false, isHeldOpen, children }: FoldProps): ReactNode {
  const [isOpen, setOpen] = useState(startsOpen);
  return (
    <details
      className="card fold"
      open={isOpen || isHeldOpen}
      onToggle={(event) => event.target === event.currentTarget && setOpen(event.currentTarget.open)}
    >
      <summary>{label}</summary>
      {(isOpen || isHeldOpen) && <div className="stack">{children()}</div>}
    </details>
  );
}
