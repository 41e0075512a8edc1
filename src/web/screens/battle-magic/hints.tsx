import type { ReactNode } from "react";
import type { Hint } from "../../../analysis/duel/index.ts";
import type { BattleMagic } from "../../../rules/battle-magic/game.ts";
import { Act } from "../../kit/act.tsx";
import { Paged } from "../../kit/paged.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { useTable } from "../../table/context.ts";
import { BASES, Counsel, shownValue, VALUE_MEANS } from "./counsel.tsx";

interface MoveProps {
  readonly hint: Hint;
  readonly isBest: boolean;
  onGiven(): void;
}

function Move({ hint: { command, label, value, frequency }, isBest, onGiven }: MoveProps): ReactNode {
  return (
    <Act<BattleMagic> look={isBest ? "primary" : undefined} className="duel-hint" command={command} onGiven={onGiven}>
      <span>{label}</span>{" "}
      <span>
        <b>{shownValue(value)}</b> <small>value</small>
      </span>{" "}
      <span>
        <b>{Math.round(frequency * 100)}%</b> <small>played</small>
      </span>
    </Act>
  );
}

export function HintSheet({ side, onClose }: { readonly side: string; onClose(): void }): ReactNode {
  const { coach } = useTable<BattleMagic>();
  return (
    <Sheet title="Hint" onClose={onClose}>
      <Counsel ask={() => coach.hints(side)}>
        {({ basis, moves }) => (
          <>
            <p>{BASES[basis]} Tap a move to play it.</p>
            <Paged label="Moves" items={moves} pageSize={6}>
              {(hint) => <Move key={hint.label} hint={hint} isBest={hint === moves[0]} onGiven={onClose} />}
            </Paged>
            <p className="faint">{VALUE_MEANS} "Played" is how often the solution makes that move with your hand.</p>
          </>
        )}
      </Counsel>
    </Sheet>
  );
}
