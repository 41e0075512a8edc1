import { createContext, type ReactNode, use, useMemo, useState } from "react";
import type { Game } from "../../engine/contract/rule-set.ts";
import type { Told } from "../../engine/table/story.ts";
import { casterIn } from "../../kit/casters.ts";
import { asEdited, type Named, sameName } from "../../text/names.ts";
import { useTable } from "../table/context.ts";
import type { Of } from "./moves.ts";

interface Choice {
  readonly value: unknown;
  /** The number of the last step before it was made. */
  readonly after: number;
}

/** By caster, and then by what was chosen. */
type Made = ReadonlyMap<string, Readonly<Record<string, Choice>>>;

function noBoard(): never {
  throw new Error("A choice belongs on a caster's board");
}

type Kept = [Made, (change: (made: Made) => Made) => void];

const MadeContext = createContext<Kept>([new Map(), noBoard]);

interface KeepChoicesProps {
  readonly casters: readonly Named[];
  readonly children: ReactNode;
}

/** Keeps the choices made for each caster while another is being looked at, and when they are renamed. */
export function KeepChoices({ casters, children }: KeepChoicesProps): ReactNode {
  const [made, change] = useState<Made>(new Map());
  const [before, setBefore] = useState(casters);
  if (before !== casters) {
    setBefore(casters);
    const nameOf = (name: string) => asEdited(name, before, casters)?.name ?? name;
    if ([...made.keys()].some((name) => nameOf(name) !== name))
      change(new Map([...made].map(([name, choices]) => [nameOf(name), choices])));
  }
  // A step that is being changed has choices of its own, which start afresh each time.
  const { amended } = useTable<Game>();
  const [redone, changeRedone] = useState<Made>(new Map());
  if (!amended && redone.size > 0) changeRedone(new Map());
  const kept = useMemo<Kept>(() => (amended ? [redone, changeRedone] : [made, change]), [amended, redone, made]);
  return <MadeContext value={kept}>{children}</MadeContext>;
}

/** For a choice that is used up when this caster gives one of these commands. */
export function whenGiven(caster: string, ...types: readonly string[]): (step: Told) => boolean {
  return ({ by, command }) => by === caster && types.includes(command?.type ?? "");
}

/** The command that is being changed, if it is one of these by this caster. A choice's `usual` value is read from it. */
export function useAmended<G extends Game, Type extends G["command"]["type"]>(
  caster: string,
  ...types: readonly Type[]
): Of<G, Type> | undefined {
  const { amended } = useTable<G>();
  const isMeant = amended && types.includes(amended.type as Type) && sameName(casterIn(amended) ?? "", caster);
  return isMeant ? (amended as Of<G, Type>) : undefined;
}

type Chooser = <Value>(
  key: readonly [caster: string, ...string[]],
  usual: Value,
  ends?: (step: Told) => boolean,
) => [Value, (value: Value) => void];

/** `useChoice`, for a component that does not know beforehand which choices it needs. */
export function useChooser(): Chooser {
  const { reached, reachedNow, standingAfter } = useTable<Game>();
  const [made, change] = use(MadeContext);
  return ([caster, ...names], usual, ends) => {
    const key = JSON.stringify(names);
    const choice = made.get(caster)?.[key];
    const holds = choice && !(ends && standingAfter(choice.after).some(ends));
    return [
      holds ? (choice.value as typeof usual) : usual,
      (value) => {
        // One that builds on a choice must end with it, though the step that ends it has yet to be drawn.
        const next = { value, after: holds ? Math.max(reached, choice.after) : reachedNow() };
        change((all) => new Map(all).set(caster, { ...all.get(caster), [key]: next }));
      },
    ];
  };
}

/**
 * A choice for a command that is still to be given. It is `usual` again once a later step `ends` it, on whichever device.
 * It comes back if that step is undone.
 */
export const useChoice: Chooser = (key, usual, ends) => useChooser()(key, usual, ends);
