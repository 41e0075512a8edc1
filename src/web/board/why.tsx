import { type ReactNode, useState } from "react";
import { createPortal } from "react-dom";
import type { Game } from "../../engine/contract/rule-set.ts";
import type { Refusal } from "../../engine/data/refusal.ts";
import { plainMessage } from "../kit/plain-words.ts";
import { useTable } from "../table/context.ts";
import { RulesSheet } from "./rules-sheet.tsx";

export function ClauseLink({ clause }: { readonly clause: string }): ReactNode {
  const { id } = useTable<Game>().table.rules;
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <a
        className="clause-link"
        href={`#/rules/${id}/${clause}`}
        onClick={(event) => {
          event.preventDefault();
          setOpen(true);
        }}
      >
        {clause}
      </a>
      {isOpen && createPortal(<RulesSheet clause={clause} onClose={() => setOpen(false)} />, document.body)}
    </>
  );
}

export function Why({ refusal }: { readonly refusal: Refusal }): ReactNode {
  return (
    <>
      {plainMessage(refusal)} {refusal.clause && <ClauseLink clause={refusal.clause} />}
    </>
  );
}

/** Stands in for a button, or under one, to say why it is not allowed. */
export function WhyNot({ refusal }: { readonly refusal: Refusal | null }): ReactNode {
  return (
    refusal && (
      <p className="faint">
        <Why refusal={refusal} />
      </p>
    )
  );
}
