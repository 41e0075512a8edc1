import { type ReactNode, use, useMemo } from "react";
import type { RuleSet } from "../../engine/contract/rule-set.ts";
import { isRefusal } from "../../engine/data/refusal.ts";
import { catalogue, loadRules } from "../catalogue.ts";
import { Problems } from "../forms/problems.ts";
import { Fold } from "../kit/fold.tsx";
import { Notice } from "../kit/notice.tsx";
import { Bar, Page } from "../kit/page.tsx";
import { plainMessage } from "../kit/plain-words.ts";
import { Answer } from "./answer.tsx";
import { HouseRules } from "./house-rules.tsx";
import { planOf } from "./job.ts";
import { readLink, writeLink } from "./link.ts";
import { readOrigin } from "./origin.ts";
import { OriginNote } from "./origin-note.tsx";
import { InputFields, QuestionChoice } from "./question-form.tsx";
import type { Change, Study } from "./study.ts";
import { useFindings } from "./use-findings.ts";
import { useLink } from "./use-link.ts";
import "./lab.css";

/** On a narrower screen the inputs start folded, so that a shared link opens on its answer. */
const WIDE = "(width >= 54rem)";

const loading = Promise.all(catalogue.map(({ id }) => loadRules(id))).then((loaded) => ({
  ruleSets: loaded.filter((one): one is RuleSet => !isRefusal(one) && Object.keys(one.questions).length > 0),
  faults: loaded.filter(isRefusal).map(({ message }) => <Notice key={message}>{message}</Notice>),
}));

interface LabProps {
  readonly ruleSets: readonly RuleSet[];
  readonly faults: ReactNode;
  /** What the form holds, and what is being answered. They differ only while someone types. */
  readonly typed: Study;
  readonly study: Study;
  readonly change: Change;
  mend(changes: Partial<Study>): void;
}

function Lab({ ruleSets, faults, typed, study, change, mend }: LabProps): ReactNode {
  const plan = useMemo(() => planOf(study), [study]);
  const work = useFindings(isRefusal(plan) ? null : plan.job);
  const refusal = [plan, work.status === "done" && work.found].find(isRefusal);
  const origin = readOrigin();
  return (
    <>
      <Bar title="Odds lab" back={origin && { href: origin.table.slice(1), label: "Back to the table" }} />
      <main className="page lab">
        <div className="stack">
          {faults}
          {origin?.rules === study.rules.id && origin.question === study.question && <OriginNote origin={origin} />}
          <QuestionChoice ruleSets={ruleSets} study={typed} change={change} />
          <Fold label="Inputs" startsOpen={matchMedia(WIDE).matches} isHeldOpen={Boolean(refusal?.problems)}>
            {() => (
              <Problems value={refusal?.problems ?? []}>
                <InputFields study={typed} change={change} />
              </Problems>
            )}
          </Fold>
          <HouseRules study={typed} change={change} />
        </div>
        <Answer study={study} plan={plan} work={work} refusal={refusal} change={change} mend={mend} />
      </main>
    </>
  );
}

export function LabPage(): ReactNode {
  const { ruleSets, faults } = use(loading);
  const link = useLink();
  const typed = useMemo(() => readLink(link.typed, ruleSets), [link.typed, ruleSets]);
  const study = useMemo(() => readLink(link.settled, ruleSets), [link.settled, ruleSets]);
  if (isRefusal(study)) {
    return (
      <Page title="Odds lab">
        <h2>This link cannot be read</h2>
        {faults}
        <Notice>{plainMessage(study)}</Notice>
        <p>It may have been cut short when it was copied. Mend it in the address bar, or start afresh.</p>
        <a className="button primary" href={writeLink(study.nearest)}>
          Start from an example
        </a>
      </Page>
    );
  }
  const current = isRefusal(typed) ? study : typed;
  const change: Change = (changes, field) => link.go(writeLink({ ...current, ...changes }), field);
  const mend = (changes: Partial<Study>) => link.replace(writeLink({ ...current, ...changes }));
  return <Lab ruleSets={ruleSets} faults={faults} typed={current} study={study} change={change} mend={mend} />;
}
