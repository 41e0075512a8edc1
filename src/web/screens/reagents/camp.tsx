import { Footprints, Minus, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { isRefusal } from "../../../engine/refusal.ts";
import { held } from "../../../engine/stock.ts";
import { collegeOf } from "../../../rules/reagents/colleges.ts";
import type { Reagents } from "../../../rules/reagents/game.ts";
import type { Mage } from "../../../rules/reagents/mage.ts";
import type { College } from "../../../rules/reagents/spell.ts";
import { findNamed, sameName } from "../../../text/names.ts";
import { counted } from "../../../text/words.ts";
import { Act } from "../../kit/act.tsx";
import { Fold } from "../../kit/fold.tsx";
import { Why } from "../../kit/why.tsx";
import { useTable } from "../../table/context.ts";
import { Bag, Campsite, Token } from "./drawings.tsx";
import { Recipe } from "./needs.tsx";
import { Purse } from "./purse.tsx";
import { Training } from "./training.tsx";

export function CampBanner(): ReactNode {
  return (
    <div className="row spread rg-banner">
      <Campsite />
      <h2>In camp</h2>
      <Act<Reagents> look="primary" className="fixed" command={{ type: "set-out" }}>
        <Footprints size={18} /> Set out
      </Act>
    </div>
  );
}

interface ShopProps {
  readonly mage: Mage;
  readonly college?: College;
}

function Market({ mage, college }: ShopProps): ReactNode {
  const sold = college?.reagents ?? [];
  const unsold = mage.reagents.filter(({ name }) => !findNamed(sold, name));
  const goods = [...sold, ...unsold.map(({ name }) => ({ name, price: null }))];
  return (
    <section className="card stack tight">
      <div className="row spread rg-market">
        <Bag mage={mage} />
        <h2>Reagents</h2>
        <Purse mage={mage} />
      </div>
      {goods.map(({ name: reagent, price }) => {
        const count = held(mage.reagents, reagent);
        const uses = mage.spells.filter(({ reagents }) => reagents.some((one) => sameName(one, reagent)));
        const deal = { caster: mage.name, reagent };
        return (
          <div key={reagent} className="stepper">
            <span className="rg-verb">
              <b>
                <Token reagent={reagent} isLacking={count === 0} /> {reagent}
              </b>
              <small>
                {price === null ? "Not sold" : counted(price, "crown")}
                {uses.length > 0 &&
                  ` · ${uses.length > 2 ? counted(uses.length, "spell") : uses.map(({ name }) => name).join(", ")}`}
              </small>
            </span>
            <Act<Reagents> aria-label={`Discard ${reagent}`} command={{ type: "discard", ...deal }}>
              <Minus size={18} />
            </Act>
            <output aria-label={`${reagent} held`}>{count}</output>
            <Act<Reagents> aria-label={`Buy ${reagent}`} command={{ type: "buy", ...deal }}>
              <Plus size={18} />
            </Act>
          </div>
        );
      })}
    </section>
  );
}

const MOST_UNFOLDED = 8;

function Lessons({ mage, college }: Required<ShopProps>): ReactNode {
  const unknown = college.spells.filter(({ name }) => !findNamed(mage.spells, name));
  const rows = (spells: College["spells"]) =>
    spells.map((spell) => (
      <div key={spell.name} className="row spread rg-lesson">
        <div>
          <h3>{spell.name}</h3>
          <p className="faint">
            <Recipe spell={spell} />
          </p>
          <p className="rg-effect">{spell.description}</p>
        </div>
        <Act<Reagents> className="fixed" command={{ type: "learn", caster: mage.name, spell: spell.name }}>
          <span className="rg-verb">
            Learn <span className="unseen">{spell.name}</span> <small>{counted(spell.price, "crown")}</small>
          </span>
        </Act>
      </div>
    ));
  return (
    <section className="card stack tight">
      <div className="row spread">
        <h2>{college.name}</h2>
        <span className="tag fixed">{mage.hasLearned ? "Spell learned" : "One new spell"}</span>
      </div>
      {rows(unknown.slice(0, MOST_UNFOLDED))}
      {unknown.length > MOST_UNFOLDED && (
        <Fold label={`${unknown.length - MOST_UNFOLDED} more`}>{() => rows(unknown.slice(MOST_UNFOLDED))}</Fold>
      )}
      {unknown.length === 0 && <p className="faint">There is nothing left to learn here.</p>}
    </section>
  );
}

export function Camp({ mage }: { readonly mage: Mage }): ReactNode {
  const college = collegeOf(useTable<Reagents>().view, mage);
  return (
    <div className="split">
      <Market mage={mage} college={isRefusal(college) ? undefined : college} />
      {isRefusal(college) ? (
        <p className="card">
          <Why refusal={college} />
        </p>
      ) : (
        <Lessons mage={mage} college={college} />
      )}
      <Training mage={mage} />
    </div>
  );
}
