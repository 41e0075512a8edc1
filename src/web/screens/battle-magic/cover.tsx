import { Eye, EyeOff } from "lucide-react";
import type { MouseEvent, ReactNode } from "react";
import type { Seat } from "../../../engine/seat.ts";
import type { BattleMagic } from "../../../rules/battle-magic/game.ts";
import { spellsInPlay } from "../../../rules/battle-magic/sides.ts";
import { taskOf } from "../../../rules/battle-magic/steps.ts";
import { PlayComputer } from "../../duel/opponent-sheet.tsx";
import { Button } from "../../kit/controls.tsx";
import { useTable } from "../../table/context.ts";
import { RollWinds } from "./answers.tsx";
import { Backs } from "./cards.tsx";
import { Clash } from "./clash.tsx";
import { InPlay } from "./in-play.tsx";
import { facing, type Seated } from "./seat.ts";
import { Turn } from "./turn.tsx";

interface Passing {
  takeSeat(seat: Seat): void;
}

export function HandOver({ side, takeSeat }: Seated & Passing): ReactNode {
  const { view } = useTable<BattleMagic>();
  return (
    <Turn side={side}>
      <section className="card urgent stack tight">
        <h2>Over to {view.waitingFor}</h2>
        {"spell" in view.step ? <Clash /> : <p className="faint">It is for them to {taskOf(view)}.</p>}
        <Button look="primary" className="duel-main" onClick={() => takeSeat("spectator")}>
          <EyeOff size={20} /> Cover and pass
        </Button>
      </section>
    </Turn>
  );
}

/** The second half of a double tap on "Cover and pass" must not uncover the other hand. */
function ignoreSecondTap(event: MouseEvent): void {
  if (event.detail > 1) event.stopPropagation();
}

export function Cover({ takeSeat }: Passing): ReactNode {
  const { view, present } = useTable<BattleMagic>();
  const other = facing(view, view.waitingFor);
  const { name, handSize } = facing(view, other.name);
  const isWinds = view.step.type === "winds" && view.justSlain === null;
  return (
    <div className="columns" onClickCapture={ignoreSecondTap}>
      <section className="card urgent stack duel-cover">
        <Backs count={handSize || 3} isLarge />
        <div role="status">
          <h2>{name}, take the device</h2>
          <p>It is for you to {taskOf(view)}.</p>
        </div>
        {isWinds ? (
          <RollWinds side={name} onGiven={() => takeSeat({ plays: [name] })} />
        ) : (
          <Button look="primary" className="duel-main" onClick={() => takeSeat({ plays: [name] })}>
            <Eye size={20} /> Show {name}'s hand
          </Button>
        )}
      </section>
      <div className="stack">
        {(isWinds || present.length === 0) && <PlayComputer />}
        <Clash className="card" />
        <InPlay />
        {(other.handSize > 0 || spellsInPlay(other).length > 0) && (
          <Button onClick={() => takeSeat({ plays: [other.name] })}>Take it out of turn, as {other.name}</Button>
        )}
      </div>
    </div>
  );
}
