import type { ReactNode } from "react";

interface LineFormProps {
  /** A label and its one input. */
  readonly children: ReactNode;
  onEnter(): void;
}

/** A field that Enter sends, as does the key in its place on a phone. */
export function LineForm({ children, onEnter }: LineFormProps): ReactNode {
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        onEnter();
      }}
    >
      {children}
    </form>
  );
}
