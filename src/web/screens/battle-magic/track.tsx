import type { ReactNode } from "react";
import type { BattleMagic } from "../../../rules/battle-magic/index.ts";
import { capitalised, possessive } from "../../../text/words.ts";
import { useTable } from "../../table/context.ts";

export function Track({ children }: { readonly children: ReactNode }): ReactNode {
  const { sides, active, step, deckSize } = useTable<BattleMagic>().view;
  const stages = [
    step.type === "draw" ? "draw" : "winds",
    "cast",
    "counter",
    step.type === "rebound" ? "rebound" : "reinforce",
    "dispel",
    "keep",
  ];
  return (
    <>
      <div className="row spread">
        <div className="row duel-turn">
          <h2 className="eyebrow">{possessive(sides[active].name)} turn</h2>
          <p className="eyebrow fixed">Deck {deckSize}</p>
        </div>
        {children}
      </div>
      <ol className="duel-track" aria-label="Steps of the phase">
        {stages.map((stage) => (
          <li key={stage} aria-current={stage === step.type ? "step" : undefined}>
            {capitalised(stage)}
          </li>
        ))}
      </ol>
    </>
  );
}
