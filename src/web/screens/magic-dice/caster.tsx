import { GraduationCap, Moon, Swords } from "lucide-react";
import type { ReactNode } from "react";
import { falteringOf, kindOf, schoolOf } from "../../../rules/magic-dice/helpers.ts";
import type { Caster, MagicDice } from "../../../rules/magic-dice/index.ts";
import { Act } from "../../board/act.tsx";
import { EditPencil } from "../../board/edit.tsx";
import { ForPlayers } from "../../board/only.tsx";
import { SpellPicker, useChosenSpell } from "../../board/pickers.tsx";
import { Panel } from "../../kit/panel.tsx";
import { Opens } from "../../kit/sheet.tsx";
import { Conditions } from "../../rulings/conditions.tsx";
import { TableTools } from "../../rulings/tools.tsx";
import { AddSpells } from "../../spells/add-spells.tsx";
import { useTable } from "../../table/context.ts";
import { CastCard } from "./cast.tsx";
import { BurnChoice, GmCheck } from "./concentration.tsx";
import { WentOff } from "./effect.tsx";
import { HeldSpells } from "./held.tsx";
import { Improvise } from "./improvise.tsx";
import { Pool } from "./pool.tsx";
import { Round, Turns } from "./rounds.tsx";
import { SchoolTraits } from "./school.tsx";
import { SchoolSheet } from "./school-sheet.tsx";

export const CASTER_FIELDS: readonly string[] = ["name", "level", "intelligence", "save", "spent", "spells"];
export const SET_ELSEWHERE: readonly string[] = ["school"];

export function CasterBoard({ caster, index }: { readonly caster: Caster; readonly index: number }): ReactNode {
  const { table, view } = useTable<MagicDice>();
  const { combat } = view;
  const school = schoolOf(caster, view);
  const [spell, choose] = useChosenSpell(caster);
  const spells = ["casters", index, "spells"];
  return (
    <div className="split">
      <div className="stack tight">
        <Pool caster={caster}>
          <EditPencil title={caster.name} path={["casters", index]} fields={CASTER_FIELDS} without={SET_ELSEWHERE} />
        </Pool>
        {combat && <Round caster={caster} />}
        <Conditions caster={caster} />
        <WentOff caster={caster} />
        {falteringOf(caster) ? <BurnChoice caster={caster} /> : <HeldSpells caster={caster} />}
      </div>
      <div className="stack">
        <SpellPicker spells={caster.spells} chosen={spell} onChoose={choose} detail={kindOf} />
        {spell && (
          <CastCard key={spell.name} caster={caster} spell={spell} path={[...spells, caster.spells.indexOf(spell)]} />
        )}
      </div>
      <div className="stack tight">
        <div className={combat ? "grid" : "row md-tools"}>
          <Improvise caster={caster} />
          {!combat && (
            <>
              <Act<MagicDice> command={{ type: "start-combat" }}>
                <Swords size={18} /> Start combat
              </Act>
              <Act<MagicDice> command={{ type: "rest", caster: caster.name }}>
                <Moon size={18} /> Rest
              </Act>
            </>
          )}
          {combat && <Turns caster={caster} />}
        </div>
        <div className="row md-tools">
          {table.options.concentration && <GmCheck caster={caster} />}
          {!combat && <Act<MagicDice> command={{ type: "rest-all" }}>Everyone rests</Act>}
          <AddSpells to={caster.name} path={spells} onAdded={choose} />
          <ForPlayers>
            <Opens sheet={(close) => <SchoolSheet caster={caster} onClose={close} />}>
              <GraduationCap size={18} /> School
            </Opens>
          </ForPlayers>
        </div>
        <TableTools caster={caster} />
        {school && (
          <Panel title={school.name}>
            <SchoolTraits school={school} />
          </Panel>
        )}
      </div>
    </div>
  );
}
