import { Eye, EyeOff } from "lucide-react";
import type { MouseEvent, ReactNode } from "react";
import { moveInWords } from "../../../analysis/duel/wording.ts";
import type { Seat } from "../../../engine/seat.ts";
import type { BattleMagic } from "../../../rules/battle-magic/game.ts";
import { spellsInPlay } from "../../../rules/battle-magic/sides.ts";
import { taskOf } from "../../../rules/battle-magic/steps.ts";
import { PlayComputer } from "../../duel/opponent-sheet.tsx";
import { Button } from "../../kit/controls.tsx";
import { Panel } from "../../kit/panel.tsx";
import { useTable } from "../../table/context.ts";
import { RollWinds } from "./answers.tsx";
import { Backs } from "./cards.tsx";
import { Clash } from "./clash.tsx";
import { InPlay } from "./in-play.tsx";
import { awaited, facing, type Seated } from "./seat.ts";
import { Turn } from "./turn.tsx";

interface Passing {
  takeSeat(seat: Seat): void;
}

/** Everyone can see that a hand is empty. So when that leaves its side one move, the device need not be passed for it. */
function EmptyHanded(): ReactNode {
  const { table, view, give } = useTable<BattleMagic>();
  const { name, handSize } = awaited(view);
  if (handSize > 0) return null;
  const [only, another] = table.legal({ plays: [name] }).filter(({ type }) => type !== "end-spell");
  if (!only || another || only.type === "winds" || only.type === "draw") return null;
  return (
    <Button onClick={() => give(only)}>
      <span className="lines">
        {moveInWords(only)} <small>for {name}, whose hand is empty</small>
      </span>
    </Button>
  );
}

export function HandOver({ side, takeSeat }: Seated & Passing): ReactNode {
  const { view } = useTable<BattleMagic>();
  const isClash = "spell" in view.step;
  return (
    <Turn side={side}>
      <Panel
        className="urgent"
        title={`Over to ${view.waitingFor}`}
        about={!isClash && `It is for them to ${taskOf(view)}.`}
      >
        <Clash />
        <Button look="primary" className="duel-main" onClick={() => takeSeat("spectator")}>
          <EyeOff size={20} /> Cover and pass
        </Button>
        <EmptyHanded />
      </Panel>
    </Turn>
  );
}

/** The second half of a double tap on "Cover and pass" must not uncover the other hand. */
function ignoreSecondTap(event: MouseEvent): void {
  if (event.detail > 1) event.stopPropagation();
}

export function Cover({ takeSeat }: Passing): ReactNode {
  const { view, present } = useTable<BattleMagic>();
  const [{ name, handSize }, other] = [awaited(view), facing(view, view.waitingFor)];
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
          <Button onClick={() => takeSeat({ plays: [other.name] })}>Show {other.name}'s hand, out of turn</Button>
        )}
      </div>
    </div>
  );
}
