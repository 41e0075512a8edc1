import Markdown from "markdown-to-jsx/react";
import { type ReactNode, use } from "react";
import { classes } from "../kit/controls.tsx";
import "./clauses.css";

const PAGES = import.meta.glob<string>("../../../docs/rules/*.md", { query: "?raw", import: "default" });
const loaded = new Map<string, Promise<string>>();

function pageOf(id: string): Promise<string> {
  const page = loaded.get(id) ?? PAGES[`../../../docs/rules/${id}.md`]?.() ?? Promise.resolve("");
  loaded.set(id, page);
  return page;
}

const CLAUSE_ROW = /^\| ([A-Z]{2}\d+) \| (.*?) \| (.*) \|$/gm;

// Links in the manual lead to other files of it, which the app does not hold.
const OPTIONS = { overrides: { a: ({ children }: { readonly children: ReactNode }) => children } };

function scrollTo(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "center" });
  element?.focus({ preventScroll: true });
}

/** The clauses of a rule set, read from its page of the manual so that the two cannot differ. */
export function Clauses({ id, clause }: { readonly id: string; readonly clause?: string }): ReactNode {
  const section = /^## Clauses\n(.*?)^## /ms.exec(use(pageOf(id)))?.[1] ?? "";
  const notes = section.slice(section.search(/\|\n\n/) + 1);
  return (
    <div className="clauses stack">
      {[...section.matchAll(CLAUSE_ROW)].map(([, name, topic, rule = ""]) => (
        <article
          key={name}
          className={classes("card", name === clause && "urgent")}
          tabIndex={-1}
          ref={name === clause ? scrollTo : undefined}
        >
          <h2>
            <span className="tag">{name}</span> {topic}
          </h2>
          <Markdown options={OPTIONS}>{rule}</Markdown>
        </article>
      ))}
      <Markdown options={OPTIONS} className="stack">
        {notes}
      </Markdown>
      <p className="faint">
        <b>Wider game</b> marks a rule from elsewhere in the published game, <b>Unconfirmed</b> one that could not be
        checked, and <b>Ruling</b> Spellwright's own reading.
      </p>
    </div>
  );
}
