import { type ReactNode, useMemo, useState } from "react";
import { type Named, nameKey } from "../../text/names.ts";
import { counted } from "../../text/words.ts";
import { Paged } from "../kit/paged.tsx";
import { factsOf, gistOf } from "./facts.ts";
import "./spells.css";

export function Gist({ item, children }: { readonly item: Named; readonly children?: ReactNode }): ReactNode {
  return (
    <span className="gist">
      <span>
        <b>{item.name}</b> {children}
      </span>{" "}
      <small>{gistOf(item)}</small>
    </span>
  );
}

/** A row that opens on everything about a spell or a character, and then on `children`. */
export function Details({ item, children }: { readonly item: Named; readonly children?: ReactNode }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details className="card spell-details" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <Gist item={item} />
      </summary>
      {isOpen && (
        <div className="stack tight">
          <dl className="facts">
            {[...factsOf(item)].map(([label, words]) => (
              <div key={label}>
                <dt>{label}</dt>
                <dd>{words}</dd>
              </div>
            ))}
          </dl>
          {children}
        </div>
      )}
    </details>
  );
}

interface SpellSearchProps {
  readonly spells: readonly Named[];
  /** Drawn beside the count. */
  tools?(found: readonly Named[]): ReactNode;
  children(spell: Named): ReactNode;
}

const SEARCH_FROM = 9;

/** Finds spells by name first, and then by the line under it. */
export function SpellSearch({ spells, tools, children }: SpellSearchProps): ReactNode {
  const [search, setSearch] = useState("");
  const isSearching = search !== "";
  const index = useMemo(
    () =>
      isSearching ? spells.map((spell) => ({ spell, name: nameKey(spell.name), gist: nameKey(gistOf(spell)) })) : null,
    [spells, isSearching],
  );
  const key = nameKey(search);
  const found = index
    ? [
        ...index.filter(({ name }) => name.includes(key)),
        ...index.filter(({ name, gist }) => !name.includes(key) && gist.includes(key)),
      ].map(({ spell }) => spell)
    : spells;
  return (
    <div className="stack tight">
      {(spells.length >= SEARCH_FROM || isSearching) && (
        <input
          className="input"
          type="search"
          aria-label="Search the spells"
          placeholder="Search the spells"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      )}
      <div className="row spread">
        <p className="faint" aria-live="polite">
          {isSearching && `${found.length} of `}
          {counted(spells.length, "spell")}
        </p>
        {tools?.(found)}
      </div>
      <Paged key={key} label="Spells" items={found}>
        {children}
      </Paged>
    </div>
  );
}
