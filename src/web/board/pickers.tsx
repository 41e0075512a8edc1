import { EyeOff, UserPlus } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import type { Game } from "../../engine/contract/rule-set.ts";
import { actsFor } from "../../engine/contract/seat.ts";
import { casterIn } from "../../kit/casters.ts";
import { findNamed, type Named, searchKey } from "../../text/names.ts";
import { afterPaint } from "../kit/after-paint.ts";
import { Choices, classes } from "../kit/controls.tsx";
import { SearchBox } from "../kit/search.tsx";
import { TableContext, useTable } from "../table/context.ts";
import { KeepChoices, useChoice, whenGiven } from "./choices.tsx";
import { Add } from "./edit.tsx";
import { useCasterInView } from "./in-view.ts";
import "./pickers.css";

/** The chosen item of a list, which starts as `first` or else the first. When `calledFor` changes to a name, the choice moves there. */
export function useChosen<Item extends Named>(
  items: readonly Item[],
  calledFor: string | null = null,
  first: string | null = null,
): [Item | undefined, (name: string) => void] {
  const [choice, setChoice] = useState({ name: calledFor ?? first, place: 0, calledFor });
  const place = items.findIndex(({ name }) => name === choice.name);
  if (choice.calledFor !== calledFor) setChoice({ ...choice, name: calledFor ?? choice.name, calledFor });
  // One that is renamed is found again by its place.
  else if (place >= 0 && place !== choice.place) setChoice({ ...choice, place });
  return [items[place] ?? items[choice.place] ?? items[0], (name) => setChoice({ ...choice, name })];
}

/** The chosen one of a caster's spells, which starts as the one that was picked for their next cast, or else cast last. */
export function useChosenSpell<Spell extends Named>(
  caster: Named & { readonly spells: readonly Spell[] },
  begun: string | null = null,
): [Spell | undefined, (name: string) => void] {
  const { recent, amended } = useTable<Game>();
  const spellIn = (command?: Game["command"] | null) =>
    command && "spell" in command ? findNamed(caster.spells, `${command.spell}`)?.name : null;
  const [lastCast] = useState(() => {
    return spellIn(recent().findLast(({ by, command }) => by === caster.name && command?.type === "cast")?.command);
  });
  const [picked, pick] = useChoice<string | null>([caster.name, "spell"], null, whenGiven(caster.name, "cast"));
  const [spell, choose] = useChosen(caster.spells, spellIn(amended) ?? begun, picked ?? lastCast);
  return [
    spell,
    (name) => {
      pick(name);
      choose(name);
    },
  ];
}

interface CasterTabsProps<Caster> {
  readonly casters: readonly Caster[];
  /** The fields that the form for a new caster leads with. */
  readonly fields?: readonly string[];
  /** The fields that it leaves out. */
  readonly without?: readonly string[];
  /** A button of the screen's own for making one, in place of that form. */
  adder?(choose: (name: string) => void): ReactNode;
  /** Drawn afresh for each caster. `index` is their place in the state, for the path of an editor. */
  children(caster: Caster, index: number): ReactNode;
}

/** The casters of a table, one at a time, turning to whoever the table is waiting for, unless they are someone else's. */
export function CasterTabs<Caster extends Named>({
  casters,
  fields,
  without,
  adder,
  children,
}: CasterTabsProps<Caster>): ReactNode {
  const at = useTable<Game>();
  const { table, seat, device, recent, amended } = at;
  const [lastToAct] = useState(() => recent().findLast(({ by }) => by)?.by);
  const awaited = table.rules.waitingFor(table.state);
  const isFollowed =
    device.role === "spectator" || (actsFor(seat, awaited) && !device.elsewhere.includes(awaited ?? ""));
  const amender = amended && findNamed(casters, casterIn(amended) ?? "")?.name;
  const [caster, choose] = useChosen(casters, amender ?? (isFollowed ? awaited : null), device.plays[0] ?? lastToAct);
  useCasterInView(caster?.name);
  const options = casters.map(({ name }) => ({
    value: name,
    label: device.hidden.includes(name) ? (
      <>
        {name} <EyeOff size={16} role="img" aria-label="hidden" />
      </>
    ) : (
      name
    ),
  }));
  const isAnothers = caster && device.role === "player" && !actsFor(seat, caster.name);
  return (
    <KeepChoices casters={casters}>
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
            without={without}
            look={caster ? "quiet" : "primary"}
            className="fixed"
            onAdded={choose}
          >
            <UserPlus size={18} /> New caster
          </Add>
        )}
      </div>
      {caster && (
        <div key={caster.name} className="stack tight">
          {device.hidden.includes(caster.name) && (
            <p className="faint">The players see neither {caster.name} nor their rolls.</p>
          )}
          {isAnothers && <p className="faint">{caster.name} is not yours to play, so you can only watch.</p>}
          <TableContext value={isAnothers ? { ...at, device: { ...device, role: "spectator" } } : at}>
            {children(caster, casters.indexOf(caster))}
          </TableContext>
        </div>
      )}
    </KeepChoices>
  );
}

interface SpellPickerProps<Spell> {
  readonly spells: readonly Spell[];
  readonly chosen: Spell | undefined;
  /** A few words under the name. */
  detail(spell: Spell): ReactNode;
  onChoose(name: string): void;
}

/** More than this would push what casts them off a phone's screen. */
const MOST_STACKED = 6;
const MOST_SHOWN = 40;
/** More than a phone has in view. The rest are drawn once these are on screen. */
const FIRST_SHOWN = 12;

export function SpellPicker<Spell extends Named>({
  spells,
  chosen,
  detail,
  onChoose,
}: SpellPickerProps<Spell>): ReactNode {
  const [search, setSearch] = useState("");
  const sought = searchKey(search);
  const found = sought ? spells.filter(({ name }) => searchKey(name).includes(sought)) : spells;
  const isNear = spells.slice(0, FIRST_SHOWN).some(({ name }) => name === chosen?.name);
  const [shown, setShown] = useState(isNear && spells.length > FIRST_SHOWN ? FIRST_SHOWN : MOST_SHOWN);
  useEffect(() => void afterPaint().then(() => setShown(MOST_SHOWN)), []);
  const options = found
    .slice(0, shown)
    .map((spell) => ({ value: spell.name, label: spell.name, detail: detail(spell) }));
  if (spells.length === 0) return <p className="faint">No spells yet.</p>;
  return (
    <div className="stack tight">
      <SearchBox among={spells.length} value={search} onChange={setSearch} />
      <Choices
        label="Spell"
        className={classes("spells grid", spells.length > MOST_STACKED && "many")}
        options={options}
        value={chosen?.name}
        onChange={onChoose}
      />
      {found.length > MOST_SHOWN && <p className="faint">And {found.length - MOST_SHOWN} more. Type part of a name.</p>}
      {found.length === 0 && <p className="faint">No spell has that in its name.</p>}
    </div>
  );
}
