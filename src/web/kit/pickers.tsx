import { UserPlus } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Game } from "../../engine/rule-set.ts";
import { type Named, nameKey } from "../../text/names.ts";
import { Add } from "../forms/edit.tsx";
import { useTable } from "../table/context.ts";
import { Choices } from "./controls.tsx";
import "./pickers.css";

/** The chosen item of a list, or its first. When `calledFor` changes to a name, the choice moves there. */
export function useChosen<Item extends Named>(
  items: readonly Item[],
  calledFor: string | null = null,
): [Item | undefined, (name: string) => void] {
  const [choice, setChoice] = useState({ name: calledFor, place: 0, calledFor });
  const place = items.findIndex(({ name }) => name === choice.name);
  if (choice.calledFor !== calledFor) setChoice({ ...choice, name: calledFor ?? choice.name, calledFor });
  // One that is renamed is found again by its place.
  else if (place >= 0 && place !== choice.place) setChoice({ ...choice, place });
  return [items[place] ?? items[choice.place] ?? items[0], (name) => setChoice({ ...choice, name })];
}

interface CasterTabsProps<Caster> {
  readonly casters: readonly Caster[];
  /** The fields that the form for a new caster leads with. */
  readonly fields?: readonly string[];
  /** A button of the screen's own for making one, in place of that form. */
  adder?(choose: (name: string) => void): ReactNode;
  /** Drawn afresh for each caster. `index` is their place in the state, for the path of an editor. */
  children(caster: Caster, index: number): ReactNode;
}

/** The casters of a table, one at a time, turning to whoever the table is waiting for. */
export function CasterTabs<Caster extends Named>({
  casters,
  fields,
  adder,
  children,
}: CasterTabsProps<Caster>): ReactNode {
  const { table } = useTable<Game>();
  const [caster, choose] = useChosen(casters, table.rules.waitingFor(table.state));
  const options = casters.map(({ name }) => ({ value: name, label: name }));
  return (
    <>
      <div className="row spread">
        {caster ? (
          <Choices label="Caster" className="segments scroll" options={options} value={caster.name} onChange={choose} />
        ) : (
          <p>Nobody is at this table yet.</p>
        )}
        {adder?.(choose) ?? (
          <Add
            title="New caster"
            path={["casters"]}
            fields={fields}
            look="quiet"
            aria-label="New caster"
            onAdded={choose}
          >
            <UserPlus />
          </Add>
        )}
      </div>
      {caster && (
        <div key={caster.name} className="stack tight">
          {children(caster, casters.indexOf(caster))}
        </div>
      )}
    </>
  );
}

interface SpellPickerProps<Spell> {
  readonly spells: readonly Spell[];
  readonly chosen: Spell | undefined;
  /** A few words under the name. */
  detail(spell: Spell): ReactNode;
  onChoose(name: string): void;
}

const SEARCH_FROM = 9;
const MOST_SHOWN = 40;

export function SpellPicker<Spell extends Named>({
  spells,
  chosen,
  detail,
  onChoose,
}: SpellPickerProps<Spell>): ReactNode {
  const [search, setSearch] = useState("");
  const found = spells.filter(({ name }) => nameKey(name).includes(nameKey(search)));
  const options = found.slice(0, MOST_SHOWN).map((spell) => ({
    value: spell.name,
    label: (
      <>
        {spell.name} <small>{detail(spell)}</small>
      </>
    ),
  }));
  if (spells.length === 0) return <p className="faint">No spells yet.</p>;
  return (
    <div className="stack tight">
      {(spells.length >= SEARCH_FROM || search) && (
        <input
          className="input"
          type="search"
          aria-label="Find a spell"
          placeholder="Find a spell"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      )}
      <Choices label="Spell" className="spells grid" options={options} value={chosen?.name} onChange={onChoose} />
      {found.length > MOST_SHOWN && <p className="faint">And {found.length - MOST_SHOWN} more. Type part of a name.</p>}
      {found.length === 0 && <p className="faint">No spell has that in its name.</p>}
    </div>
  );
}
