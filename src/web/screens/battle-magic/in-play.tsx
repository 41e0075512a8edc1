import { Dices } from "lucide-react";
import type { ReactNode } from "react";
import { countCards } from "../../../chance/cards.ts";
import { cardList, DURATION_NAMES, namesOf, spellsInPlay } from "../../../rules/battle-magic/helpers.ts";
import type { BattleMagic, Held } from "../../../rules/battle-magic/index.ts";
import { possessive } from "../../../text/words.ts";
import { Act } from "../../board/act.tsx";
import { ClauseLink } from "../../board/why.tsx";
import { Opens, Sheet } from "../../kit/sheet.tsx";
import { useTable } from "../../table/context.ts";
import { firstOf, HandCards, usePicking } from "./cards.tsx";
import { Needs, useDispeller, WizardChoice } from "./clash.tsx";
import { useGiven } from "./given.ts";
import { RulingRow, useRuling } from "./ruling.tsx";
import { holderOf, type Seated } from "./seat.ts";

interface SpellProps extends Seated {
  readonly held: Held;
}

function DispelSheet({ side, held, onClose }: SpellProps & { onClose(): void }): ReactNode {
  const { view } = useTable<BattleMagic>();
  const given = useGiven(side.name, "dispel");
  const start = [...firstOf(side.hand, "dispel"), ...firstOf(side.hand, "power", given?.boost ?? 0)];
  const picking = usePicking({ many: ["power"], one: ["dispel"], start });
  const [dispeller, choose] = useDispeller(side, given?.dispeller);
  const ruling = useRuling(side.name);
  const boost = picking.power;
  const roll = (
    <Act<BattleMagic>
      look="primary"
      command={{
        type: "dispel",
        side: side.name,
        ...namesOf(held),
        boost,
        ...(dispeller && { dispeller: dispeller.name }),
        ...ruling,
      }}
      odds
      onGiven={onClose}
    >
      <Dices size={20} /> Play Dispel{boost > 0 && ` + ${boost} Power`}
    </Act>
  );
  return (
    <Sheet title={`Dispel ${held.spell.name}`} footer={roll} onClose={onClose}>
      <p className="faint">
        {side.hand.power > 0 && "Tap Power cards to boost. "}
        {view.step.type === "cast" ? "This try ends your casting." : "Each spell gets one try."}{" "}
        <ClauseLink clause="BM12" />
      </p>
      <HandCards label="Cards to play" hand={side.hand} picking={picking} />
      <WizardChoice label="Who dispels" wizards={side.wizards} chosen={dispeller} onChoose={choose} />
      <Needs contest={{ caster: held.caster, side, dispeller, boost, reinforcement: 0, ...ruling }} />
      <RulingRow side={side.name} />
    </Sheet>
  );
}

function Remedy({ side, held, isOwn }: SpellProps & { readonly isOwn: boolean }): ReactNode {
  const { table } = useTable<BattleMagic>();
  const command = { type: isOwn ? "end-spell" : "dispel", side: side.name, ...namesOf(held) } as const;
  const word = isOwn ? "End" : "Dispel";
  const button = {
    className: "fixed",
    "aria-label": `${word} ${possessive(held.caster.name)} ${held.spell.name}`,
    children: word,
  };
  if (isOwn || table.check(command)) return <Act<BattleMagic> {...button} command={command} />;
  return <Opens {...button} sheet={(close) => <DispelSheet side={side} held={held} onClose={close} />} />;
}

export function InPlay(): ReactNode {
  const { view } = useTable<BattleMagic>();
  const holder = holderOf(view);
  const spells = view.sides.flatMap((owner) => spellsInPlay(owner).map((held) => ({ owner, held })));
  return (
    <section className="stack tight">
      <h2 className="eyebrow">In play</h2>
      {spells.length === 0 && <p className="faint">No spell is in play.</p>}
      {spells.map(({ owner, held }) => (
        <div key={JSON.stringify(namesOf(held))} className="card row spread lasting">
          <div>
            <h3>{held.spell.name}</h3>
            <p className="faint">
              {held.caster.name} of {owner.name} · {DURATION_NAMES[held.spell.duration]}
              <span className="prose duel-line">{held.spell.description}</span>
            </p>
          </div>
          {holder && <Remedy side={holder} held={held} isOwn={owner === holder} />}
        </div>
      ))}
      {countCards(view.played) > 0 && <p className="faint">Played this phase: {cardList(view.played)}.</p>}
    </section>
  );
}
