import type { ReactNode } from "react";
import type { Command } from "../../../rules/magic-dice/commands.ts";
import type { MagicDice } from "../../../rules/magic-dice/game.ts";
import { endings } from "../../../rules/magic-dice/moves.ts";
import { heldBy } from "../../../rules/magic-dice/pool.ts";
import type { Caster, Maintained } from "../../../rules/magic-dice/state.ts";
import { diceCount, initiativeNote } from "../../../rules/magic-dice/wording.ts";
import { capitalised } from "../../../text/words.ts";
import { Act } from "../../kit/act.tsx";
import { Handful } from "../../kit/die.tsx";
import { useTable } from "../../table/context.ts";
import { bringIntoView, TakeHit } from "./concentration.tsx";
import { oddsFor } from "./stakes.tsx";

const WAITING = {
  declared: { roll: "go-off", rollLabel: "Go off", drop: "abort", dropLabel: "Abort" },
  readied: { roll: "set-off", rollLabel: "Set off", drop: "let-go", dropLabel: "Let go" },
} as const;

function Waiting({ caster, heldAs }: { readonly caster: Caster; readonly heldAs: keyof typeof WAITING }): ReactNode {
  const { options } = useTable<MagicDice>().table;
  const spell = caster[heldAs];
  if (!spell) return null;
  const { roll, rollLabel, drop, dropLabel } = WAITING[heldAs];
  const terms = [
    capitalised(heldAs),
    spell.lastResort ? "last resort" : spell.dice > 0 ? diceCount(spell.dice) : "cantrip",
    heldAs === "declared" && initiativeNote(spell),
    spell.risky && "risky",
  ];
  return (
    <section className="card md-held stack tight">
      <div className="row spread">
        <div>
          <h2>{capitalised(spell.name)}</h2>
          <p className="faint">{terms.filter(Boolean).join(" · ")}</p>
        </div>
        <Act<MagicDice> className="fixed" command={{ type: drop, caster: caster.name }}>
          {dropLabel}
        </Act>
      </div>
      <Act<MagicDice> look="primary" command={{ type: roll, caster: caster.name }} odds={oddsFor(spell, options)}>
        {spell.dice > 0 && <Handful count={spell.dice} sides={6} />} {rollLabel}
      </Act>
    </section>
  );
}

function Maintaining({ spell, end }: { readonly spell: Maintained; readonly end: Command }): ReactNode {
  const { name, dice, returning } = spell;
  return (
    <section className="card md-held row spread">
      <div>
        <h2>{capitalised(name)}</h2>
        <p className="faint">Maintained{dice > 0 && ` · ${diceCount(dice)}, ${returning || "none"} to come back`}</p>
      </div>
      <Act<MagicDice> className="fixed" aria-label={`End ${name}`} command={end}>
        End
      </Act>
    </section>
  );
}

/** Every spell that a hit would put at risk. */
export function HeldSpells({ caster }: { readonly caster: Caster }): ReactNode {
  if (heldBy(caster).length === 0) return null;
  const ends = endings(caster);
  return (
    <>
      <div key={`${!caster.declared} ${!caster.readied}`} ref={bringIntoView} className="stack tight">
        <Waiting caster={caster} heldAs="declared" />
        <Waiting caster={caster} heldAs="readied" />
        <TakeHit caster={caster} />
      </div>
      {caster.maintained.map((spell, place) => {
        const end = ends[place];
        return end && <Maintaining key={JSON.stringify(end)} spell={spell} end={end} />;
      })}
    </>
  );
}
