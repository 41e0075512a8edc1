import { parse } from "../engine/parse.ts";
import { isRefusal, orThrow, type Refusal } from "../engine/refusal.ts";
import type { Game, Step } from "../engine/rule-set.ts";
import type { Table } from "../engine/table.ts";
import { Budget, unlessHalted } from "./budget.ts";
import { Enumerator } from "./enumerator.ts";
import { type Exact, exactly, lcm } from "./fraction.ts";
import { type Limits, type Odds, Scales } from "./scales.ts";

export interface Outcome<G extends Game = Game> extends Step<G> {
  readonly probability: Exact;
}

function legalCommand<G extends Game>(table: Table<G>, command: G["command"]): G["command"] | Refusal {
  return table.check(command) ?? parse(table.rules.schemas.command, command);
}

/** The odds that matter to whoever gives a command, from what they know. There are none when nothing is at stake. */
export function weigh<G extends Game>(table: Table<G>, command: G["command"], limits: Limits = {}): Odds<G> | Refusal {
  const legal = legalCommand(table, command);
  if (isRefusal(legal)) return legal;
  const { rules, state, options } = table;
  const experiment = rules.forecast(state, legal, options) ?? { state, plan: [], measures: {} };
  return new Scales(rules, options, limits).weigh(experiment);
}

/** Every state and list of events that a command can lead to, likeliest first. They hold the table's secrets. */
export function outcomes<G extends Game>(
  table: Table<G>,
  command: G["command"],
  limits: Limits = {},
): Outcome<G>[] | Refusal {
  const legal = legalCommand(table, command);
  if (isRefusal(legal)) return legal;
  const { rules, state, options } = table;
  return unlessHalted(() => {
    const enumerator = new Enumerator(new Budget(limits.budget));
    const branches = enumerator.branches((chance) => orThrow(rules.apply(state, legal, chance, options)));
    const outOf = branches.reduce((common, branch) => lcm(common, branch.outOf), 1n);
    const merged = new Map<string, { step: Step<G>; ways: bigint }>();
    for (const { result: step, ways, outOf: own } of branches) {
      const key = JSON.stringify(step);
      merged.set(key, { step, ways: (merged.get(key)?.ways ?? 0n) + ways * (outOf / own) });
    }
    return [...merged.values()]
      .map(({ step, ways }) => ({ ...step, probability: exactly(ways, outOf) }))
      .sort((a, b) => b.probability.value - a.probability.value);
  });
}
