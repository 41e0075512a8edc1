import { Trash2 } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { cached } from "../../../analysis/cached.ts";
import { oncePerList } from "../../../kit/long-lists.ts";
import { held } from "../../../kit/stock.ts";
import { carried, carryLimit } from "../../../rules/reagents/helpers.ts";
import type { College, Mage, Reagents } from "../../../rules/reagents/index.ts";
import { eachNameOnce, type Named, nameKey } from "../../../text/names.ts";
import { counted, joined } from "../../../text/words.ts";
import { Act } from "../../board/act.tsx";
import { ForPlayers } from "../../board/only.tsx";
import { WhyNot } from "../../board/why.tsx";
import { Paged } from "../../kit/paged.tsx";
import { Opens, Sheet } from "../../kit/sheet.tsx";
import { useTable } from "../../table/context.ts";
import { Amounts } from "./amounts.tsx";
import { Bag, Token } from "./drawings.tsx";
import { Unsold } from "./prices.tsx";
import { Purse } from "./purse.tsx";

const MOST_USES_NAMED = 2;
const NO_REFUND = "Discarding gives no crowns back. Undo takes back a purchase.";

/** By the key of a reagent's name, the spells that need it. */
const usesOf = oncePerList((spells: Mage["spells"]) => {
  const uses = new Map<string, Named[]>();
  for (const spell of spells)
    for (const key of new Set(spell.reagents.map(nameKey))) cached(uses, key, () => []).push(spell);
  return uses;
});

interface StallProps {
  readonly mage: Mage;
  readonly reagent: string;
  /** Absent for a reagent that the mage holds or needs, and the college does not sell. */
  readonly price?: number;
}

function TradeSheet({ mage, reagent, price, onClose }: StallProps & { onClose(): void }): ReactNode {
  const { table } = useTable<Reagents>();
  const deal = (type: "buy" | "discard") => (count: number) => ({ type, caster: mage.name, reagent, count });
  const count = held(mage.reagents, reagent);
  const room = price === undefined ? 0 : carryLimit(mage) - carried(mage.reagents);
  return (
    <Sheet title={reagent} onClose={onClose}>
      <p>
        {price === undefined
          ? "It is not sold here."
          : `${counted(price, "crown")} each, and ${mage.name} has ${mage.crowns}.`}
      </p>
      <ForPlayers>
        <Amounts verb="Buy" most={room} commandFor={deal("buy")} onGiven={onClose} />
        {price !== undefined && <WhyNot refusal={table.check(deal("buy")(1))} />}
        <Amounts verb="Discard" most={count} commandFor={deal("discard")} onGiven={onClose} />
        {count > 0 && <p className="faint">{NO_REFUND}</p>}
      </ForPlayers>
    </Sheet>
  );
}

function Stall(stall: StallProps): ReactNode {
  const { mage, reagent, price } = stall;
  const count = held(mage.reagents, reagent);
  const uses = usesOf(mage.spells).get(nameKey(reagent)) ?? [];
  const usedIn = uses.length > MOST_USES_NAMED ? counted(uses.length, "spell") : joined(uses.map(({ name }) => name));
  const deal = { caster: mage.name, reagent };
  return (
    <div className="row spread rg-steps">
      <span className="lines">
        <b>
          <Token reagent={reagent} isLacking={count === 0} /> {reagent}
        </b>
        <small>{joined([price === undefined ? "Not sold" : counted(price, "crown"), usedIn], " · ")}</small>
      </span>
      {count > 0 && (
        <Act<Reagents> look="quiet" aria-label={`Discard ${reagent}`} command={{ type: "discard", ...deal }}>
          <Trash2 size={18} />
        </Act>
      )}
      <Opens
        aria-label={`${count} × ${reagent}: trade several`}
        sheet={(close) => <TradeSheet {...stall} onClose={close} />}
      >
        {count}
      </Opens>
      <Act<Reagents> className="fixed" aria-label={`Buy ${reagent}`} command={{ type: "buy", ...deal }}>
        Buy
      </Act>
    </div>
  );
}

export function Market({ mage, college }: { readonly mage: Mage; readonly college?: College }): ReactNode {
  const { reagents, spells } = mage;
  const wares = useMemo(() => {
    const needed = spells.flatMap((spell) => spell.reagents.map((name) => ({ name })));
    return eachNameOnce<Pick<StallProps, "price"> & Named>([...(college?.reagents ?? []), ...needed, ...reagents]);
  }, [college, reagents, spells]);
  return (
    <section className="card stack tight">
      <div className="row spread rg-market">
        <Bag mage={mage} />
        <h2>Reagents</h2>
        <Purse mage={mage} />
      </div>
      <Paged label="Reagents" items={wares}>
        {({ name, price }) => <Stall key={name} mage={mage} reagent={name} price={price} />}
      </Paged>
      <ForPlayers>
        <p className="faint">{NO_REFUND}</p>
      </ForPlayers>
      {college && <Unsold college={college} known={spells} />}
    </section>
  );
}
