import { Printer } from "lucide-react";
import type { ReactNode } from "react";
import { Link, useLocation } from "wouter";
import type { Game } from "../../engine/contract/rule-set.ts";
import { casterInView } from "../board/in-view.ts";
import { useTable } from "../table/context.ts";

/** The caster is kept with the history's entry, so a reload finds them and no address holds a name. */
export function CardLink(): ReactNode {
  const [table] = useLocation();
  if (useTable<Game>().present.rules.secretive) return null;
  return (
    <Link className="button" href={`${table}/card`} state={{ caster: casterInView() }}>
      <Printer size={18} /> Printable card
    </Link>
  );
}
