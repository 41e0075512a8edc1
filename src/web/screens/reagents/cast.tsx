import type { ReactNode } from "react";
import type { Path } from "../../../engine/refusal.ts";
import { castOf } from "../../../rules/reagents/casting.ts";
import { CHECK_SIDES, rollNeeded } from "../../../rules/reagents/checks.ts";
import type { Command } from "../../../rules/reagents/commands.ts";
import type { Reagents } from "../../../rules/reagents/game.ts";
import type { Mage } from "../../../rules/reagents/mage.ts";
import { missingFor } from "../../../rules/reagents/pouch.ts";
import type { Spell } from "../../../rules/reagents/spell.ts";
import { turnUsed } from "../../../rules/reagents/turns.ts";
import { listed } from "../../../text/words.ts";
import { EditPencil } from "../../forms/edit.tsx";
import { Act, Assumes } from "../../kit/act.tsx";
import { Advised } from "../../kit/advised.tsx";
import { Die } from "../../kit/die.tsx";
import { Why } from "../../kit/why.tsx";
import { useTable } from "../../table/context.ts";
import { Recipe } from "./needs.tsx";
import { NextTurn } from "./turns.tsx";
import { WarpFaces } from "./warp.tsx";

export const SPELL_FIELDS: readonly string[] = ["name", "reagents", "ignoresControlZones", "description"];

interface SpellProps {
  readonly mage: Mage;
  readonly spell: Spell;
}

function Attempt({ mage, spell }: SpellProps): ReactNode {
  const { table } = useTable<Reagents>();
  const cast = castOf(mage, spell);
  const begin: Command = { type: "begin", caster: mage.name, spell: spell.name };
  const isSlow = !table.check(begin);
  const command = isSlow ? begin : cast;
  const refusal = table.check(cast);
  const why = refusal && (
    <p className="faint">
      <Why refusal={refusal} />
    </p>
  );
  if (refusal && !isSlow) {
    return (
      <>
        {turnUsed(mage) && <NextTurn look="primary" />}
        {why}
      </>
    );
  }
  return (
    <>
      <Act<Reagents>
        look={cast.warp ? "danger" : "primary"}
        command={command}
        odds={cast.warp ? { cast: "cast", killed: "!death" } : { cast: "cast" }}
      >
        <Die sides={CHECK_SIDES} face={rollNeeded(mage, table.options)} size={30} />
        <span className="rg-verb">
          {isSlow ? "Begin casting" : cast.warp ? "Risk the Warp" : "Cast"}{" "}
          <small>{isSlow ? "roll next turn" : `on ${rollNeeded(mage, table.options)} or under`}</small>
        </span>
      </Act>
      {why}
      {cast.warp && <Advised<Reagents> about={cast} />}
      {cast.warp && (
        <>
          <p>No {listed(missingFor(mage.reagents, spell), "or")} to hand. A failed Warp check rolls the Warp die:</p>
          <WarpFaces mage={mage} />
        </>
      )}
      <Assumes<Reagents> command={command} />
    </>
  );
}

export function CastCard({ mage, spell, path }: SpellProps & { readonly path: Path }): ReactNode {
  const { begun, losesReagents } = mage;
  return (
    <section className="card stack tight">
      <div className="row spread">
        <div>
          <h2>{spell.name}</h2>
          <p className="faint">
            <Recipe spell={spell} />
            {spell.ignoresControlZones && " · works in a control zone"}
            {losesReagents && " · lost on a failure"}
          </p>
        </div>
        <EditPencil title={spell.name} path={path} fields={SPELL_FIELDS} />
      </div>
      <Attempt mage={mage} spell={spell} />
      {begun && begun !== spell.name && !turnUsed(mage) && <p className="bad">Any other action abandons {begun}.</p>}
      {spell.description && <p className="rg-effect">{spell.description}</p>}
    </section>
  );
}
