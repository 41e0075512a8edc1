import type { Random } from "../chance/random.ts";
import { isRefusal } from "../engine/refusal.ts";
import { Table } from "../engine/table.ts";
import { MOST_TABLE_MEGABYTES, rulesOf } from "../engine/table-file.ts";
import { loadRules } from "../rules/catalogue.ts";
import { readJson } from "./documents.ts";
import { Failure, orFail } from "./failure.ts";
import { findRules } from "./rule-sets.ts";

/** `module` is for a rule set that is not bundled. Only the user can name one: a file never chooses code to run. */
export async function openTable(file: string, module?: string, random?: Random): Promise<Table> {
  const { value, explain } = readJson(file, MOST_TABLE_MEGABYTES);
  const id = orFail(rulesOf(value), explain);
  const rules = await (module === undefined ? loadRules(id) : findRules(module));
  if (isRefusal(rules))
    throw new Failure(`${explain(rules, ["rules"])}\nIf it is a rule set of your own, add: --rules <module>`);
  return orFail(Table.load(rules, value, random), explain);
}
