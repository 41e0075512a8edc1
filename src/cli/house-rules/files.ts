import type { RuleSet } from "../../engine/rule-set.ts";
import { exportHouseRules, houseRulesIn, type NamedHouseRules } from "../../import/house-rules-file.ts";
import { readYaml } from "../documents.ts";
import { orFail } from "../failure.ts";
import type { Saver } from "../saver.ts";

/** With no file, the usual rules. */
export function houseRulesFile(rules: RuleSet, file: string | undefined): NamedHouseRules {
  const document = file === undefined ? undefined : readYaml(file);
  return orFail(houseRulesIn(rules, document?.value), document?.explain);
}

export function saveHouseRules(rules: RuleSet, named: NamedHouseRules, saver: Saver): void {
  saver.write(exportHouseRules(rules, named, /\.json$/i.test(saver.file) ? "json" : "yaml"));
}
