import { type ReactNode, useMemo, useState } from "react";
import { isRefusal } from "../../engine/refusal.ts";
import type { Game } from "../../engine/rule-set.ts";
import type { Named } from "../../text/names.ts";
import { counted } from "../../text/words.ts";
import { Button } from "../kit/controls.tsx";
import { ASKED, Notice } from "../kit/notice.tsx";
import { Sheet } from "../kit/sheet.tsx";
import { useTable } from "../table/context.ts";
import { Characters } from "./characters.tsx";
import { give, offer } from "./giving.ts";
import { describeHaul, ImportSpells } from "./import-spells.tsx";
import { Gist, SpellSearch } from "./spell-rows.tsx";
import { useSpellList } from "./use-spell-list.ts";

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
  const { present } = at;
  const { id, spellbook, starter } = present.rules;
  const list = useSpellList(id);
  const yours = list?.spells;
  const [ticked, setTicked] = useState<ReadonlySet<string>>(new Set());
  const [news, setNews] = useState("");
  const [fault, setFault] = useState<string>();
  const holder = spellbook
    ?.holders(present.state)
    .find(({ name, path }) => name === to && (!within || path[0] === within));
  const { spells, standing } = useMemo(
    () => offer(yours ?? [], starter.spells, holder?.spells ?? []),
    [yours, starter, holder?.spells],
  );
  if (!holder || !list) return null;

  const has = (spell: Named) => standing.get(spell) === "same";
  const chosen = spells.filter((spell) => ticked.has(spell.name) && !has(spell));
  const tick = (some: readonly Named[], isOn: boolean) => {
    const next = new Set(ticked);
    for (const { name } of some) next[isOn ? "add" : "delete"](name);
    setTicked(next);
    setFault(undefined);
  };
  const submit = async () => {
    const result = await give(at, holder, chosen);
    if (isRefusal(result)) return setFault(`Nothing was given.\n${result.message}`);
    if (result.status === "asked") return setNews(ASKED);
    if (chosen[0]) onGiven?.(chosen[0].name);
    onClose();
  };

  const tickAll = (found: readonly Named[]) => {
    const isAny = found.some(({ name }) => ticked.has(name));
    return <Button onClick={() => tick(found, !isAny)}>{isAny ? "Choose none" : "Choose all"}</Button>;
  };
  const row = (spell: Named) => (
    <label key={spell.name} className="button choice tick">
      <input
        type="checkbox"
        disabled={has(spell)}
        checked={has(spell) || ticked.has(spell.name)}
        onChange={({ target }) => tick([spell], target.checked)}
      />
      <Gist item={spell}>
        {starter.spells.includes(spell) && <span className="tag">Starter</span>}{" "}
        {standing.has(spell) && (
          <span className={has(spell) ? "tag good" : "tag bad"}>{has(spell) ? "Has it" : "Replaces theirs"}</span>
        )}
      </Gist>
    </label>
  );
  const footer = (
    <>
      {fault && <Notice>{fault}</Notice>}
      <p role="status" className={news ? "good" : "unseen"}>
        {news}
      </p>
      <div className="grid">
        <ImportSpells list={list} onImported={(haul) => setNews(`Imported ${describeHaul(haul)} to your list.`)} />
        <Button look="primary" disabled={chosen.length === 0} onClick={submit}>
          Give {chosen.length > 0 ? counted(chosen.length, "spell") : "spells"}
        </Button>
      </div>
    </>
  );
  return (
    <Sheet title={`Give spells to ${to}`} footer={footer} onClose={onClose}>
      {list.fault && <Notice>{list.fault}</Notice>}
      <Characters characters={list.casters} onNews={setNews} />
      <SpellSearch spells={spells} tools={tickAll}>
        {row}
      </SpellSearch>
    </Sheet>
  );
}
