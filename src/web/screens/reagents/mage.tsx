import { Skull } from "lucide-react";
import type { ReactNode } from "react";
import type { Path } from "../../../engine/data/refusal.ts";
import { dead, isAlive } from "../../../rules/reagents/helpers.ts";
import type { Mage, Reagents } from "../../../rules/reagents/index.ts";
import { counted } from "../../../text/words.ts";
import { EditPencil } from "../../board/edit.tsx";
import { SpellPicker, useChosenSpell } from "../../board/pickers.tsx";
import { Why } from "../../board/why.tsx";
import { Stats } from "../../kit/controls.tsx";
import { Fold } from "../../kit/fold.tsx";
import { Conditions } from "../../rulings/conditions.tsx";
import { TableTools } from "../../rulings/tools.tsx";
import { AddSpells } from "../../spells/add-spells.tsx";
import { useTable } from "../../table/context.ts";
import { Camp } from "./camp.tsx";
import { CastCard } from "./cast.tsx";
import { Colleges } from "./colleges.tsx";
import { MAGE_FIELDS, SPELL_FIELDS } from "./fields.ts";
import { Gear } from "./gear.tsx";
import { needsOf } from "./needs.tsx";
import { PartyCard, PartyGlance, Resurrect } from "./party.tsx";
import { Purse } from "./purse.tsx";
import { Turns } from "./turns.tsx";
import { FateChoice } from "./warp.tsx";

export function MageBoard({ mage }: { readonly mage: Mage }): ReactNode {
  const { view } = useTable<Reagents>();
  const path = ["casters", view.casters.indexOf(mage)];
  return (
    <div className="stack tight">
      <div className="row spread rg-profile">
        <Stats values={{ Intelligence: mage.intelligence, Fate: mage.fatePoints }} />
        <PartyGlance mage={mage} />
        <EditPencil title={mage.name} path={path} fields={MAGE_FIELDS} />
      </div>
      <Conditions caster={mage} />
      {view.place === "camp" ? (
        <>
          <FateChoice mage={mage} />
          {isAlive(mage) ? (
            <>
              <Camp mage={mage} />
              <Fold label="Cast a spell in camp">{() => <Casting mage={mage} path={path} />}</Fold>
            </>
          ) : (
            <Death mage={mage} />
          )}
          <TableTools caster={mage} />
          <Colleges />
        </>
      ) : (
        <Casting mage={mage} path={path} />
      )}
    </div>
  );
}

function Death({ mage }: { readonly mage: Mage }): ReactNode {
  const death = dead(mage);
  return (
    death && (
      <section className="card stack tight">
        <h2>
          <Skull size={18} /> {mage.destroyed ? "Destroyed" : "Dead"}
        </h2>
        <p>
          <Why refusal={death} />
        </p>
        {mage.crowns > 0 && <p className="faint">The purse holds {counted(mage.crowns, "crown")}.</p>}
        <Resurrect member={mage} />
      </section>
    )
  );
}

function Casting({ mage, path }: { readonly mage: Mage; readonly path: Path }): ReactNode {
  const isAway = useTable<Reagents>().view.place === "expedition";
  const [spell, choose] = useChosenSpell(mage, mage.begun);
  const spells = [...path, "spells"];
  const canChoose = isAlive(mage) && !mage.failedCheck;
  return (
    <div className="split rg-casting">
      <div className="stack tight">
        <Gear mage={mage} />
        {canChoose && (
          <SpellPicker spells={mage.spells} chosen={spell} onChoose={choose} detail={(one) => needsOf(mage, one)} />
        )}
      </div>
      <div className="stack">
        {isAway && <FateChoice mage={mage} />}
        <Death mage={mage} />
        {canChoose && spell && <CastCard mage={mage} spell={spell} path={[...spells, mage.spells.indexOf(spell)]} />}
        {isAway && <PartyCard className="rg-wide" />}
      </div>
      <div className="stack tight">
        <Turns mage={mage} />
        {isAway && isAlive(mage) && <Purse mage={mage} />}
        {isAway && <TableTools caster={mage} />}
        {!mage.destroyed && (
          <div className="grid">
            <AddSpells to={mage.name} path={spells} fields={SPELL_FIELDS} start={{ reagents: [""] }} onAdded={choose} />
          </div>
        )}
        {isAway && <Colleges />}
      </div>
    </div>
  );
}
