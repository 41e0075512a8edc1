import { Eye, EyeOff } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { moveInWords } from "../../../analysis/duel/wording.ts";
import type { Game } from "../../../engine/contract/rule-set.ts";
import type { Seat } from "../../../engine/contract/seat.ts";
import { spellsInPlay, taskOf, withoutHands } from "../../../rules/battle-magic/helpers.ts";
import type { BattleMagic } from "../../../rules/battle-magic/index.ts";
import { possessive } from "../../../text/words.ts";
import { ClearOfLastTap } from "../../kit/clear-of-last-tap.tsx";
import { Button } from "../../kit/controls.tsx";
import { Panel } from "../../kit/panel.tsx";
import { PlayComputer } from "../../opponent/opponent-sheet.tsx";
import { type AtTable, TableContext, useTable } from "../../table/context.ts";
import { type ReadOnlyTable, readOnly } from "../../table/read-only.ts";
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

function RollingAcross(): ReactNode {
  const { view } = useTable<BattleMagic>();
  return (
    <section className="card stack duel-cover">
      <h2>The hands are covered for {possessive(facing(view, view.waitingFor).name)} roll</h2>
    </section>
  );
}

/** The table as an onlooker can weigh it: with the cards that are held counted as still in the deck. */
function asOnlooker({ rules, state, options }: ReadOnlyTable<BattleMagic>): ReadOnlyTable<BattleMagic> {
  return readOnly({ rules, state: withoutHands(state), options });
}

function Offer({ takeSeat }: Passing): ReactNode {
  const { view, reached } = useTable<BattleMagic>();
  const [{ name, handSize }, other] = [awaited(view), facing(view, view.waitingFor)];
  const isWinds = view.step.type === "winds" && view.justSlain === null;
  return (
    <div className="columns">
      <section className="card urgent stack duel-cover">
        <Backs count={handSize || 3} isLarge />
        <div role="status">
          <h2>{name}, take the device</h2>
          <p>It is for you to {taskOf(view)}.</p>
        </div>
        <ClearOfLastTap>
          {isWinds ? (
            <RollWinds side={name} onGiven={() => takeSeat({ plays: [name] })} />
          ) : (
            <Button look="primary" className="duel-main" onClick={() => takeSeat({ plays: [name] })}>
              <Eye size={20} /> Show {possessive(name)} hand
            </Button>
          )}
        </ClearOfLastTap>
      </section>
      <div className="stack">
        {(isWinds || reached === 0) && <PlayComputer />}
        <Clash className="card" />
        <InPlay />
        {(other.handSize > 0 || spellsInPlay(other).length > 0) && (
          <ClearOfLastTap>
            <Button onClick={() => takeSeat({ plays: [other.name] })}>
              Show {possessive(other.name)} hand, out of turn
            </Button>
          </ClearOfLastTap>
        )}
      </div>
    </div>
  );
}

/** Both sides look at it, so all of it, odds included, is drawn from a table that holds no hand. */
export function Cover({ takeSeat, isRolling }: Passing & { readonly isRolling: boolean }): ReactNode {
  const at = useTable<BattleMagic>();
  const table = useMemo(() => asOnlooker(at.table), [at.table]);
  if (isRolling) return <RollingAcross />;
  return (
    <TableContext value={{ ...at, table } as unknown as AtTable<Game>}>
      <Offer takeSeat={takeSeat} />
    </TableContext>
  );
}
