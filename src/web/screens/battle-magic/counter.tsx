import { ScrollText } from "lucide-react";
import type { ReactNode } from "react";
import {
  asQuestion,
  beingCast,
  CARD_NAMES,
  COUNTERS,
  isRolled,
  priceOf,
  readersOf,
} from "../../../rules/battle-magic/helpers.ts";
import type { BattleMagic, Command, CounterCard, StepOf } from "../../../rules/battle-magic/index.ts";
import { Act, Assumes } from "../../board/act.tsx";
import { Advised } from "../../board/advised.tsx";
import { ToLab } from "../../board/to-lab.tsx";
import { ClauseLink, Why } from "../../board/why.tsx";
import { Panel } from "../../kit/panel.tsx";
import { useTable } from "../../table/context.ts";
import { firstOf, Laid, usePicking } from "./cards.tsx";
import { Needs, useDispeller, WizardChoice } from "./clash.tsx";
import { useGiven } from "./given.ts";
import { RulingRow, useRuling } from "./ruling.tsx";
import type { Seated } from "./seat.ts";
import { Turn } from "./turn.tsx";

const EFFECTS: Readonly<Partial<Record<CounterCard, string>>> = {
  rebound: "if it succeeds, its wizard may cast a spell back.",
  "destroy-spell": "if it succeeds, the caster may lose the spell for good.",
  "mental-duel": "if it succeeds, the wizards duel, and the loser takes a Wound.",
  "drain-magic": "it needs no roll, and ends the phase and every spell in play.",
};

export function Effect({ card }: { readonly card: CounterCard }): ReactNode {
  return (
    EFFECTS[card] && (
      <p className="faint">
        {CARD_NAMES[card]}: {EFFECTS[card]} <ClauseLink clause="BM11" />
      </p>
    )
  );
}

/** BM16: a button for each wizard who can read one. */
function Scrolls({ side }: Seated): ReactNode {
  return readersOf(side).map(({ name, scrolls }) => (
    <Act<BattleMagic> key={name} command={{ type: "read-scroll", side: side.name, dispeller: name }}>
      <ScrollText size={18} />
      <span className="lines">
        Read a scroll{" "}
        <small>
          {name} has {scrolls}
        </small>
      </span>
    </Act>
  ));
}

export function Counter({ side, step }: Seated & { readonly step: StepOf<"counter"> }): ReactNode {
  const { table, view } = useTable<BattleMagic>();
  const playable = COUNTERS.filter((card) => !table.check({ type: "counter", side: side.name, card }));
  const given = useGiven(side.name, "counter");
  const picking = usePicking({
    many: playable.length > 0 ? ["power"] : [],
    one: COUNTERS,
    alone: "drain-magic",
    start: [...firstOf(side.hand, given?.card ?? playable[0]), ...firstOf(side.hand, "power", given?.boost ?? 0)],
  });
  const [dispeller, choose] = useDispeller(side, given?.dispeller);
  const card = COUNTERS.find((one) => picking.picked.some(({ kind }) => kind === one)) ?? "dispel";
  const boost = picking.power;
  const ruling = useRuling(side.name);
  const by = dispeller && { dispeller: dispeller.name };
  const counter: Command = { type: "counter", side: side.name, card, ...by, ...(isRolled(card) && ruling) };
  const command: Command = { ...counter, boost };
  const refusal = table.check(command);
  const { caster, spell } = beingCast(view, step);
  const choices = playable.length > 0 && (
    <WizardChoice label="Who counters" wizards={side.wizards} chosen={dispeller} onChoose={choose} />
  );
  return (
    <Turn side={side} picking={picking} choices={choices}>
      <Panel
        className="urgent"
        title={`Counter ${spell.name}?`}
        about={`Cast by ${caster.name}${spell.description ? `: ${spell.description}` : "."}`}
        corner={<Laid cards={priceOf(spell.cost, step.totalPower)} />}
      >
        {refusal ? (
          <p>{COUNTERS.some((one) => side.hand[one] > 0) ? <Why refusal={refusal} /> : "You hold no counter card."}</p>
        ) : (
          <>
            {isRolled(card) && <Needs contest={{ caster, side, dispeller, boost, reinforcement: 0, ...ruling }} />}
            <Act<BattleMagic> look="primary" className="duel-roll" command={command} odds>
              Play {CARD_NAMES[card]}
              {boost > 0 && ` + ${boost} Power`}
            </Act>
          </>
        )}
        <div className="grid duel-pair duel-answers">
          <Scrolls side={side} />
          <Act<BattleMagic>
            look={playable.length > 0 ? undefined : "primary"}
            command={{ type: "allow", side: side.name }}
          >
            Let it through
          </Act>
        </div>
        {!refusal && isRolled(card) && <RulingRow side={side.name} />}
        {/* BM15: always as a Dispel, so that the link says nothing of the hand. */}
        <ToLab<BattleMagic>
          about={{ type: "counter", side: side.name, card: "dispel", ...by, ...ruling }}
          asQuestion={asQuestion}
        >
          <Advised<BattleMagic> about={counter} />
        </ToLab>
        {!refusal && side.hand.power > 0 && isRolled(card) && <p className="faint">Tap Power cards to boost.</p>}
        {!refusal && <Effect card={card} />}
        <Assumes<BattleMagic> command={command} />
      </Panel>
    </Turn>
  );
}
