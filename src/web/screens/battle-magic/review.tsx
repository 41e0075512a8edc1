import type { ReactNode } from "react";
import type { Judged, Review } from "../../../analysis/duel/review.ts";
import { BASES } from "../../../analysis/duel/wording.ts";
import type { BattleMagic } from "../../../rules/battle-magic/game.ts";
import { counted } from "../../../text/words.ts";
import { Sheet } from "../../kit/sheet.tsx";
import { useTable } from "../../table/context.ts";
import { Counsel, shownValue, VALUE_MEANS } from "./counsel.tsx";

function Costliest({ judged: { number, task, played, best, cost, basis } }: { readonly judged: Judged }): ReactNode {
  return (
    <>
      <div>
        <h3>
          Step {number} cost you most: {cost.toFixed(2)}
        </h3>
        <p className="faint">It was for you to {task}.</p>
      </div>
      {Object.entries({ "You played": played, "Best was": best }).map(([title, { label, value }]) => (
        <p key={title} className="card row spread">
          <span>
            <small className="eyebrow duel-line">{title}</small> {label}
          </span>{" "}
          <b className="fixed">{shownValue(value)}</b>
        </p>
      ))}
      <p className="faint">
        {BASES[basis]} {VALUE_MEANS}
      </p>
    </>
  );
}

function Verdict({ review }: { readonly review: Review | null }): ReactNode {
  if (!review) return <p>There is no phase to review. One is over once both sides have chosen the cards to keep.</p>;
  const { costliest, decisions } = review;
  if (costliest) return <Costliest judged={costliest} />;
  return (
    <>
      <h3>Nothing was lost</h3>
      <p>
        {decisions.length === 0
          ? "You had no choice to make in the casting."
          : `You made ${counted(decisions.length, "choice")} in the casting. The solver finds nothing better, by what you knew.`}
      </p>
    </>
  );
}

export function ReviewSheet({ side, onClose }: { readonly side: string; onClose(): void }): ReactNode {
  const { coach } = useTable<BattleMagic>();
  return (
    <Sheet title="The last phase" onClose={onClose}>
      <Counsel ask={() => coach.review(side)}>{(review) => <Verdict review={review} />}</Counsel>
    </Sheet>
  );
}
