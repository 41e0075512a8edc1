import { readState } from "../../engine/contract/position.ts";
import type { Game } from "../../engine/contract/rule-set.ts";
import { orThrow } from "../../engine/data/refusal.ts";
import type { Situation } from "../../engine/table/situation.ts";
import { castersIn } from "../../kit/casters.ts";
import type { Bearer } from "../../kit/table/belongings.ts";
import { withConditions } from "../../kit/table/conditions.ts";
import type { Supposed } from "../screens/card-layout.ts";

/** Asks about a spell that is cast in a supposed way. Undefined if there is no such command. */
export type Suppose = <Result>(
  way: Supposed<Game>,
  spell: string,
  ask: (at: Situation, command: Game["command"]) => Result,
) => Result | undefined;

/** A card outlasts a condition that is only for the next roll. */
export function lasting(state: Game["state"]): Game["state"] {
  const casters: readonly Bearer[] = castersIn(state);
  const without = (caster: Bearer) =>
    withConditions(caster, caster.conditions?.filter(({ nextRoll }) => !nextRoll) ?? []);
  return casters.some(({ conditions }) => conditions) ? { ...state, casters: casters.map(without) } : state;
}

export function supposing({ rules, options }: Situation): Suppose {
  const positions = new WeakMap<object, Situation>();
  return (way, spell, ask) => {
    const command = way.command(spell);
    if (!command) return undefined;
    if ("at" in way) {
      const at = way.at(spell);
      return ask({ ...at, state: lasting(at.state) }, command);
    }
    const setup = way.setup(spell);
    const at = positions.get(setup) ?? { rules, state: lasting(orThrow(readState(rules, setup, options))), options };
    positions.set(setup, at);
    return ask(at, command);
  };
}
