import { useState, useSyncExternalStore } from "react";
import { useParams } from "wouter";
import type { Adviser } from "../../engine/contract/goal.ts";
import type { Game } from "../../engine/contract/rule-set.ts";
import { parse } from "../../engine/data/parse.ts";
import { isSame } from "../../engine/data/patch.ts";
import { isRefusal, type Problem } from "../../engine/data/refusal.ts";
import type { Situation } from "../../engine/table/situation.ts";
import { asEdited } from "../../text/names.ts";
import { moveAims, readAims, writeAims } from "../storage/aims.ts";

export interface Aiming {
  /** What the player has changed about the goal, as it was typed. */
  readonly typed: object;
  /** Every aim. They are the usual ones for as long as there are `problems`. */
  readonly aims: object;
  readonly problems: readonly Problem[];
  change(typed: unknown): void;
}

/** A goal can be shown, and changed, in more than one place on a board. */
const listeners = new Set<() => void>();
let changes = 0;

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** One caster's goal of advice, at the table whose page this is. */
export function useAims(adviser: Adviser<Game> | undefined, caster: string): Aiming {
  const { id = "" } = useParams<{ id: string }>();
  useSyncExternalStore(subscribe, () => changes);
  const typed = readAims(id, caster);
  const checked = adviser ? parse(adviser.aims, typed) : {};
  return {
    typed,
    aims: isRefusal(checked) ? (adviser?.aims.parse({}) ?? {}) : checked,
    problems: isRefusal(checked) ? (checked.problems ?? []) : [],
    change(next) {
      writeAims(id, caster, next as object);
      changes += 1;
      for (const listener of listeners) listener();
    },
  };
}

/** Keeps each caster's goal when they are renamed. It is moved while drawing, so that the board is never drawn without it. */
export function useAimsFollowNames({ rules, state }: Situation): void {
  const { id = "" } = useParams<{ id: string }>();
  const after = rules.players(state).map((name) => ({ name }));
  const [before, setBefore] = useState(after);
  if (isSame(before, after)) return;
  setBefore(after);
  for (const { name } of before) {
    const renamed = asEdited(name, before, after)?.name ?? name;
    if (renamed !== name) moveAims(id, name, renamed);
  }
}
