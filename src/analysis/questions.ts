import type { Goal } from "../engine/contract/goal.ts";
import type { Question } from "../engine/contract/question.ts";
import type { Game, RuleSet } from "../engine/contract/rule-set.ts";
import { isRefusal, type Refusal } from "../engine/data/refusal.ts";
import { type Advice, adviceFor } from "./advice/advice.ts";
import { type AtLeast, withAtLeast } from "./at-least.ts";
import { type Distribution, distributionsOf } from "./odds/distribution.ts";
import { weighAll } from "./odds/series.ts";
import type { Odds } from "./odds/weighing.ts";
import {
  type Asking,
  answerRows,
  combinations,
  findQuestion,
  oneByOne,
  onlyAnswer,
  type Row,
  type Swept,
} from "./rows.ts";

export type SweepRow<G extends Game = Game, Inputs = object> = Row<Inputs, Odds<G>>;
export type AdviceRow<G extends Game = Game, Inputs = object> = Row<Inputs, Advice<G>>;

export function oddsQuestion<G extends Game>(
  { id, questions, schemas }: RuleSet<G>,
  typed: string,
  isAtLeastSwept = false,
): Question<G> | Refusal {
  const found = findQuestion<Question<G>>(questions, typed, `${id} question`);
  return isRefusal(found) ? found : withAtLeast(found, schemas.options.parse({}), isAtLeastSwept);
}

export function adviceQuestion<G extends Game>(
  { id, adviser }: RuleSet<G>,
  typed: string,
): Question<G, object, Goal<G>> | Refusal {
  return findQuestion<Question<G, object, Goal<G>>>(adviser?.questions ?? {}, typed, `${id} question of advice`);
}

/** Answers one of a rule set's questions exactly. */
export function ask<G extends Game, Name extends keyof G["questions"] & string>(
  rules: RuleSet<G>,
  question: Name,
  inputs: G["questions"][Name] | (G["questions"][Name] & AtLeast),
  asking: Asking<G> = {},
): Odds<G> | Refusal {
  return onlyAnswer(answerRows(rules, oddsQuestion(rules, question), [inputs], asking, weighAll));
}

/** Answers a question for every combination of inputs, the last changing fastest. */
export function sweep<G extends Game, Name extends keyof G["questions"] & string>(
  rules: RuleSet<G>,
  question: Name,
  inputs: Swept<G["questions"][Name]> | Swept<G["questions"][Name] & AtLeast>,
  asking: Asking<G> = {},
): SweepRow<G, G["questions"][Name] & AtLeast>[] | Refusal {
  const asked = oddsQuestion(rules, question, Array.isArray((inputs as Swept<AtLeast>).atLeast));
  const rows = answerRows(rules, asked, combinations(inputs), asking, weighAll);
  return rows as SweepRow<G, G["questions"][Name] & AtLeast>[] | Refusal;
}

/** The whole distributions behind a question's answer. Some questions have none. */
export function distributions<G extends Game, Name extends keyof G["questions"] & string>(
  rules: RuleSet<G>,
  question: Name,
  inputs: G["questions"][Name],
  asking: Asking<G> = {},
): Distribution[] | Refusal {
  return onlyAnswer(answerRows(rules, oddsQuestion(rules, question), [inputs], asking, oneByOne(distributionsOf)));
}

/** The best play for one of a rule set's questions of advice, and what each other choice costs. */
export function askAdvice<G extends Game, Name extends keyof G["advice"] & string>(
  rules: RuleSet<G>,
  question: Name,
  inputs: G["advice"][Name],
  asking: Asking<G> = {},
): Advice<G> | Refusal {
  return onlyAnswer(answerRows(rules, adviceQuestion(rules, question), [inputs], asking, oneByOne(adviceFor)));
}

export function sweepAdvice<G extends Game, Name extends keyof G["advice"] & string>(
  rules: RuleSet<G>,
  question: Name,
  inputs: Swept<G["advice"][Name]>,
  asking: Asking<G> = {},
): AdviceRow<G, G["advice"][Name]>[] | Refusal {
  const rows = answerRows(rules, adviceQuestion(rules, question), combinations(inputs), asking, oneByOne(adviceFor));
  return rows as AdviceRow<G, G["advice"][Name]>[] | Refusal;
}
