import type { ReactNode } from "react";
import { asQuestion, namesOf, spellCardsOf, wizardsOf } from "../../../rules/battle-magic/helpers.ts";
import type { BattleMagic, Command, Held } from "../../../rules/battle-magic/index.ts";
import { Act, Assumes } from "../../board/act.tsx";
import { SpellPicker, useChosen } from "../../board/pickers.tsx";
import { ToLab } from "../../board/to-lab.tsx";
import { Panel } from "../../kit/panel.tsx";
import { AddSpells } from "../../spells/add-spells.tsx";
import { useTable } from "../../table/context.ts";
import { EndPhase, NoCasting, useCanDispel } from "./answers.tsx";
import { WizardChoice } from "./clash.tsx";
import { useGiven } from "./given.ts";
import type { Holder, Seated } from "./seat.ts";
import { Turn } from "./turn.tsx";
import { SPELL_FORM, spellDetail } from "./wizard.tsx";

function castOf(side: Holder, held: Held, totalPower: boolean): Command {
  return { type: "cast", side: side.name, ...namesOf(held), ...(totalPower ? { totalPower } : {}) };
}

function CastCard({ side, held }: Seated & { readonly held: Held }): ReactNode {
  const { name, cost, description } = held.spell;
  const { table } = useTable<BattleMagic>();
  const [command, total] = [castOf(side, held, false), castOf(side, held, true)];
  const needsTotal = table.check(command) !== null;
  const withTotal = (
    <Act<BattleMagic> look={needsTotal ? "primary" : undefined} refused="hide" command={total} odds>
      Cast with Total Power
    </Act>
  );
  return (
    <Panel title={name} about={description}>
      {needsTotal && withTotal}
      <Act<BattleMagic> look="primary" refused="explain" command={command} odds>
        Cast with {cost} Power
      </Act>
      {!needsTotal && withTotal}
      <ToLab<BattleMagic> about={command} asQuestion={asQuestion}>
        <Assumes<BattleMagic> command={command} />
      </ToLab>
    </Panel>
  );
}

export function Cast({ side }: Seated): ReactNode {
  const { table, view } = useTable<BattleMagic>();
  const wizards = wizardsOf(side);
  const firstCastable = (spells: readonly Held[]) =>
    spells.find((held) => !table.check(castOf(side, held, false))) ??
    spells.find((held) => !table.check(castOf(side, held, true)));
  const first = firstCastable(spellCardsOf(wizards));
  const given = useGiven(side.name, "cast");
  const [caster, chooseCaster] = useChosen(wizards, given?.caster ?? first?.caster.name);
  const suggested = caster && firstCastable(spellCardsOf([caster]));
  const [spell, chooseSpell] = useChosen(
    caster?.spells ?? [],
    given && given.caster === caster?.name ? given.spell : suggested?.spell.name,
  );
  const canDispel = useCanDispel();
  // Spells that cannot be cast would push those that can be dispelled off a phone's screen.
  const showsSpells = caster && (first || !canDispel());

  const choices = showsSpells && (
    <>
      <WizardChoice label="Who casts" wizards={wizards} chosen={caster} onChoose={chooseCaster} />
      <SpellPicker
        key={caster.name}
        spells={caster.spells}
        chosen={spell}
        onChoose={chooseSpell}
        detail={spellDetail}
      />
      {!spell && (
        <div className="grid">
          <AddSpells
            to={caster.name}
            path={["sides", view.active, "wizards", side.wizards.indexOf(caster), "spells"]}
            {...SPELL_FORM}
          />
        </div>
      )}
    </>
  );
  return (
    <Turn side={side} choices={choices}>
      {!first && <NoCasting side={side} title={caster ? "Nothing can be cast" : "No wizard to cast"} />}
      {showsSpells && spell && <CastCard side={side} held={{ caster, spell }} />}
      {first && <EndPhase side={side} />}
    </Turn>
  );
}
