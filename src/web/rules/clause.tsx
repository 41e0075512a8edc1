import Markdown from "markdown-to-jsx/react";
import type { ReactNode } from "react";
import { classes } from "../kit/controls.tsx";

export interface ClausesProps {
  /** The rule set's. */
  readonly id: string;
  /** The one to scroll to. */
  readonly clause?: string;
}

// Links in the manual lead to other files of it, which the app does not hold.
const OPTIONS = { overrides: { a: ({ children }: { readonly children: ReactNode }) => children } };

function scrollTo(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "start" });
  element?.focus({ preventScroll: true });
}

interface ClauseProps {
  readonly name: string;
  readonly topic?: string;
  readonly rule: string;
  readonly isSought: boolean;
}

export function Clause({ name, topic, rule, isSought }: ClauseProps): ReactNode {
  return (
    <article className={classes("card", isSought && "urgent")} tabIndex={-1} ref={isSought ? scrollTo : undefined}>
      <h2>
        <span className="tag">{name}</span> {topic}
      </h2>
      <Markdown options={OPTIONS}>{rule}</Markdown>
    </article>
  );
}
