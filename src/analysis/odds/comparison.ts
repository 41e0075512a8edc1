import type { HouseRules } from "../../engine/contract/position.ts";
import type { Game, RuleSet } from "../../engine/contract/rule-set.ts";
import { badInput, isRefusal, type Refusal } from "../../engine/data/refusal.ts";
import type { AtLeast } from "../at-least.ts";
import { orHalt } from "../budget.ts";
import { difference } from "../long-fractions.ts";
import { type SweepRow, sweepWith } from "../questions.ts";
import type { Asking, Progress, Swept } from "../rows.ts";
import { weighAll } from "./series.ts";
import type { Figures, Odds } from "./weighing.ts";

export interface ComparedRow<G extends Game = Game, Inputs = object> extends SweepRow<G, Inputs> {
  /** The answer under the second set of house rules. */
  readonly versus: Odds<G> | Refusal;
  /** The second less the first, or null if either is refused. A figure that only one has is 0 in the other. */
  readonly difference: Odds<G> | null;
}

const ZERO = { exact: "0", value: 0 };

function subtracted<G extends Game>(first: Figures<G>, second: Figures<G>): Figures<G> {
  const names: G["measure"][] = Object.keys({ ...first, ...second });
  return Object.fromEntries(
    names.map((name) => [name, difference(second[name] ?? ZERO, first[name] ?? ZERO)]),
  ) as Figures<G>;
}

function differenceOf<G extends Game>(first: Odds<G> | Refusal, second: Odds<G> | Refusal): Odds<G> | null {
  if (isRefusal(first) || isRefusal(second)) return null;
  const labels = { ...first.labels, ...second.labels };
  return { odds: subtracted(first.odds, second.odds), means: subtracted(first.means, second.means), labels };
}

function blamingVersus<Rows>(second: Rows | Refusal): Rows | Refusal {
  if (!isRefusal(second) || !second.problems) return second;
  const problems = second.problems.map(({ path, message }) => ({ path: ["versus", ...path.slice(1)], message }));
  return badInput(problems, second.code);
}

/** A sweep under two sets of house rules, side by side. Each set starts from the usual rules. */
export function compare<G extends Game, Name extends keyof G["questions"] & string>(
  rules: RuleSet<G>,
  question: Name,
  inputs: Swept<G["questions"][Name]> | Swept<G["questions"][Name] & AtLeast>,
  { versus, ...asking }: Asking<G> & { readonly versus: HouseRules<G> },
): ComparedRow<G, G["questions"][Name] & AtLeast>[] | Refusal {
  const progress: { first?: Progress; second?: Progress } = {};
  const askingFor = (side: keyof typeof progress, houseRules: HouseRules<G> | undefined): Asking<G> => ({
    ...asking,
    houseRules,
    onProgress(rows) {
      progress[side] = rows;
      const { first = { done: 0, total: 0 }, second = { done: 0, total: first.total } } = progress;
      asking.onProgress?.({ done: first.done + second.done, total: first.total + second.total });
    },
  });
  let answered: SweepRow<G>[] | Refusal | undefined;
  const sweepSecond = () => {
    answered ??= blamingVersus(sweepWith(weighAll, rules, question, inputs, askingFor("second", versus)));
    return answered;
  };
  // A long first sweep waits for the second, or a second that is too large would be refused only after all of it.
  const weighFirst: typeof weighAll<G> = (states, all, onAnswered) =>
    weighAll(states, all, onAnswered, () => orHalt(sweepSecond()));
  const first = sweepWith(weighFirst, rules, question, inputs, askingFor("first", asking.houseRules));
  if (isRefusal(first)) return first;
  const second = sweepSecond();
  if (isRefusal(second)) return second;
  return first.map((row, index) => {
    const other = (second[index] as SweepRow<G>).answer;
    return { ...row, versus: other, difference: differenceOf(row.answer, other) };
  }) as ComparedRow<G, G["questions"][Name] & AtLeast>[];
}
