import type { Game, Hiding } from "../engine/contract/rule-set.ts";
import { isRefusal, lookUp, type Refusal } from "../engine/data/refusal.ts";
import { findNamed, findTyped, type Named, replaceNamed } from "../text/names.ts";
import { possessive } from "../text/words.ts";
import { findListed } from "./long-lists.ts";

interface Party<Caster extends Named> {
  readonly casters: readonly Caster[];
}

/** What a rule about one caster gives back. */
export interface Acted<Caster, Event> {
  readonly caster: Caster;
  readonly events: readonly Event[];
}

/** Applies a rule about one caster to the caster of that name. */
export function actAs<State extends Party<Named>, Event>(
  state: State,
  typed: string,
  act: (caster: State["casters"][number]) => Acted<State["casters"][number], Event> | Refusal,
): { readonly state: State; readonly events: readonly Event[] } | Refusal {
  const caster = lookUp(state.casters, typed, "caster");
  if (isRefusal(caster)) return caster;
  const acted = act(caster);
  return isRefusal(acted) ? acted : withActed(state, caster, acted);
}

/** The step in which one caster has changed. */
export function withActed<State extends Party<Named>, Event>(
  state: State,
  caster: Named,
  acted: Acted<State["casters"][number], Event>,
): { readonly state: State; readonly events: readonly Event[] } {
  // A state that is the same object costs nothing to log, or to merge with itself.
  if (acted.caster === caster) return { state, events: acted.events };
  return { state: { ...state, casters: replaceNamed(state.casters, acted.caster) }, events: acted.events };
}

/** Applies a rule about one caster to each in turn. If it refuses any, nothing changes. */
export function forEachCaster<State extends Party<Named>, Event, Refused extends Refusal = never>(
  state: State,
  act: (caster: State["casters"][number]) => Acted<State["casters"][number], Event> | Refused,
): { readonly state: State; readonly events: readonly Event[] } | Refused {
  const [casters, events]: [Named[], Event[]] = [[], []];
  for (const caster of state.casters) {
    const acted = act(caster);
    if (!("caster" in acted)) return acted;
    casters.push(acted.caster);
    events.push(...acted.events);
  }
  return { state: { ...state, casters }, events };
}

/** The same outcome, with what led up to it told first. */
export function after<Outcome extends { readonly events: readonly unknown[] }>(
  earlier: NoInfer<Outcome["events"]>,
  outcome: Outcome,
): Outcome {
  return { ...outcome, events: [...earlier, ...outcome.events] };
}

/** The outcome once a further rule has had the caster. */
export function andThen<Caster, Event, Later>(
  { caster, events }: Acted<Caster, Event>,
  rule: (caster: Caster) => Acted<Caster, Later>,
): Acted<Caster, Event | Later> {
  const later = rule(caster);
  return { caster: later.caster, events: [...events, ...later.events] };
}

/** The same, for an outcome that may be about the whole table. */
export function furthered<Caster extends Named, Event>(
  outcome: Acted<Caster, Event> | { readonly state: Party<Caster>; readonly events: readonly Event[] },
  name: string,
  rule: (caster: Caster) => Acted<Caster, Event>,
): typeof outcome {
  if ("caster" in outcome) return andThen(outcome, rule);
  const caster = findNamed(outcome.state.casters, name);
  return caster ? after(outcome.events, withActed(outcome.state, caster, rule(caster))) : outcome;
}

/** The casters of any rule set's state. A duel has none. */
export function castersIn(state: object): readonly Named[] {
  return (state as Partial<Party<Named>>).casters ?? [];
}

export function casterNames({ casters }: Party<Named>): string[] {
  return casters.map(({ name }) => name);
}

/** A caster's name as the table spells it. */
export function casterName({ casters }: Party<Named>, typed: string): string | null {
  return findTyped(casters, typed)?.name ?? null;
}

/** The `caster` of a command or an event. */
export function casterIn(deed: object): string | null {
  return "caster" in deed && typeof deed.caster === "string" ? deed.caster : null;
}

/** For a game in which all that is a caster's own lies in the state's `casters`. */
export const casterHiding: Hiding<Game> = {
  without: (state, hidden) => ({ ...state, casters: castersIn(state).filter(({ name }) => !hidden.includes(name)) }),
  about: casterIn,
};

export function spellOf<Spell extends Named>(
  caster: Named & { readonly spells: readonly Spell[] },
  typed: string,
): Spell | Refusal {
  return findListed(caster.spells, typed) ?? lookUp(caster.spells, typed, `spell of ${possessive(caster.name)}`);
}
