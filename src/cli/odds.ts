import type { Command } from "commander";
import { findQuestion, type SweepRow, sweep } from "../analysis/sweep.ts";
import type { Question } from "../engine/question.ts";
import { isRefusal } from "../engine/refusal.ts";
import type { RuleSet } from "../engine/rule-set.ts";
import { shapeOf } from "../engine/shape.ts";
import { loadRules } from "../rules/catalogue.ts";
import { counted, quoted } from "../text/words.ts";
import { Failure, failureOf, orFail, refusalText } from "./failure.ts";
import { type HouseRuleFlags, houseRulesOf } from "./house-rules.ts";
import { answerJson, answerLines, sweepCsv, sweepLines } from "./odds-output.ts";
import { explainFlags, flagsText, questionFlags } from "./question-flags.ts";
import { aligned, print, printJson } from "./terminal.ts";

export interface OddsFlags extends HouseRuleFlags {
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly help?: boolean;
}

function section(title: string, rows: readonly (readonly string[])[]): string[] {
  return rows.length === 0 ? [] : ["", `${title}:`, ...aligned(rows).map((line) => `  ${line}`)];
}

function helpLines(rules: RuleSet, question: Question, flags: Command, parent: Command): string[] {
  const options = ({ options }: Command) => options.map((option) => [option.flags, option.description]);
  const defaults: Record<string, unknown> = { ...rules.schemas.options.parse({}) };
  const houseRules = Object.entries(shapeOf(rules.schemas.options).properties ?? {}).map(
    ([key, { description = "" }]) => {
      const usual = JSON.stringify(defaults[key]) ?? "";
      return [`${key}=${usual.length > 24 ? "…" : usual}`, description];
    },
  );
  const questions = Object.entries(rules.questions);
  return [
    `Usage: spellwright odds ${rules.id} ${flags.name()} [flags]`,
    "",
    `${question.summary}. Any number may be a range (3..35) or a list (1,2,4).`,
    ...section("Flags", [...options(flags), ...options(parent)]),
    ...section("House rules, with their defaults", houseRules),
    ...section(
      "Presets",
      Object.keys(rules.presets ?? {}).map((preset) => [preset]),
    ),
    ...section(
      "Examples",
      questions.map(([name, { example }]) => [`spellwright odds ${rules.id} ${name} ${flagsText(example)}`]),
    ),
  ];
}

async function show(rows: readonly SweepRow[], swept: readonly string[], { json, csv }: OddsFlags): Promise<void> {
  const single = swept.length === 0 && rows[0] ? orFail(rows[0].answer) : undefined;
  if (csv) print([await sweepCsv(rows)]);
  else if (json)
    printJson(
      single ? answerJson(single) : { rows: rows.map(({ inputs, answer }) => ({ inputs, ...answerJson(answer) })) },
    );
  else print(single ? answerLines(single) : sweepLines(rows, swept));

  const refusals = rows.map(({ answer }) => answer).filter(isRefusal);
  const [first] = refusals;
  if (first)
    throw failureOf(
      first,
      `${counted(refusals.length, "row has", "rows have")} no answer. The first: ${refusalText(first)}`,
    );
}

export async function odds(id: string, words: readonly string[], flags: OddsFlags, parent: Command): Promise<void> {
  if (id.startsWith("-"))
    throw new Failure(`Name the rule set before ${quoted(id)}, as in: spellwright odds wfrp2 --cn 14 --dice 2`);
  const rules = orFail(await loadRules(id));
  const [name = "cast", ...rest] = words[0]?.startsWith("-") ? ["cast", ...words] : words;
  const question = orFail(findQuestion(rules, name));
  const parser = questionFlags(name, question, parent);
  if (flags.help) return print(helpLines(rules, question, parser, parent));

  const inputs = parser.parse(rest, { from: "user" }).opts();
  const swept = Object.keys(inputs).filter((key) => Array.isArray(inputs[key]));
  const rows = orFail(sweep(rules, name, inputs, { houseRules: await houseRulesOf(rules, flags) }), explainFlags);
  await show(rows, swept, flags);
}
