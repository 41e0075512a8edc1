import { type ReactNode, useEffect, useState } from "react";
import { isRefusal, type Refusal } from "../../../engine/data/refusal.ts";
import { Notice } from "../../kit/notice.tsx";
import { plainMessage } from "../../kit/plain-words.ts";

export const VALUE_MEANS =
  "A value is the spell worth that you can expect to gain, kept cards included, less the other side's.";

export function shownValue(value: number): string {
  const size = Math.abs(value).toFixed(2);
  return Number(size) === 0 ? size : `${value > 0 ? "+" : "−"}${size}`;
}

interface CounselProps<Answer> {
  /** It is called once, when this is first drawn. */
  ask(): Promise<Answer | Refusal>;
  children(answer: Answer): ReactNode;
}

/** An answer of the solver's, which takes a moment to come. */
export function Counsel<Answer>({ ask, children }: CounselProps<Answer>): ReactNode {
  const [asked] = useState(ask);
  const [answer, setAnswer] = useState<Answer | Refusal>();
  useEffect(() => {
    asked.then(setAnswer);
  }, [asked]);
  return (
    <div className="stack duel-counsel" aria-live="polite" aria-busy={answer === undefined}>
      {answer === undefined && <p className="faint duel-thinking">Working it out…</p>}
      {isRefusal(answer) ? <Notice>{plainMessage(answer)}</Notice> : answer !== undefined && children(answer)}
    </div>
  );
}
