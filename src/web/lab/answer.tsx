import { ArrowLeftRight } from "lucide-react";
import type { ReactNode } from "react";
import { isRefusal, type Refusal } from "../../engine/data/refusal.ts";
import { Select } from "../forms/select.tsx";
import { Button, Choices } from "../kit/controls.tsx";
import { Notice } from "../kit/notice.tsx";
import { plainMessage, plainWords } from "../kit/plain-words.ts";
import type { Findings } from "./findings.ts";
import type { Plan } from "./job.ts";
import { Reason } from "./reason.tsx";
import { Result } from "./result.tsx";
import { type ChartKind, inputShapes, inputTitle, type Study, type StudyProps } from "./study.ts";
import { useMissingFigure } from "./use-figure.ts";
import type { Work } from "./use-findings.ts";

const CHART_NAMES: Readonly<Record<ChartKind, string>> = {
  figures: "Figures",
  curve: "Curve",
  heat: "Heat map",
  distribution: "Distribution",
};

function ViewChoice({ plan, findings, study, change }: StudyProps & { plan: Plan; findings?: Findings }): ReactNode {
  const { charts, chart, swept, job } = plan;
  const figures = job.axes.length > 0 && findings?.job.wants === "sweep" ? findings.figures : [];
  return (
    <div className="view">
      {charts.length > 1 && (
        <Choices
          label="Chart"
          options={charts.map((value) => ({ value, label: CHART_NAMES[value] }))}
          value={chart}
          onChange={(kind) => change({ chart: kind, at: {} })}
        />
      )}
      {figures.length > 1 && (
        <Select
          label="Figure"
          options={figures.map(({ name, label }) => [name, label])}
          value={study.show ?? ""}
          onChange={(show) => change({ show })}
        />
      )}
      {job.axes.length === 2 && (
        <Button onClick={() => change({ along: job.axes[0]?.key })}>
          <ArrowLeftRight size={18} /> Swap inputs
        </Button>
      )}
      {chart === "distribution" &&
        swept.map(({ key, title, values }) => (
          <Select
            key={key}
            label={`At ${title}`}
            options={values.map((value) => [`${value}`, `${value}`])}
            value={`${job.fixed[key]}`}
            onChange={(value) => change({ at: { ...study.at, [key]: value } })}
          />
        ))}
    </div>
  );
}

function Refused({ study, refusal, onRetry }: { study: Study; refusal: Refusal; onRetry(): void }): ReactNode {
  const shapes = inputShapes(study);
  const lines = refusal.problems?.map(({ path: [key], message }) =>
    key === undefined ? message : `${inputTitle(`${key}`, shapes[key])}: ${message}`,
  );
  return (
    <Notice action={refusal.code === "worker-failed" && <Button onClick={onRetry}>Try again</Button>}>
      {lines ? plainWords(lines.join("\n")) : <Reason rules={study.rules.id} refusal={refusal} />}
    </Notice>
  );
}

function Working({ work: { status, progress, cancel, retry } }: { readonly work: Work }): ReactNode {
  const isWorking = status === "working";
  return (
    <div className={`card row spread ${status}`}>
      {isWorking ? (
        <progress aria-label="Working" value={progress?.done || undefined} max={progress?.total} />
      ) : (
        <p>Cancelled.</p>
      )}
      <Button className="fixed" onClick={isWorking ? cancel : retry}>
        {isWorking ? "Cancel" : "Work it out"}
      </Button>
    </div>
  );
}

interface AnswerProps extends StudyProps {
  readonly plan: Plan | Refusal;
  readonly work: Work;
  readonly refusal: Refusal | undefined;
  /** A change that is no step for Back. */
  mend(changes: Partial<Study>): void;
}

export function Answer({ study, plan, work, refusal, change, mend }: AnswerProps): ReactNode {
  const { status, found } = work;
  // The last answer stays while the next is worked out, so that the page does not jump at every change.
  const findings = refusal || status === "cancelled" || isRefusal(found) ? undefined : found;
  const isSameQuestion = findings?.job.rules === study.rules.id && findings.job.question === study.question;
  const shown = isSameQuestion ? findings : undefined;
  const forget = () => mend({ show: undefined });
  const missing = useMissingFigure(study, { ...work, found: shown }, forget);
  return (
    <section className="stack answer" aria-label="Answer">
      {!isRefusal(plan) && <ViewChoice plan={plan} findings={shown} study={study} change={change} />}
      <p className="unseen" role="status">
        {status === "cancelled" ? "The work was cancelled." : status === "done" && shown && "The answer is ready."}
      </p>
      {refusal && <Refused study={study} refusal={refusal} onRetry={work.retry} />}
      {missing && <Notice action={<Button onClick={forget}>Dismiss</Button>}>{plainMessage(missing)}</Notice>}
      {status !== "done" && <Working work={work} />}
      <div className="stack result" aria-busy={status === "working"} inert={status === "working"}>
        {shown && !isRefusal(plan) && <Result findings={shown} chart={plan.chart} study={study} change={change} />}
      </div>
    </section>
  );
}
