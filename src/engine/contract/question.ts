import type * as z from "zod";
import type { Roll, RollId } from "../../chance/chance.ts";
import { parse } from "../data/parse.ts";
import { isRefusal, type Path, type Refusal } from "../data/refusal.ts";
import type { Game, Step } from "./rule-set.ts";

/** A step as a measure sees it. A measure may ask a roll more than the rule did. */
export interface Observed<G extends Game> extends Step<G> {
  roll(id: RollId): Roll;
}

/** A whole number scored by each step, and added up over an experiment. Odds are those of scoring at least once. */
export interface Measure<G extends Game> {
  readonly kind: "odds" | "mean";
  readonly label: string;
  /** A word or two to go beside the figure on a button. If any measure has one, a button leaves out the rest. */
  readonly short?: string;
  /** Whether a player would rather that it did not happen. */
  readonly isRisk?: boolean;
  of(step: Observed<G>): number | boolean;
}

/** A measure that is neither odds nor a mean, since its whole distribution is wanted. */
export type Score<G extends Game> = Omit<Measure<G>, "kind">;

/** Work is shared between experiments that use the same object, so keep these in constants. */
export type Measures<G extends Game> = { readonly [Name in G["measure"]]?: Measure<G> };

/** A part of a plan of play. A null command passes it by. Rows of a sweep share the work of stages that they share. */
export interface Stage<G extends Game> {
  readonly repeats: boolean;
  command(state: G["state"]): G["command"] | null;
}

/** Something to be weighed: where play starts, how it goes on, and what is counted. */
export interface Experiment<G extends Game> {
  readonly state: G["state"];
  readonly plan: readonly Stage<G>[];
  readonly measures: Measures<G>;
  /** A choice that the plan makes for someone, completing "if …". */
  readonly assumes?: string;
  /** Scores whose whole distribution is worth seeing. In a plan that repeats, they must never be negative. */
  readonly distributions?: Readonly<Record<string, Omit<Measure<G>, "kind">>>;
}

/** An experiment as a question poses it, which may be run many times. */
export interface Series<G extends Game> extends Experiment<G> {
  /** How often the plan is played, each time afresh from `state`. Once, unless given. */
  readonly runs?: number;
  /** The odds that a score adds up to `least` or more, as with a third Doom. */
  readonly totals?: { readonly [Name in G["measure"]]?: Score<G> & { readonly least: number } };
  /**
   * Where the state has a number that is only ever compared with a roll, after something is added or taken away, as a
   * Casting Number is. Rows of a sweep that differ in it then share their work.
   */
  readonly threshold?: Path;
}

export interface Question<G extends Game = Game, Inputs = object, Posed = Series<G>> {
  readonly summary: string;
  /** An object schema of numbers, switches and words, each described. Flags and forms are made from it. */
  readonly inputs: z.ZodType<unknown, Inputs>;
  readonly example: Inputs;
  pose(inputs: Inputs, options: G["options"]): Posed | Refusal;
}

type Policy<G extends Game> = (state: G["state"]) => G["command"] | null;

export function once<G extends Game>(command: Policy<G>): Stage<G> {
  return { repeats: false, command };
}

/** Gives commands until there is none to give, however long that takes. */
export function repeatedly<G extends Game>(command: Policy<G>): Stage<G> {
  return { repeats: true, command };
}

export function times<G extends Game>(count: number, stages: readonly Stage<G>[]): Stage<G>[] {
  return Array.from({ length: count * stages.length }, (_, at) => stages[at % stages.length] as Stage<G>);
}

export function eventOf<Event extends { readonly type: string }, Type extends Event["type"]>(
  { events }: { readonly events: readonly Event[] },
  type: Type,
): (Event & { readonly type: Type }) | undefined {
  for (const event of events) if (event.type === type) return event as Event & { readonly type: Type };
  return undefined;
}

/** The odds that an event of this type happens. */
export function oddsOf<G extends Game>(
  type: G["event"]["type"],
  label: string,
  onButton?: Pick<Measure<G>, "short" | "isRisk">,
): Measure<G> {
  return { kind: "odds", label, ...onButton, of: (step) => eventOf(step, type) !== undefined };
}

/** Makes a question whose `pose` is handed checked inputs, with their defaults filled in. */
export function question<G extends Game, Inputs, Checked, Posed>(definition: {
  readonly summary: string;
  readonly inputs: z.ZodType<Checked, Inputs>;
  readonly example: NoInfer<Inputs>;
  pose(inputs: Checked, options: G["options"]): NoInfer<Posed> | Refusal;
}): Question<G, Inputs, Posed> {
  return {
    ...definition,
    pose(inputs, options) {
      const checked = parse(definition.inputs, inputs);
      return isRefusal(checked) ? checked : definition.pose(checked, options);
    },
  };
}
