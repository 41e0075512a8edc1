import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { armourPenalty } from "../../../rules/wfrp2/casting.ts";
import type { Wfrp2 } from "../../../rules/wfrp2/game.ts";
import { TALENT_NAMES, timeName } from "../../../rules/wfrp2/panels.ts";
import type { Caster } from "../../../rules/wfrp2/state.ts";
import { TEST_NAMES } from "../../../rules/wfrp2/tests.ts";
import { Add, EditPencil } from "../../forms/edit.tsx";
import { Act } from "../../kit/act.tsx";
import { Stats } from "../../kit/controls.tsx";
import { SpellPicker, useChosen } from "../../kit/pickers.tsx";
import { GiveSpells } from "../../spells/give-spells.tsx";
import { CastCard } from "./cast.tsx";
import { Ingredients } from "./ingredients.tsx";
import { Rounds } from "./rounds.tsx";

export const CASTER_FIELDS: readonly string[] = [
  "name",
  "magic",
  "willPower",
  "channelling",
  "fortunePoints",
  "insanityPoints",
  "tradition",
  "armour",
  "shield",
  "talents",
  "spells",
  "ingredients",
];

function FortuneChoice({ caster: { name: caster, failedTest } }: { readonly caster: Caster }): ReactNode {
  if (!failedTest) return null;
  return (
    <section className="card urgent stack tight">
      <h2>The {TEST_NAMES[failedTest]} test failed</h2>
      <Act<Wfrp2> look="primary" command={{ type: "spend-fortune", caster }} odds={{ passed: "to pass" }}>
        Spend Fortune to re-roll
      </Act>
      <Act<Wfrp2> command={{ type: "accept", caster }}>Accept the failure</Act>
    </section>
  );
}

export function CasterBoard({ caster, index }: { readonly caster: Caster; readonly index: number }): ReactNode {
  const [spell, choose] = useChosen(caster.spells, caster.casting?.spell);
  const penalty = armourPenalty(caster);
  const spells = ["casters", index, "spells"];
  const traits = [
    ...(caster.tradition === "divine" ? ["Divine"] : []),
    ...caster.talents.map((talent) => TALENT_NAMES[talent]),
  ];
  return (
    <>
      <div className="row spread">
        <Stats
          values={{
            Magic: caster.magic,
            "Will Power": caster.willPower,
            Fortune: caster.fortunePoints,
            Insanity: caster.insanityPoints,
            Armour: penalty > 0 ? -penalty : null,
          }}
        />
        <EditPencil title={caster.name} path={["casters", index]} fields={CASTER_FIELDS} />
      </div>
      {traits.length > 0 && <p className="faint">{traits.join(" · ")}</p>}
      <div className="split">
        <SpellPicker
          spells={caster.spells}
          chosen={spell}
          onChoose={choose}
          detail={({ castingNumber, castingTime }) => `CN ${castingNumber} · ${timeName(castingTime)}`}
        />
        {caster.failedTest ? (
          <FortuneChoice caster={caster} />
        ) : (
          spell && (
            <CastCard key={spell.name} caster={caster} spell={spell} path={[...spells, caster.spells.indexOf(spell)]} />
          )
        )}
        <div className="stack tight">
          <Rounds caster={caster} />
          <Ingredients caster={caster} />
          <div className="grid">
            <Add title="New spell" path={spells} onAdded={choose}>
              <Plus size={18} /> New spell
            </Add>
            <GiveSpells to={caster.name} onGiven={choose} />
          </div>
        </div>
      </div>
    </>
  );
}
