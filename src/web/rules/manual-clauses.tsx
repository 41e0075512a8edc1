import { type ReactNode, use } from "react";
import { cached } from "../../analysis/cached.ts";
import { Clause, type ClausesProps } from "./clause.tsx";
import { clausesIn, isOfAnyTable } from "./manual.ts";

const PAGES = import.meta.glob<string>("../../../docs/rules/*.md", { query: "?raw", import: "default" });
const loading = new Map<string, Promise<string>>();

const pathOf = (page: string): string => `../../../docs/rules/${page}.md`;

export const hasPage = (id: string): boolean => id !== "table" && pathOf(id) in PAGES;

/** Bundled clauses are read from the manual, so that the two cannot differ. */
export function ManualClauses({ id, clause }: ClausesProps): ReactNode {
  const path = pathOf(isOfAnyTable(clause) ? "table" : id);
  const page = use(cached(loading, path, async () => (await PAGES[path]?.()) ?? ""));
  return (
    <>
      {clausesIn(page).map(({ name, topic, rule }) => (
        <Clause key={name} name={name} topic={topic} rule={rule} isSought={name === clause} />
      ))}
      <p className="faint">
        <b>Wider game</b> marks a rule from elsewhere in the published game, <b>Unconfirmed</b> one that could not be
        checked, and <b>Ruling</b> Spellwright's own reading.
      </p>
    </>
  );
}
