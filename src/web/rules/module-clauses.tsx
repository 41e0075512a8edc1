import { type ReactNode, use } from "react";
import { cached } from "../../analysis/cached.ts";
import type { RuleSet } from "../../engine/contract/rule-set.ts";
import { isRefusal, type Refusal } from "../../engine/data/refusal.ts";
import { loadRules } from "../catalogue.ts";
import { Notice } from "../kit/notice.tsx";
import { Clause, type ClausesProps } from "./clause.tsx";
import { isOfAnyTable } from "./manual.ts";
import { ManualClauses } from "./manual-clauses.tsx";

const loading = new Map<string, Promise<RuleSet | Refusal>>();

/** The clauses that a module gives of itself. */
export function ModuleClauses({ id, clause }: ClausesProps): ReactNode {
  const rules = use(cached(loading, id, () => loadRules(id)));
  if (isRefusal(rules)) return <Notice>{rules.message}</Notice>;
  const { summary, clauses = {} } = rules;
  const isUntold = clause ? !Object.hasOwn(clauses, clause) : Object.keys(clauses).length === 0;
  if (isUntold && isOfAnyTable(clause)) return <ManualClauses id={id} clause={clause} />;
  return (
    <>
      {summary && <p className="faint">{summary}</p>}
      {isUntold && <p>This rule set gives no text for {clause ?? "its rules"}.</p>}
      {Object.entries(clauses).map(([name, rule]) => (
        <Clause key={name} name={name} rule={rule} isSought={name === clause} />
      ))}
    </>
  );
}
