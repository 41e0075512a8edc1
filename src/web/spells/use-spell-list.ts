import { useEffect, useState } from "react";
import type { RuleSet } from "../../engine/contract/rule-set.ts";
import { type Refusal, refuse } from "../../engine/data/refusal.ts";
import type { OwnColumns } from "../../import/facts.ts";
import type { Named } from "../../text/names.ts";
import { causeOf, channelOfLists, readSpellList, type SpellList, writeSpellList } from "../storage/database.ts";

/** What a list holds, or an import brings to it. */
export type Haul = Required<Pick<SpellList, "spells" | "casters" | "schools">>;

interface ReadList extends Required<SpellList> {
  /** Why the list could not be read. It is then shown as empty. */
  readonly fault?: string;
}

export interface KeptList extends ReadList {
  readonly columns: OwnColumns;
  readonly starters: readonly Named[];
  /** Stores all of the change, or none of it. */
  change(changes: Partial<Haul>): Promise<Refusal | null>;
}

const OVERTAKEN = refuse(
  null,
  "overtaken",
  "Your spells were changed in another tab, and are now up to date here. Choose again.",
);

async function read(rules: string): Promise<ReadList> {
  const empty = { rules, revision: 0, spells: [], casters: [], schools: [] };
  try {
    return { ...empty, ...(await readSpellList(rules)) };
  } catch {
    return { ...empty, fault: "This browser's storage is unavailable, so your spells cannot be read or kept." };
  }
}

const otherTabs = channelOfLists();

/** Your list for a rule set, which follows what other tabs do to it. It is undefined until it has been read. */
export function useSpellList({ id: rules, spellbook, starter }: RuleSet): KeptList | undefined {
  const [list, setList] = useState<ReadList>();
  useEffect(() => {
    const listening = new AbortController();
    const refresh = () => read(rules).then((found) => listening.signal.aborted || setList(found));
    otherTabs.addEventListener("message", ({ data }) => data === rules && refresh(), { signal: listening.signal });
    refresh();
    return () => listening.abort();
  }, [rules]);
  if (list?.rules !== rules) return undefined;

  const change: KeptList["change"] = async ({
    spells = list.spells,
    casters = list.casters,
    schools = list.schools,
  }) => {
    const next = { rules, revision: list.revision + 1, spells, casters, schools };
    try {
      if ((await writeSpellList(next)) === "overtaken") {
        setList(await read(rules));
        return OVERTAKEN;
      }
    } catch (error) {
      return refuse(null, "unstored", `This browser's storage is ${causeOf(error)}, so nothing was changed.`);
    }
    setList(next);
    otherTabs.postMessage(rules);
    return null;
  };
  return { ...list, columns: spellbook?.columns ?? {}, starters: starter.spells, change };
}
