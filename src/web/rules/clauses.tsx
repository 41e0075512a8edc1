import type { ReactNode } from "react";
import type { ClausesProps } from "./clause.tsx";
import { hasPage, ManualClauses } from "./manual-clauses.tsx";
import { ModuleClauses } from "./module-clauses.tsx";
import "./clauses.css";

export function Clauses(props: ClausesProps): ReactNode {
  return (
    <div className="clauses stack">
      {hasPage(props.id) ? <ManualClauses {...props} /> : <ModuleClauses {...props} />}
    </div>
  );
}
