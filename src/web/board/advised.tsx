import { Lightbulb } from "lucide-react";
import type { ReactNode } from "react";
import type { Advice } from "../../analysis/advice/advice.ts";
import { costOf, shownAs, verdictOf } from "../../analysis/readout.ts";
import type { Game } from "../../engine/contract/rule-set.ts";
import { isRefusal } from "../../engine/data/refusal.ts";
import { shapeOf } from "../../engine/data/shape.ts";
import { Fields } from "../forms/field.tsx";
import { Problems } from "../forms/problems.ts";
import { classes } from "../kit/controls.tsx";
import { Notice } from "../kit/notice.tsx";
import { plainMessage } from "../kit/plain-words.ts";
import { Opens, Sheet } from "../kit/sheet.tsx";
import { type Aiming, useAims } from "../odds/use-aims.ts";
import { type Answer, useAnswer } from "../odds/use-answer.ts";
import { useTable } from "../table/context.ts";
import { useAdjusted } from "./adjusting.ts";
import "./advised.css";

function ChoiceTable({ advice: { kind, choices } }: { readonly advice: Advice }): ReactNode {
  return (
    <table className="choices">
      <thead>
        <tr>
          <th scope="col">Choice</th>
          <th scope="col">Gives</th>
          <th scope="col">Costs</th>
        </tr>
      </thead>
      <tbody>
        {choices.map((choice) => (
          <tr key={choice.label} className={classes(choice.isBest && "best")}>
            <th scope="row">
              {choice.label}
              {choice.afterwards.map((next) => (
                <small key={next}> {next}</small>
              ))}
            </th>
            <td title={choice.value.exact}>{shownAs(kind, choice.value)}</td>
            <td>{costOf(kind, choice)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface AdviceSheetProps {
  readonly answer: Answer<"advice">;
  readonly aiming: Aiming;
  /** The aims that bear on this decision. */
  readonly keys: readonly string[];
  onClose(): void;
}

function AdviceSheet({ answer, aiming: { typed, problems, change }, keys, onClose }: AdviceSheetProps): ReactNode {
  const { table } = useTable<Game>();
  const schema = table.rules.adviser?.aims;
  return (
    <Sheet title="Advice" onClose={onClose}>
      <div className="stack advice" aria-live="polite" aria-busy={answer === undefined}>
        {answer === null && problems.length === 0 && <p>Say below what is needed, and the choices are weighed here.</p>}
        {isRefusal(answer) && <Notice>{plainMessage(answer)}</Notice>}
        {answer && !isRefusal(answer) && (
          <>
            <p>
              <b>Goal:</b> {answer.goal}
            </p>
            {answer.isOutOfReach && <p className="bad">It is out of reach, whatever is chosen.</p>}
            <ChoiceTable advice={answer} />
          </>
        )}
      </div>
      {keys.length > 0 && <h3>Change the goal</h3>}
      {schema && (
        <Problems value={problems}>
          <Fields shape={shapeOf(schema)} path={[]} value={typed} keys={keys} onChange={change} />
        </Problems>
      )}
    </Sheet>
  );
}

function headline(answer: Answer<"advice">, { problems }: Aiming): string {
  if (problems.length > 0) return "mend the goal";
  if (!answer) return "…";
  return isRefusal(answer) ? "none for this" : verdictOf(answer);
}

/**
 * The best choice in the decision that `about` belongs to. A tap shows what the others cost, and the goal.
 * While the goal asks for nothing, there is only a way to set it. A step that is being changed has no advice, as its
 * roll is known and rules out most of the choices.
 */
export function Advised<G extends Game = never>({ about: plain }: { readonly about: G["command"] }): ReactNode {
  const about = useAdjusted()(plain);
  const { table, amended } = useTable<Game>();
  const { rules, state, options } = table;
  const aiming = useAims(rules.adviser, rules.mover(state, about) ?? "");
  const { aims, problems } = aiming;
  // Posing the goal is quick, and says at once whether there will be advice, so nothing moves when it comes.
  const goal = amended ? null : rules.adviser?.goal(state, about, aims, options);
  const isIdle = goal?.isIdle && problems.length === 0;
  const isAsked = goal && !goal.isIdle && problems.length === 0;
  const answer = useAnswer(table, isAsked ? { wants: "advice", command: about, aims } : null);
  if (!goal) return null;
  return (
    <Opens
      look="quiet"
      className={classes("advised", isIdle && "idle")}
      aria-busy={answer === undefined}
      sheet={(close) => <AdviceSheet answer={answer} aiming={aiming} keys={goal.aims ?? []} onClose={close} />}
    >
      <Lightbulb size={18} />
      {isIdle ? (
        <span className="faint">Set a goal for advice</span>
      ) : (
        <span>
          <span className="faint">Advice:</span> {headline(answer, aiming)}
        </span>
      )}
    </Opens>
  );
}
