import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import type { Game } from "../../engine/contract/rule-set.ts";
import { Act } from "../board/act.tsx";
import { crowding } from "../board/crowding.ts";
import { NEXT_ROUND, useIsRoundAButton } from "../rulings/next-round.ts";
import { useTable } from "../table/context.ts";

/** The round's number, which is also the host's button for the next. */
export function Round(): ReactNode {
  const { round } = useTable<Game>();
  const isButton = useIsRoundAButton();
  if (round === null) return null;
  const number = (
    <span ref={crowding} className="round">
      <small>Round</small> <b>{round}</b>
    </span>
  );
  if (!isButton) return number;
  return (
    <Act<Game> look="quiet" className="next-round" command={NEXT_ROUND}>
      {number}{" "}
      <span>
        Next <span className="unseen">round</span> <ChevronRight size={14} />
      </span>
    </Act>
  );
}
