import { EyeOff } from "lucide-react";
import type { ReactNode } from "react";
import type { BattleMagic } from "../../../rules/battle-magic/index.ts";
import { possessive } from "../../../text/words.ts";
import { Button } from "../../kit/controls.tsx";
import { useTable } from "../../table/context.ts";
import { HandCards, type Picking } from "./cards.tsx";
import { InPlay } from "./in-play.tsx";
import { facing, type Seated } from "./seat.ts";

interface TurnProps extends Seated {
  readonly picking?: Picking;
  /** What else there is to choose from, under the hand. */
  readonly choices?: ReactNode;
  readonly children: ReactNode;
}

/** What the holder of the device sees: their hand, their decision, and what lies on the table. */
export function Turn({ side, picking, choices, children }: TurnProps): ReactNode {
  const { view, takeSeat } = useTable<BattleMagic>();
  const other = facing(view, side.name);
  const title = `${possessive(side.name)} hand`;
  return (
    <div className="split">
      <div className="stack tight">
        <div className="row spread duel-holder">
          <h2 className="clipped">{title}</h2>
          <p className="faint">
            <span className="clipped">{other.name}</span> holds {other.handSize}
          </p>
          {takeSeat && (
            <Button look="quiet" aria-label="Hide the hand" onClick={() => takeSeat("spectator")}>
              <EyeOff size={20} />
            </Button>
          )}
        </div>
        <HandCards label={title} hand={side.hand} picking={picking} />
        {choices}
      </div>
      <div className="stack tight">{children}</div>
      <InPlay />
    </div>
  );
}
