import type * as z from "zod";
import type { Roster } from "../engine/contract/roster.ts";
import type { Game, Hiding, RuleSet, Scene } from "../engine/contract/rule-set.ts";
import type { Result } from "../engine/contract/rulings.ts";
import { isRefusal, lookUp, type Refusal } from "../engine/data/refusal.ts";
import type { Named } from "../text/names.ts";
import type { Acting, CasterAction, CasterOf, TableAction } from "./actions.ts";
import { type Acted, casterHiding, casterIn, casterName, withActed } from "./casters.ts";
import { type ByActions, type Definition, withDefaults } from "./define.ts";
import { dispatch, offered } from "./dispatch.ts";
import { UNADJUSTED } from "./table/adjustments.ts";
import type { Party } from "./table/commands.ts";
import type { TableEvent } from "./table/events.ts";
import type { Fights } from "./table/fights.ts";
import { withTableRules } from "./table/party.ts";
import { passRest } from "./table/time.ts";

type Own<G extends Game> = Exclude<G["event"], TableEvent>;

/** A game whose players are the state's `casters`. */
export interface PartyDefinition<G extends Game>
  extends Omit<
      ByActions<G, CasterAction<G> | TableAction<G>>,
      "schemas" | "describe" | "narrate" | "players" | "waitingFor" | "roster"
    >,
    Partial<Pick<Definition<G>, "describe">>,
    Omit<Roster<G>, "fresh"> {
  readonly schemas: ByActions<G, never>["schemas"] & {
    /** For a game whose casters have `belongings` of its own making. */
    readonly condition?: z.ZodObject;
  };
  narrate(event: Own<G>, scene: Scene<G>): string;
  /** The effect, curse or Mishap that an event tells of, so that its dice can be rolled and its harm kept. */
  resultOf?(event: Own<G>, scene: Scene<G>): Result | null;
  /** For a game with fights that are not those of `combatActions`. */
  readonly fights?: Fights<G>;
  /** What eight hours' rest does to a caster, for a game that has no `rest` of its own. */
  onRest?(caster: CasterOf<G>): Acted<CasterOf<G>, G["event"]>;
  /** The lines of a caster's sheet, for a rule set that has no `describe`. */
  sheet?(caster: CasterOf<G>): readonly string[];
  /** Why a caster must make a choice before anything else, if they must. The table then waits for them. */
  undecided?(caster: CasterOf<G>): Refusal | null;
  /** Whether everyone else must wait for that choice too. */
  readonly allWait?: boolean;
  /** Why a caster can take no action at all, such as being dead. */
  unable?(caster: CasterOf<G>): Refusal | null;
  /** What follows from any action that changes a caster. */
  aftermath?(before: CasterOf<G>, acted: Acted<CasterOf<G>, G["event"]>): Acted<CasterOf<G>, G["event"]>;
  /** A caster as they are copied to another table, with nothing half done. The kit then gives them a rest. */
  fresh?(caster: CasterOf<G>): CasterOf<G>;
  /** Whom a command or an event is about, if that is not always its `caster`. */
  readonly about?: Hiding<G>["about"];
}

/**
 * Finds each command's caster, holds them to a choice that they have yet to make, lets the host hide some, and adds
 * what real tables add: adjustments, items, conditions and time.
 */
export function defineParty<G extends Game = Game>(definition: PartyDefinition<G>): RuleSet<G> {
  const {
    sheet,
    empty,
    memberships,
    fresh = (caster) => caster,
    ...game
  } = definition as unknown as PartyDefinition<Party>;
  const describe = (view: object) =>
    (view as Party["state"]).casters.map((one) => ({ title: one.name, player: one.name, lines: sheet?.(one) ?? [] }));
  const { actions, schemas, undecided, allWait, unable, aftermath, about, ...members } = withTableRules({
    describe,
    ...game,
  });
  const { schema, actionOf, label, forecast } = dispatch(actions);
  const rested = (caster: Named) => game.onRest?.(caster).caster ?? caster;
  const ofCasters = actions.filter((action) => action.by === "caster");
  const ofTable = actions.filter((action) => action.by === "table");
  const deciding = ({ casters }: Party["state"]) => undecided && casters.find((caster) => undecided(caster));
  const heldUp = (state: Party["state"], caster?: Named) => {
    const holder = allWait ? deciding(state) : caster;
    return holder && undecided?.(holder);
  };

  function act(action: CasterAction<Party>, command: Game["command"], playing: Acting<Party>) {
    const { state } = playing;
    const caster = lookUp(state.casters, casterIn(command) ?? "", "caster");
    if (isRefusal(caster)) return caster;
    const refusal = action.answers ? null : (heldUp(state, caster) ?? unable?.(caster));
    const outcome = refusal ?? action.apply(caster, command, playing);
    if (isRefusal(outcome) || !("caster" in outcome)) return outcome;
    return withActed(state, caster, aftermath?.(caster, outcome) ?? outcome);
  }

  const rules = withDefaults<Party>({
    forecast,
    hiding: { ...(casterHiding as Hiding<Party>), ...(about && { about }) },
    roster: { empty, memberships, fresh: (caster, clock) => passRest(rested(fresh(caster)), clock).caster },
    ...members,
    schemas: { ...schemas, command: schema },
    apply(state, command, chance, options) {
      const [action, playing] = [actionOf(command), { state, chance, options, adjustments: UNADJUSTED }];
      if (action.by === "caster") return act(action, command, playing);
      return (action.answers ? null : heldUp(state)) ?? action.apply(state, command, playing);
    },
    moves: (state, options) =>
      ([] as Game["command"][]).concat(
        ...state.casters.map((caster) =>
          offered(ofCasters, (action) => action.offers?.(caster, { state, options }) ?? [{}], { caster: caster.name }),
        ),
        offered(ofTable, (action) => action.offers?.({ state, options }) ?? [{}]),
      ),
    mover(state, command) {
      const action = actionOf(command);
      if (action.by === "table") return action.mover?.(state, command) ?? null;
      const isGms = typeof action.isGms === "function" ? action.isGms(command) : action.isGms;
      return isGms ? null : casterName(state, casterIn(command) ?? "");
    },
    label: (command) =>
      actionOf(command).by === "caster" ? [casterIn(command) ?? "", ...label(command)] : label(command),
    waitingFor: (state) => deciding(state)?.name ?? null,
  });
  return rules as RuleSet as RuleSet<G>;
}
