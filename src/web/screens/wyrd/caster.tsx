import { Droplet } from "lucide-react";
import type { ReactNode } from "react";
import { isIncapacitated, RESTRAINTS, talentName } from "../../../rules/wyrd/helpers.ts";
import type { CasterView, SpellView } from "../../../rules/wyrd/index.ts";
import { capitalised } from "../../../text/words.ts";
import { EditPencil } from "../../board/edit.tsx";
import { ForHost } from "../../board/only.tsx";
import { SpellPicker, useChosenSpell } from "../../board/pickers.tsx";
import { Stats } from "../../kit/controls.tsx";
import { Opens } from "../../kit/sheet.tsx";
import { Conditions } from "../../rulings/conditions.tsx";
import { TableTools } from "../../rulings/tools.tsx";
import { AddSpells } from "../../spells/add-spells.tsx";
import { ActiveSpells, InFocus } from "./active.tsx";
import { CastCard } from "./cast.tsx";
import { Props, Restraints } from "./ritual.tsx";
import { Scenes } from "./scene.tsx";
import { Track } from "./track.tsx";
import { type Draft, useDraft } from "./use-draft.ts";
import { Incapacitated, ReleaseChoices, WoundSheet } from "./wounds.tsx";

export const CASTER_FIELDS: readonly string[] = ["name", "wyrd", "resilience", "wizard", "talents", "spells", "props"];

interface CasterProps {
  readonly caster: CasterView;
  readonly index: number;
}

function Profile({ caster, index }: CasterProps): ReactNode {
  const traits = [...(caster.wizard ? [] : ["Not a wizard"]), ...caster.talents.map(talentName)];
  const restraints = RESTRAINTS.filter((restraint) => caster[restraint]);
  return (
    <div>
      <div className="row spread">
        <Stats values={{ Wyrd: caster.wyrd, Resilience: caster.resilience }} />
        <div className="row fixed">
          {!caster.dead && caster.newWound === null && (
            <ForHost>
              <Opens look="danger" sheet={(close) => <WoundSheet caster={caster} onClose={close} />}>
                <Droplet size={18} /> Take a wound
              </Opens>
            </ForHost>
          )}
          <EditPencil title={caster.name} path={["casters", index]} fields={CASTER_FIELDS} />
        </div>
      </div>
      <p className="row faint">
        {traits.join(" · ")}
        {restraints.map((restraint) => (
          <span key={restraint} className="tag bad">
            {capitalised(restraint)}
          </span>
        ))}
      </p>
    </div>
  );
}

function spellDetail({ name, kind, wouldFill }: SpellView, draft: Draft | undefined): string {
  const slot = (draft?.spell.name === name ? draft.trauma?.slot : null) ?? wouldFill;
  return `${kind === "combat-rite" ? "Rite" : "Formula"}${slot === null ? "" : ` · fills ${slot}`}`;
}

export function CasterBoard({ caster, index }: CasterProps): ReactNode {
  const [spell, choose] = useChosenSpell(caster);
  const draft = useDraft(caster, spell);
  const spells = ["casters", index, "spells"];
  const isOut = isIncapacitated(caster.condition);
  return (
    <div className="wyrd-board">
      <Profile caster={caster} index={index} />
      <Track caster={caster} trauma={draft?.trauma ?? null} />
      {caster.newWound !== null ? (
        <ReleaseChoices caster={caster} />
      ) : (
        <>
          <InFocus caster={caster} />
          <Conditions caster={caster} />
          <div className="split">
            {isOut ? (
              <Incapacitated caster={caster} />
            ) : (
              <div className="wyrd-spells">
                <SpellPicker
                  spells={caster.spells}
                  chosen={spell}
                  onChoose={choose}
                  detail={(one) => spellDetail(one, draft)}
                />
              </div>
            )}
            {!isOut && spell && draft && (
              <CastCard caster={caster} draft={draft} path={[...spells, caster.spells.indexOf(spell)]} />
            )}
            <div className="stack tight">
              <ActiveSpells caster={caster} />
              <Scenes />
              <Props caster={caster} />
              <Restraints caster={caster} />
              <TableTools caster={caster} />
              <div className="grid">
                <AddSpells to={caster.name} path={spells} onAdded={choose} />
              </div>
            </div>
          </div>
        </>
      )}
    </div>
  );
}
