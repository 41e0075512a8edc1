import { type HouseRules, readHouseRules } from "../engine/contract/position.ts";
import type { Question } from "../engine/contract/question.ts";
import type { Game, RuleSet } from "../engine/contract/rule-set.ts";
import { isRefusal, type Refusal, refuse, unknownName, within } from "../engine/data/refusal.ts";
import { matchName } from "../text/names.ts";
import { Budget, type Limits, unlessHalted, type Watching } from "./budget.ts";
import { States } from "./odds/states.ts";
import { mapWithin } from "./sampling.ts";

export const MOST_ROWS = 10_000;

export interface Progress {
  readonly done: number;
  readonly total: number;
}

export interface Asking<G extends Game> extends Limits {
  readonly houseRules?: HouseRules<G>;
  /** Called as rows are answered, and every few hundredths of a second in between. */
  onProgress?(rows: Progress): void;
}

/** As one side of a comparison is asked. */
export type AskingSide<G extends Game> = Asking<G> & Pick<Watching, "onFitting">;

/** Inputs of which any may be a list of values. */
export type Swept<Inputs> = { readonly [Name in keyof Inputs]: Inputs[Name] | readonly NonNullable<Inputs[Name]>[] };

export interface Row<Inputs, Answer> {
  readonly inputs: Inputs;
  /** A row that the rules forbid is refused by itself, and the others are still answered. */
  readonly answer: Answer | Refusal;
}

/** `what` is as in "There is no wfrp2 question called". */
export function findQuestion<Asked>(
  questions: Readonly<Record<string, Asked>>,
  typed: string,
  what: string,
): Asked | Refusal {
  const names = Object.keys(questions);
  const name = matchName(names, typed);
  return (name === undefined ? undefined : questions[name]) ?? unknownName(what, typed, names);
}

/** Every combination of inputs, the last changing fastest. */
export function combinations(swept: object): object[] | Refusal {
  const axes = Object.entries(swept).filter((axis): axis is [string, unknown[]] => Array.isArray(axis[1]));
  const count = axes.reduce((product, [, values]) => product * values.length, 1);
  if (count > MOST_ROWS) {
    const [asked, most] = [count, MOST_ROWS].map((rows) => rows.toLocaleString("en"));
    return refuse(null, "too-many-rows", `That is ${asked} rows, and the limit is ${most}. Narrow a range.`);
  }
  return axes.reduce<object[]>(
    (rows, [name, values]) => rows.flatMap((row) => values.map((value) => ({ ...row, [name]: value }))),
    [{ ...swept }],
  );
}

/** Answers all that was posed, in order, and says so as it goes. */
export type Answerer<G extends Game, Posed, Answer> = (
  states: States<G>,
  posed: readonly Posed[],
  onAnswered: (count: number) => void,
) => (Answer | Refusal)[];

export function oneByOne<G extends Game, Posed, Answer>(
  answer: (states: States<G>, posed: Posed) => Answer | Refusal,
): Answerer<G, Posed, Answer> {
  return (states, all, onAnswered) =>
    mapWithin(states.budget, all, (posed) => {
      const result = states.unlessRefused(() => answer(states, posed));
      onAnswered(1);
      return result;
    });
}

/** Bad input in any row refuses them all, before any work is done. So does running out of budget. */
export function answerRows<G extends Game, Posed, Answer>(
  rules: RuleSet<G>,
  question: Question<G, object, Posed> | Refusal,
  rows: readonly object[] | Refusal,
  asking: AskingSide<G>,
  answerer: Answerer<G, Posed, Answer>,
): Row<object, Answer>[] | Refusal {
  if (isRefusal(question)) return question;
  if (isRefusal(rows)) return rows;
  const options = readHouseRules(rules, asking.houseRules);
  if (isRefusal(options)) return within(["houseRules"], options);
  const all: (Posed | Refusal)[] = [];
  for (const inputs of rows) {
    const posed = question.pose(inputs, options);
    if (isRefusal(posed) && posed.problems) return posed;
    all.push(posed);
  }

  const posed = all.filter((one): one is Posed => !isRefusal(one));
  let done = 0;
  const report = (more = 0) => {
    done += more;
    asking.onProgress?.({ done, total: posed.length });
  };
  // Tells a comparison that this side has no rows, so that its total leaves them out.
  if (posed.length === 0) report();
  const budget = new Budget(asking.budget, { onTick: report, onFitting: asking.onFitting });
  const answers = unlessHalted(() => answerer(new States(rules, options, budget), posed, report));
  if (isRefusal(answers)) return answers;
  const inOrder = answers.values();
  return all.map((one, index) => ({
    inputs: rows[index] as object,
    answer: isRefusal(one) ? one : (inOrder.next().value as Answer | Refusal),
  }));
}

export function onlyAnswer<Answer>(rows: readonly Row<object, Answer>[] | Refusal): Answer | Refusal {
  return isRefusal(rows) ? rows : (rows[0] as Row<object, Answer>).answer;
}
