import type { ReactNode } from "react";

/** A shorter list is quicker to look through than to search. */
const SEARCH_FROM = 13;

interface SearchBoxProps {
  /** How many spells there are to search. */
  readonly among: number;
  readonly value: string;
  onChange(value: string): void;
}

export function SearchBox({ among, value, onChange }: SearchBoxProps): ReactNode {
  if (among < SEARCH_FROM && !value) return null;
  return (
    <input
      className="input"
      type="search"
      aria-label="Find a spell"
      placeholder="Find a spell"
      value={value}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
