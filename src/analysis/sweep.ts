import { type HouseRules, readHouseRules } from "../engine/position.ts";
import type { Experiment, Question } from "../engine/question.ts";
import { isRefusal, type Refusal, refuse, unknownName, within } from "../engine/refusal.ts";
import type { Game, RuleSet } from "../engine/rule-set.ts";
import { matchName } from "../text/names.ts";
import { type Limits, type Odds, Scales } from "./scales.ts";

export const MOST_ROWS = 10_000;

export interface Asking<G extends Game> extends Limits {
  readonly houseRules?: HouseRules<G>;
}

/** Inputs of which any may be a list of values. */
export type Swept<Inputs> = { readonly [Name in keyof Inputs]: Inputs[Name] | readonly NonNullable<Inputs[Name]>[] };

export interface SweepRow<G extends Game = Game, Inputs = object> {
  readonly inputs: Inputs;
  /** A row that the rules forbid is refused by itself, and the others are still answered. */
  readonly answer: Odds<G> | Refusal;
}

export function findQuestion(rules: RuleSet, typed: string): Question | Refusal {
  const names = Object.keys(rules.questions);
  return rules.questions[matchName(names, typed) ?? ""] ?? unknownName(`${rules.id} question`, typed, names);
}

function combinations(swept: object): object[] | Refusal {
  const axes = Object.entries(swept).map(([name, given]) => ({ name, values: Array.isArray(given) ? given : [given] }));
  const count = axes.reduce((product, { values }) => product * values.length, 1);
  if (count > MOST_ROWS) {
    const [asked, most] = [count, MOST_ROWS].map((rows) => rows.toLocaleString("en"));
    return refuse(null, "too-many-rows", `That is ${asked} rows, and the limit is ${most}. Narrow a range.`);
  }
  return axes.reduce<object[]>(
    (rows, { name, values }) => rows.flatMap((row) => values.map((value) => ({ ...row, [name]: value }))),
    [{}],
  );
}

function answerAll<G extends Game>(
  rules: RuleSet<G>,
  name: string,
  rows: readonly object[],
  asking: Asking<G>,
): (Odds<G> | Refusal)[] | Refusal {
  const question = findQuestion(rules, name) as Question<G> | Refusal;
  if (isRefusal(question)) return question;
  const options = readHouseRules(rules, asking.houseRules);
  if (isRefusal(options)) return within(["houseRules"], options);

  const experiments: (Experiment<G> | Refusal)[] = [];
  for (const inputs of rows) {
    const experiment = question.pose(inputs, options);
    if (isRefusal(experiment) && experiment.problems) return experiment;
    experiments.push(experiment);
  }
  const scales = new Scales(rules, options, asking);
  const answers: (Odds<G> | Refusal)[] = [];
  for (const experiment of experiments) {
    const answer = isRefusal(experiment) ? experiment : scales.weigh(experiment);
    if (isRefusal(answer) && scales.budget.exhausted) return answer;
    answers.push(answer);
  }
  return answers;
}

/** Answers one of a rule set's questions exactly. */
export function ask<G extends Game, Name extends keyof G["questions"] & string>(
  rules: RuleSet<G>,
  question: Name,
  inputs: G["questions"][Name],
  asking: Asking<G> = {},
): Odds<G> | Refusal {
  const answers = answerAll(rules, question, [inputs], asking);
  return isRefusal(answers) ? answers : (answers[0] as Odds<G> | Refusal);
}

/** Answers a question for every combination of inputs, the last changing fastest. */
export function sweep<G extends Game, Name extends keyof G["questions"] & string>(
  rules: RuleSet<G>,
  question: Name,
  inputs: Swept<G["questions"][Name]>,
  asking: Asking<G> = {},
): SweepRow<G, G["questions"][Name]>[] | Refusal {
  const rows = combinations(inputs);
  if (isRefusal(rows)) return rows;
  const answers = answerAll(rules, question, rows, asking);
  if (isRefusal(answers)) return answers;
  return answers.map((answer, index) => ({ inputs: rows[index] as G["questions"][Name], answer }));
}
