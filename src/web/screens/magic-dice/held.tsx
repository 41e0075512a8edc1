import type { ReactNode } from "react";
import { MOST_STEPS_BACK } from "../../../engine/table/log.ts";
import { modifiersOf } from "../../../kit/index.ts";
import { diceIn, diceName, extraDiceIn, heldBy, initiativeNote } from "../../../rules/magic-dice/helpers.ts";
import type { Caster, Command, MagicDice, Maintained } from "../../../rules/magic-dice/index.ts";
import { capitalised, joined, signed } from "../../../text/words.ts";
import { Act } from "../../board/act.tsx";
import { useOffers } from "../../board/moves.ts";
import { Handful } from "../../kit/die.tsx";
import { Panel } from "../../kit/panel.tsx";
import { Adjustable } from "../../rulings/adjust.tsx";
import { Rollable } from "../../rulings/dice.tsx";
import { useTable } from "../../table/context.ts";
import { TakeHit } from "./concentration.tsx";
import { bringIntoView } from "./in-view.ts";
import { maintainedEffects } from "./maintained-effects.ts";

const WAITING = {
  declared: { roll: "go-off", rollLabel: "Go off", drop: "abort", dropLabel: "Abort" },
  readied: { roll: "set-off", rollLabel: "Set off", drop: "let-go", dropLabel: "Let go" },
} as const;

function Waiting({ caster, heldAs }: { readonly caster: Caster; readonly heldAs: keyof typeof WAITING }): ReactNode {
  const spell = caster[heldAs];
  if (!spell) return null;
  const { roll, rollLabel, drop, dropLabel } = WAITING[heldAs];
  const command: Command = { type: roll, caster: caster.name };
  const terms = [
    capitalised(heldAs),
    spell.lastResort && "last resort",
    diceIn(spell) > 0 ? diceName(spell.dice, extraDiceIn(spell)) : "cantrip",
    ...modifiersOf(spell.adjustments ?? []).map(({ amount, source }) => `${signed(amount)} (${source})`),
    heldAs === "declared" && initiativeNote(spell),
    spell.risky && "risky",
  ];
  return (
    <Panel
      className="lasting md-held"
      title={capitalised(spell.name)}
      about={joined(terms, " · ")}
      corner={
        <Act<MagicDice> className="fixed" command={{ type: drop, caster: caster.name }}>
          {dropLabel}
        </Act>
      }
    >
      <Adjustable command={command}>
        <Act<MagicDice> look="primary" command={command} odds>
          {diceIn(spell) > 0 && <Handful count={diceIn(spell)} sides={6} />} {rollLabel}
        </Act>
      </Adjustable>
    </Panel>
  );
}

interface MaintainingProps {
  readonly caster: Caster;
  readonly spell: Maintained;
  readonly effect: string | undefined;
  readonly end: Command;
}

function Maintaining({ caster, spell, effect, end }: MaintainingProps): ReactNode {
  const { name, returning } = spell;
  const dice = diceName(spell.dice, extraDiceIn(spell));
  return (
    <Panel
      className="lasting"
      title={capitalised(name)}
      about={joined(["Maintained", dice && `${dice}, ${returning || "none"} to come back`], " · ")}
      corner={
        <Act<MagicDice> className="fixed" aria-label={`End ${name}`} command={end}>
          End
        </Act>
      }
    >
      <Rollable caster={caster} name={name} text={effect} />
    </Panel>
  );
}

/** Every spell that a hit would put at risk. */
export function HeldSpells({ caster }: { readonly caster: Caster }): ReactNode {
  const ends = useOffers<MagicDice>()("end-spell", { caster: caster.name });
  const { table, reached, standingAfter } = useTable<MagicDice>();
  if (heldBy(caster).length === 0) return null;
  const effects = maintainedEffects(
    caster,
    caster.maintained.length > 0 ? standingAfter(reached - MOST_STEPS_BACK) : [],
  );
  return (
    <>
      <div key={`${!caster.declared} ${!caster.readied}`} ref={bringIntoView} className="stack tight">
        <Waiting caster={caster} heldAs="declared" />
        <Waiting caster={caster} heldAs="readied" />
        {table.options.concentration && <TakeHit caster={caster} />}
      </div>
      {caster.maintained.map((spell, place) => {
        const end = ends[place];
        return (
          end && (
            <Maintaining key={JSON.stringify(end)} caster={caster} spell={spell} effect={effects[place]} end={end} />
          )
        );
      })}
    </>
  );
}
