import type { HouseRules } from "../../engine/contract/position.ts";
import type { Game, RuleSet } from "../../engine/contract/rule-set.ts";
import { badInput, isRefusal, type Refusal } from "../../engine/data/refusal.ts";
import type { AtLeast } from "../at-least.ts";
import { orHalt } from "../budget.ts";
import { difference } from "../long-fractions.ts";
import { type SweepRow, sweep } from "../questions.ts";
import type { Asking, AskingSide, Progress, Swept } from "../rows.ts";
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

/** Does the same work under two sets of house rules, with one count of progress. */
export function underBoth<G extends Game, Answer>(
  { versus, ...asking }: Asking<G> & { readonly versus: HouseRules<G> },
  work: (asking: Asking<G>) => Answer | Refusal,
): [Answer, Answer] | Refusal {
  const progress: { first?: Progress; second?: Progress } = {};
  const askingFor = (side: keyof typeof progress, own: AskingSide<G>): AskingSide<G> => ({
    ...asking,
    ...own,
    onProgress(rows) {
      progress[side] = rows;
      const { first = { done: 0, total: 0 }, second = { done: 0, total: first.total } } = progress;
      asking.onProgress?.({ done: first.done + second.done, total: first.total + second.total });
    },
  });
  let answered: Answer | Refusal | undefined;
  const doSecond = () => (answered ??= blamingVersus(work(askingFor("second", { houseRules: versus }))));
  // The first waits for the second, or a second that is too large would be refused only after all of it.
  const first = work(askingFor("first", { onFitting: () => orHalt(doSecond()) }));
  // If the second was refused meanwhile, that is what stopped the first.
  if (isRefusal(first)) return isRefusal(answered) ? answered : first;
  const second = doSecond();
  return isRefusal(second) ? second : [first, second];
}

/** A sweep under two sets of house rules, side by side. Each set starts from the usual rules. */
export function compare<G extends Game, Name extends keyof G["questions"] & string>(
  rules: RuleSet<G>,
  question: Name,
  inputs: Swept<G["questions"][Name]> | Swept<G["questions"][Name] & AtLeast>,
  asking: Asking<G> & { readonly versus: HouseRules<G> },
): ComparedRow<G, G["questions"][Name] & AtLeast>[] | Refusal {
  const both = underBoth(asking, (side) => sweep(rules, question, inputs, side));
  if (isRefusal(both)) return both;
  const [first, second] = both;
  return first.map((row, index) => {
    const other = (second[index] as SweepRow<G>).answer;
    return { ...row, versus: other, difference: differenceOf(row.answer, other) };
  });
}
