import type * as z from "zod";
import type { Question } from "../engine/contract/question.ts";
import type { Game } from "../engine/contract/rule-set.ts";
import { parse } from "../engine/data/parse.ts";
import { isRefusal, within } from "../engine/data/refusal.ts";
import { whole } from "../engine/data/schemas.ts";
import { cached } from "./cached.ts";

/** What a question that has a distribution also takes. */
export interface AtLeast {
  readonly atLeast?: number;
}

const least = whole(0, 10_000);

/**
 * Gives rows that differ only in `atLeast` the very same plan, so that they share their work. It is for one sweep, whose
 * rows have the same keys and house rules.
 */
function remembering<G extends Game>(question: Question<G>): Pick<Question<G>, "pose"> {
  const [ids, posed] = [new Map<unknown, number>(), new Map<string, ReturnType<Question<G>["pose"]>>()];
  const keyOf = (inputs: object) => Object.values(inputs).map((value) => cached(ids, value, () => ids.size));
  return { pose: (inputs, options) => cached(posed, keyOf(inputs).join(), () => question.pose(inputs, options)) };
}

/**
 * Gives a question with a distribution the input `atLeast`, and odds of the same name: that its first score reaches that
 * number. Any other question, or one that has such an input of its own, is left as it is. The label of
 * those odds names the number, unless that `isSwept`.
 */
export function withAtLeast<G extends Game>(question: Question<G>, usual: G["options"], isSwept: boolean): Question<G> {
  const inputs = question.inputs as z.ZodType as Partial<z.ZodObject> | undefined;
  if (!inputs?.safeExtend || "atLeast" in (inputs.shape ?? {})) return question;
  const example = question.pose(question.example, usual);
  const [first] = isRefusal(example) ? [] : Object.values(example.distributions ?? {});
  if (!first) return question;
  const atLeast = least.optional().describe(`${first.label} to reach, for the odds of at least that`);
  const poser = isSwept ? remembering(question) : question;
  return {
    ...question,
    inputs: inputs.safeExtend({ atLeast }),
    pose(given: AtLeast, options) {
      if (!Object.hasOwn(given ?? {}, "atLeast")) return question.pose(given, options);
      const { atLeast: typed, ...others } = given;
      const [wanted, series] = [parse(atLeast, typed), poser.pose(others, options)];
      if (isRefusal(wanted)) return within(["atLeast"], wanted);
      const [score] = isRefusal(series) ? [] : Object.values(series.distributions ?? {});
      if (isRefusal(series) || !score || wanted === undefined) return series;
      const label = isSwept ? `${score.label} reached` : `${score.label}, ${wanted} or more`;
      return { ...series, totals: { ...series.totals, atLeast: { ...score, label, least: wanted } } };
    },
  };
}
