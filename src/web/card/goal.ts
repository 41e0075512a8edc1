import type { Adviser, Goal } from "../../engine/contract/goal.ts";
import type { Game } from "../../engine/contract/rule-set.ts";
import { fieldsOf, shapeOf, summaryOf } from "../../engine/data/shape.ts";
import { capitalised, spaced } from "../../text/words.ts";

export interface CardGoal {
  /** There is none while the goal asks for nothing, and the card then has no advice. */
  readonly summary: string | undefined;
  /** Those that bear on any of the spells. */
  readonly aims: readonly string[];
}

/** One goal for all of a card's spells: that of the first, and then any aim that only another brings in. */
export function cardGoal(adviser: Adviser<Game>, goals: readonly Goal<Game>[], aims: object): CardGoal | undefined {
  const [first] = goals;
  if (!first) return undefined;
  const bearing = [...new Set(goals.flatMap((goal) => goal.aims ?? []))];
  const values = new Map(Object.entries(aims));
  const unsaid = fieldsOf(shapeOf(adviser.aims))
    .filter(([key]) => bearing.includes(key) && !first.aims?.includes(key))
    .map(
      ([key, field]) =>
        `${field.description ?? capitalised(spaced(key))}: ${summaryOf(values.get(key) ?? field.default)}.`,
    );
  return { summary: first.isIdle ? undefined : [first.summary, ...unsaid].join(" "), aims: bearing };
}
