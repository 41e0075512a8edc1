import { isHolder } from "../../engine/data/json.ts";

// The goals of advice are a player's own, and so are kept on their device and not in the table.

const keyOf = (table: string) => `spellwright.aims.${table}`;

/** By table and caster: what the browser would not store. */
const held = new Map<string, ReadonlyMap<string, object>>();

function stored(table: string): ReadonlyMap<string, object> {
  try {
    const all = Object.entries(JSON.parse(localStorage.getItem(keyOf(table)) ?? "{}"));
    return new Map(all.filter((entry): entry is [string, object] => isHolder(entry[1])));
  } catch {
    return new Map();
  }
}

export function readAims(table: string, caster: string): object {
  return held.get(table)?.get(caster) ?? stored(table).get(caster) ?? {};
}

export function writeAims(table: string, caster: string, aims: object): void {
  try {
    localStorage.setItem(keyOf(table), JSON.stringify({ ...Object.fromEntries(stored(table)), [caster]: aims }));
    held.delete(table);
  } catch {
    held.set(table, new Map(held.get(table)).set(caster, aims));
  }
}

/** By caster. */
export function aimsAt(table: string): Record<string, object> {
  return Object.fromEntries([...stored(table), ...(held.get(table) ?? [])]);
}

/** A caster who has a goal here keeps it. */
export function addAims(table: string, all: Readonly<Record<string, object>>): void {
  for (const [caster, aims] of Object.entries({ ...all, ...aimsAt(table) })) writeAims(table, caster, aims);
}

export function moveAims(table: string, from: string, to: string): void {
  const aims = readAims(table, from);
  if (Object.keys(aims).length === 0) return;
  writeAims(table, to, aims);
  writeAims(table, from, {});
}

export function forgetAims(table: string): void {
  held.delete(table);
  if (stored(table).size > 0) localStorage.removeItem(keyOf(table));
}
