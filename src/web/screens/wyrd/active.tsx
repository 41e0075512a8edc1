import { Anchor, Focus, Hourglass } from "lucide-react";
import type { ReactNode } from "react";
import { ifQuickened, MINUTES_ONCE_LEFT } from "../../../rules/wyrd/helpers.ts";
import type { ActiveSpell, Caster, Wyrd } from "../../../rules/wyrd/index.ts";
import { Act } from "../../board/act.tsx";
import { crowding } from "../../board/crowding.ts";
import { Panel } from "../../kit/panel.tsx";
import { Opens } from "../../kit/sheet.tsx";
import { useTable } from "../../table/context.ts";
import { PassTime } from "./scene.tsx";
import { SpellSheet, timeLeft } from "./sheets.tsx";
import { Sustain } from "./sustain.tsx";

const SIGNS = { focused: <Focus size={20} />, left: <Hourglass size={20} />, sustained: <Anchor size={20} /> };

function SpellButton({
  caster,
  spell,
  children,
}: {
  readonly caster: Caster;
  readonly spell: ActiveSpell;
  readonly children: ReactNode;
}): ReactNode {
  return (
    <Opens className="wyrd-act" sheet={(close) => <SpellSheet caster={caster} name={spell.name} onClose={close} />}>
      {children}
    </Opens>
  );
}

/** The spell that was just cast, with the one thing that is likely to be done to it next. */
export function InFocus({ caster }: { readonly caster: Caster }): ReactNode {
  const { options } = useTable<Wyrd>().table;
  const spell = caster.active.find(({ hold }) => hold === "focused");
  if (!spell) return null;
  return (
    <div ref={crowding} className="wyrd-focus">
      <SpellButton caster={caster} spell={spell}>
        <span className="lines">
          <small>In focus</small> <span className="wyrd-held clipped">{spell.name}</span>
        </span>
      </SpellButton>
      <Act<Wyrd> className="wyrd-act" command={{ type: "quicken", caster: caster.name, spell: spell.name }}>
        <Sustain verb="Sustain it" trauma={ifQuickened(caster, spell, options)} />
      </Act>
    </div>
  );
}

export function ActiveSpells({ caster }: { readonly caster: Caster }): ReactNode {
  return (
    <Panel title="Active spells" about={caster.active.length === 0 && "None."}>
      {caster.active.map((spell) => (
        <SpellButton key={spell.name} caster={caster} spell={spell}>
          {SIGNS[spell.hold]}
          <span className="lines">
            <span>{spell.name}</span> <small>{timeLeft(spell)}</small>
          </span>
          {spell.hold === "left" && (
            <span className="wyrd-time">
              <span style={{ width: `${(100 * spell.minutesLeft) / MINUTES_ONCE_LEFT}%` }} />
            </span>
          )}
        </SpellButton>
      ))}
      <PassTime />
      {caster.active.some(({ hold }) => hold === "focused") && (
        <Act<Wyrd> preview command={{ type: "act", caster: caster.name }}>
          Do something else
        </Act>
      )}
    </Panel>
  );
}
