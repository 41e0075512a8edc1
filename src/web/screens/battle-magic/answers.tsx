import { Dices } from "lucide-react";
import type { ReactNode } from "react";
import { CARDS, costUpTo } from "../../../rules/battle-magic/helpers.ts";
import type { BattleMagic, StepOf } from "../../../rules/battle-magic/index.ts";
import { findNamed } from "../../../text/names.ts";
import { counted } from "../../../text/words.ts";
import { Act, Figures } from "../../board/act.tsx";
import { useOffers } from "../../board/moves.ts";
import { Button } from "../../kit/controls.tsx";
import { Panel } from "../../kit/panel.tsx";
import { useTable } from "../../table/context.ts";
import { firstOf, looseCards, type Picking, usePicking } from "./cards.tsx";
import { useGiven } from "./given.ts";
import type { Holder, Seated } from "./seat.ts";
import { Turn } from "./turn.tsx";
import { spellDetail } from "./wizard.tsx";

interface AskedProps extends Seated {
  readonly title: string;
  readonly note?: string;
  readonly picking?: Picking;
  readonly children: ReactNode;
}

function Asked({ side, title, note, picking, children }: AskedProps): ReactNode {
  return (
    <Turn side={side} picking={picking}>
      <Panel className="urgent" title={title} about={note}>
        {children}
      </Panel>
    </Turn>
  );
}

/** Not an `Act`, which would refuse it on the cover, where nobody has a seat until this is pressed. */
export function RollWinds({ side, onGiven }: { readonly side: string; onGiven?(): void }): ReactNode {
  const { table, settings, give } = useTable<BattleMagic>();
  const command = { type: "winds", side, ...(settings.realCards ? { apart: true } : {}) } as const;
  return (
    <Button look="primary" className="duel-main act" onClick={() => give(command, onGiven)}>
      <span className="what">
        <Dices size={20} /> Roll the winds, {table.options.windsDice}d{table.options.windsSides}
      </span>
      <Figures<BattleMagic> command={command} />
    </Button>
  );
}

export function Winds({ side }: Seated): ReactNode {
  return (
    <Asked side={side} title="The winds of magic" note="They say how many cards are dealt.">
      <RollWinds side={side.name} />
    </Asked>
  );
}

export function Draw({ side, count }: Seated & { readonly count: number }): ReactNode {
  return (
    <Asked side={side} title="Your share of the winds">
      <Act<BattleMagic> look="primary" className="duel-main" command={{ type: "draw", side: side.name }} odds>
        Draw {counted(count, "card")}
      </Act>
    </Asked>
  );
}

export function EndPhase({ side, look }: Seated & { readonly look?: "primary" }): ReactNode {
  return (
    <Act<BattleMagic> look={look} command={{ type: "stop", side: side.name }}>
      End the phase
    </Act>
  );
}

/** To be asked only when it matters, as it lists a move for every spell. */
export function useCanDispel(): () => boolean {
  const { table, seat } = useTable<BattleMagic>();
  const offers = useOffers<BattleMagic>();
  return () => offers("dispel").some((move) => !table.check(move, seat));
}

/** Once a side can cast no more, all that is left is the spells in play. */
export function NoCasting({ side, title }: Seated & { readonly title: string }): ReactNode {
  const canDispel = useCanDispel();
  return (
    <Panel className="urgent" title={title} about={canDispel() && "You can still try to dispel a spell in play."}>
      <EndPhase side={side} look="primary" />
    </Panel>
  );
}

export function MoreDispelling({ side }: Seated): ReactNode {
  return (
    <Turn side={side}>
      <NoCasting side={side} title="The casting is over" />
    </Turn>
  );
}

export function Rebound({ side, step }: Seated & { readonly step: StepOf<"rebound"> }): ReactNode {
  const note = `A spell of ${costUpTo(step.mostCost)}, free and with no counter.`;
  return (
    <Asked side={side} title={`${step.wizard} may cast back`} note={note}>
      {findNamed(side.wizards, step.wizard)?.spells.map((spell) => (
        <Act<BattleMagic>
          key={spell.name}
          look="primary"
          className="act"
          refused="hide"
          command={{ type: "rebound", side: side.name, spell: spell.name }}
        >
          {spell.name} <small className="faint">{spellDetail(spell)}</small>
        </Act>
      ))}
      <Act<BattleMagic> command={{ type: "forgo", side: side.name }}>Cast nothing</Act>
    </Asked>
  );
}

function keepingNote({ handSize, mostKept }: Holder): string {
  if (handSize === 0) return "There are none left to keep.";
  return handSize > mostKept
    ? "Tap those to keep. The rest go back to the deck."
    : "There is room for all that you hold.";
}

export function Keep({ side }: Seated): ReactNode {
  const { name, hand, handSize, mostKept } = side;
  const kept = useGiven(name, "keep")?.cards;
  const start = kept
    ? CARDS.flatMap((kind) => firstOf(hand, kind, kept.filter((card) => card === kind).length))
    : looseCards(hand).filter(() => handSize <= mostKept);
  const picking = usePicking({ many: CARDS, most: mostKept, start });
  const cards = picking.picked.map(({ kind }) => kind);
  const note = keepingNote(side);
  return (
    <Asked side={side} title={`Keep up to ${counted(mostKept, "card")}`} note={note} picking={picking}>
      <Act<BattleMagic>
        look={cards.length > 0 || handSize === 0 ? "primary" : undefined}
        className="duel-main"
        refused="explain"
        command={{ type: "keep", side: name, cards }}
      >
        Keep {cards.length > 0 ? counted(cards.length, "card") : "nothing"}
      </Act>
    </Asked>
  );
}

export function Escape({ side, wizard }: Seated & { readonly wizard: string }): ReactNode {
  return (
    <Asked side={side} title={`${wizard} is slain`} note="Only Escape can save them.">
      <Act<BattleMagic> look="primary" refused="explain" command={{ type: "escape", side: side.name }}>
        Play Escape
      </Act>
      <Act<BattleMagic> look="danger" command={{ type: "accept", side: side.name }}>
        Let {wizard} die
      </Act>
    </Asked>
  );
}
