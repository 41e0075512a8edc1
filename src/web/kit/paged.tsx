import { type ReactNode, useState } from "react";
import { Button } from "./controls.tsx";

interface PagedProps<Item> {
  /** For screen readers. */
  readonly label: string;
  readonly items: readonly Item[];
  readonly pageSize?: number;
  readonly className?: string;
  children(item: Item): ReactNode;
}

/** A list that may hold thousands, and so draws more of itself only when asked. */
export function Paged<Item>({
  label,
  items,
  pageSize = 30,
  className = "stack tight",
  children,
}: PagedProps<Item>): ReactNode {
  const [shown, setShown] = useState(pageSize);
  if (items.length === 0) return null;
  return (
    <>
      <ul aria-label={label} className={className}>
        {items.slice(0, shown).map((item, place) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a row that has state of its own gives it a key
          <li key={place}>{children(item)}</li>
        ))}
      </ul>
      {items.length > shown && (
        <Button onClick={() => setShown(shown * 2)}>
          Show more <span className="faint">({items.length - shown} left)</span>
        </Button>
      )}
    </>
  );
}
