import * as z from "zod";
import type { Adviser } from "../engine/contract/goal.ts";
import type { Game, RuleSet } from "../engine/contract/rule-set.ts";
import type { Draft } from "../engine/data/schemas.ts";
import type { Basis, TableAction } from "./actions.ts";
import { casterIn, casterName, casterNames, castersIn } from "./casters.ts";
import { dispatch, offered } from "./dispatch.ts";

type Defaulted = "questions" | "players" | "waitingFor" | "mover" | "forecast" | "view";

/** A rule set as it is written: without the members that a small game has no use for. */
export interface Definition<G extends Game = Game>
  extends Omit<RuleSet<G>, Defaulted | "schemas" | "starter" | "adviser">,
    Partial<Pick<RuleSet<G>, Defaulted>> {
  readonly schemas: Draft<RuleSet<G>["schemas"], "state" | "command">;
  readonly starter: Draft<RuleSet<G>["starter"], "setup">;
  readonly adviser?: Draft<Adviser<G>, "questions">;
}

type Derived = "apply" | "moves" | "label" | "mover";

/** A definition whose commands are declared as actions. */
export interface ByActions<G extends Game, Action> extends Omit<Definition<G>, Derived | "schemas"> {
  readonly schemas: Omit<Definition<G>["schemas"], "command">;
  /** In the order of the menu. */
  readonly actions: readonly Action[];
}

function fromActions({ actions, schemas, ...members }: ByActions<Game, TableAction>): Definition {
  const { schema, actionOf, label, forecast } = dispatch(actions);
  return {
    forecast,
    ...members,
    schemas: { ...schemas, command: schema },
    apply: (state, command, chance, options) => actionOf(command).apply(state, command, { state, chance, options }),
    moves: (state, options) => offered(actions, (action) => action.offers?.({ state, options }) ?? [{}]),
    mover: (state, command) => actionOf(command).mover?.(state, command) ?? null,
    label,
  };
}

const nothing = z.strictObject({});

function mover(state: object, command: object): string | null {
  const typed = casterIn(command);
  return typed === null ? null : casterName({ casters: castersIn(state) }, typed);
}

/** The part of `defineRuleSet` that a party needs, which has made its own rule from its actions. */
export function withDefaults<G extends Game>(definition: Definition<G>): RuleSet<G> {
  const { schemas, starter, adviser, ...members } = definition as Definition;
  if (members.secretive && !members.view)
    throw new TypeError("A secretive rule set needs a view of its own: the usual one shows everyone the whole state.");
  const rules: RuleSet = {
    questions: {},
    players: (state) => casterNames({ casters: castersIn(state) }),
    waitingFor: () => null,
    mover,
    forecast: () => null,
    view: (state) => state,
    ...members,
    schemas: { options: nothing, ...schemas },
    starter: { spells: [], ...starter },
    ...(adviser && { adviser: { aims: nothing, goal: () => null, ...adviser } }),
  };
  return rules as RuleSet<G>;
}

/**
 * Fills in what a definition leaves out. The players are the state's `casters`, and a command is given by its `caster`
 * or else by the GM. Anyone may act at any time, everyone sees the whole state, and there are no house rules or odds.
 */
export function defineRuleSet<G extends Game = Game>(
  definition: Definition<G> | ByActions<G, TableAction<Pick<G, keyof Basis>>>,
): RuleSet<G> {
  const written = definition as Definition | ByActions<Game, TableAction>;
  return withDefaults("actions" in written ? fromActions(written) : written) as RuleSet<G>;
}
