import type { ReactNode } from "react";
import { armourPenalty, TALENT_NAMES, TEST_NAMES, timeName } from "../../../rules/wfrp2/helpers.ts";
import type { Caster, Wfrp2 } from "../../../rules/wfrp2/index.ts";
import { counted } from "../../../text/words.ts";
import { Act } from "../../board/act.tsx";
import { EditPencil } from "../../board/edit.tsx";
import { SpellPicker, useChosenSpell } from "../../board/pickers.tsx";
import { Stats } from "../../kit/controls.tsx";
import { Panel } from "../../kit/panel.tsx";
import { Conditions } from "../../rulings/conditions.tsx";
import { TableTools } from "../../rulings/tools.tsx";
import { AddSpells } from "../../spells/add-spells.tsx";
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

function FortuneChoice({
  caster: { name: caster, failedTest, fortunePoints },
}: {
  readonly caster: Caster;
}): ReactNode {
  if (!failedTest) return null;
  const stakes = failedTest === "will-power" ? "An Insanity Point is at stake." : "Its bonus is at stake.";
  return (
    <Panel
      className="urgent"
      title={`The ${TEST_NAMES[failedTest]} test failed`}
      about={`${stakes} ${caster} has ${counted(fortunePoints, "Fortune Point")}.`}
    >
      <Act<Wfrp2> look="primary" command={{ type: "spend-fortune", caster }} odds>
        Spend Fortune to re-roll
      </Act>
      <Act<Wfrp2> command={{ type: "accept", caster }}>Accept the failure</Act>
    </Panel>
  );
}

export function CasterBoard({ caster, index }: { readonly caster: Caster; readonly index: number }): ReactNode {
  const [spell, choose] = useChosenSpell(caster, caster.casting?.spell);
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
      <Conditions caster={caster} />
      <div className="split">
        <SpellPicker
          spells={caster.spells}
          chosen={spell}
          onChoose={choose}
          detail={({ castingNumber, castingTime }) => `CN ${castingNumber} · ${timeName(castingTime)}`}
        />
        <FortuneChoice caster={caster} />
        {spell && (
          <CastCard key={spell.name} caster={caster} spell={spell} path={[...spells, caster.spells.indexOf(spell)]} />
        )}
        <div className="stack tight">
          <Rounds caster={caster} />
          <Ingredients caster={caster} />
          <TableTools caster={caster} />
          <div className="grid">
            <AddSpells to={caster.name} path={spells} onAdded={choose} />
          </div>
        </div>
      </div>
    </>
  );
}
