import type { Acted } from "../../engine/casters.ts";
import type { Command } from "./commands.ts";
import type { Event } from "./events.ts";
import type { Options } from "./options.ts";
import type { Spell } from "./spell.ts";
import type { Caster, Setup, State } from "./state.ts";
import type { View } from "./view.ts";

export interface CastInputs {
  readonly wyrd: number;
  readonly difficulty: number;
  readonly quick?: boolean;
  readonly injury?: number;
}

export interface Wyrd {
  readonly state: State;
  readonly setup: Setup;
  readonly options: Options;
  readonly command: Command;
  readonly event: Event;
  readonly view: View;
  readonly spell: Spell;
  readonly measure: "cast" | "hindered" | "restricted" | "coma";
  readonly advice: Readonly<Record<never, object>>;
  readonly aims: object;
  readonly questions: { readonly cast: CastInputs };
}

export type Outcome = Acted<Caster, Event>;
