import { type ReactNode, useMemo, useState } from "react";
import type { Game } from "../../engine/contract/rule-set.ts";
import type { Named } from "../../text/names.ts";
import { counted } from "../../text/words.ts";
import { Asked, useAsking } from "../forms/asking.tsx";
import { Button } from "../kit/controls.tsx";
import { Notice, Success } from "../kit/notice.tsx";
import { plainMessage } from "../kit/plain-words.ts";
import { Sheet } from "../kit/sheet.tsx";
import { useTable } from "../table/context.ts";
import { Characters } from "./characters.tsx";
import { give, offer } from "./giving.ts";
import { describeHaul, ImportSpells } from "./import-spells.tsx";
import { foreignTo } from "./order.ts";
import { Gist, SpellSearch } from "./spell-rows.tsx";
import { type Haul, useSpellList } from "./use-spell-list.ts";

export interface GiveProps {
  /** The holder's name. */
  readonly to: string;
  /** The key of the state that the holder is under, where holders of two kinds could share a name. */
  readonly within?: string;
  /** Is given the name of the first spell. */
  onGiven?(name: string): void;
}

export function GiveSheet({ to, within, onGiven, onClose }: GiveProps & { onClose(): void }): ReactNode {
  const at = useTable<Game>();
  const { rules, state } = at.present;
  const { spellbook, starter } = rules;
  const list = useSpellList(rules);
  const yours = list?.spells;
  const [ticked, setTicked] = useState<ReadonlySet<string>>(new Set());
  const [news, setNews] = useState("");
  const { isWaiting, refusal, follow } = useAsking();
  const holder = useMemo(
    () => spellbook?.holders(state).find(({ name, path }) => name === to && (!within || path[0] === within)),
    [spellbook, state, to, within],
  );
  const isForeign = useMemo(() => (holder ? foreignTo(rules, state, holder) : () => false), [rules, state, holder]);
  const { spells, standing } = useMemo(
    () => offer(yours ?? [], starter.spells, holder?.spells ?? [], isForeign),
    [yours, starter, holder, isForeign],
  );
  if (!holder || !list) return null;

  const has = (spell: Named) => standing.get(spell) === "same";
  const chosen = spells.filter((spell) => ticked.has(spell.name) && !has(spell));
  const tick = (some: readonly Named[], isOn: boolean) => {
    const next = new Set(ticked);
    for (const { name } of some) next[isOn ? "add" : "delete"](name);
    setTicked(next);
  };
  const onImported = (haul: Haul) => {
    tick(haul.spells, true);
    setNews(`Imported ${describeHaul(haul)} to your list.`);
  };
  const given = () => {
    if (chosen[0]) onGiven?.(chosen[0].name);
    onClose();
  };

  const isStarter = (spell: Named) => starter.spells.includes(spell);
  const tickMany = (found: readonly Named[]) => {
    if (found.some((spell) => ticked.has(spell.name) && !has(spell)))
      return <Button onClick={() => tick(found, false)}>Choose none</Button>;
    const fit = found.filter((spell) => !isForeign(spell));
    const own = fit.filter((spell) => !isStarter(spell) && !has(spell));
    const all = fit.length < found.length ? "Choose all that fit" : "Choose all";
    const [some, label] = own.length > 0 && fit.some(isStarter) ? [own, "Choose yours"] : [fit, all];
    return <Button onClick={() => tick(some, true)}>{label}</Button>;
  };
  const row = (spell: Named) => (
    <label key={spell.name} className="button choice tick">
      <input
        type="checkbox"
        disabled={has(spell)}
        checked={has(spell) || ticked.has(spell.name)}
        onChange={({ target }) => tick([spell], target.checked)}
      />
      <Gist item={spell} columns={list.columns}>
        {isStarter(spell) && <span className="tag">Starter</span>}{" "}
        {standing.has(spell) && (
          <span className={has(spell) ? "tag good" : "tag bad"}>{has(spell) ? "Has it" : "Replaces theirs"}</span>
        )}
      </Gist>
    </label>
  );
  const footer = (
    <>
      {refusal && <Notice>{`Nothing was given.\n${plainMessage(refusal)}`}</Notice>}
      <Success>{news}</Success>
      <div className="grid">
        <ImportSpells list={list} onImported={onImported} />
        <Button look="primary" disabled={chosen.length === 0} onClick={() => follow(give(at, holder, chosen), given)}>
          Give {chosen.length > 0 ? counted(chosen.length, "spell") : "spells"}
        </Button>
      </div>
    </>
  );
  return (
    <Sheet
      title={`Give spells to ${to}`}
      footer={isWaiting ? <Asked onClose={onClose} /> : footer}
      isChanged={chosen.length > 0 && !isWaiting}
      onClose={onClose}
    >
      {list.fault && <Notice>{list.fault}</Notice>}
      <Characters characters={list.casters} onNews={setNews} />
      <SpellSearch spells={spells} columns={list.columns} tools={tickMany}>
        {row}
      </SpellSearch>
    </Sheet>
  );
}
