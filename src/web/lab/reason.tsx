import type { ReactNode } from "react";
import type { Refusal } from "../../engine/data/refusal.ts";
import { plainMessage } from "../kit/plain-words.ts";

interface ReasonProps {
  readonly rules: string;
  readonly refusal: Refusal;
}

/** The clause has a page of its own, and Back returns to the lab as it was. */
export function Clause({ rules, refusal: { clause } }: ReasonProps): ReactNode {
  return (
    clause && (
      <a className="clause-link" href={`#/rules/${rules}/${clause}`}>
        {clause}
      </a>
    )
  );
}

export function Reason(props: ReasonProps): ReactNode {
  return (
    <>
      {plainMessage(props.refusal)} <Clause {...props} />
    </>
  );
}
