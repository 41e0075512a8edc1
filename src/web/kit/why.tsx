import { lazy, type ReactNode, Suspense, useState } from "react";
import { createPortal } from "react-dom";
import type { Refusal } from "../../engine/refusal.ts";
import type { Game } from "../../engine/rule-set.ts";
import { useTable } from "../table/context.ts";
import { Sheet } from "./sheet.tsx";

const Clauses = lazy(async () => ({ default: (await import("../rules/clauses.tsx")).Clauses }));

/** A link to a clause. It opens over the table, so that nothing half chosen is lost. */
export function ClauseLink({ clause }: { readonly clause: string }): ReactNode {
  const { id } = useTable<Game>().table.rules;
  const [isOpen, setOpen] = useState(false);
  const sheet = (
    <Sheet title="The rules" onClose={() => setOpen(false)}>
      <Suspense>
        <Clauses id={id} clause={clause} />
      </Suspense>
    </Sheet>
  );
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
      {isOpen && createPortal(sheet, document.body)}
    </>
  );
}

export function Why({ refusal: { message, clause } }: { readonly refusal: Refusal }): ReactNode {
  return (
    <>
      {message} {clause && <ClauseLink clause={clause} />}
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
