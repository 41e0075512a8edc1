import { type ReactNode, useState } from "react";
import type { Path } from "../../../engine/refusal.ts";
import { held } from "../../../engine/stock.ts";
import type { Command } from "../../../rules/wfrp2/commands.ts";
import type { Wfrp2 } from "../../../rules/wfrp2/game.ts";
import { MOST_HALF_ACTIONS, type Spell } from "../../../rules/wfrp2/spell.ts";
import type { Caster } from "../../../rules/wfrp2/state.ts";
import { counted, signed } from "../../../text/words.ts";
import { EditPencil } from "../../forms/edit.tsx";
import { Act } from "../../kit/act.tsx";
import { Advised } from "../../kit/advised.tsx";
import { Stepper, Switch } from "../../kit/controls.tsx";
import { Handful } from "../../kit/die.tsx";
import { Why } from "../../kit/why.tsx";
import { useTable } from "../../table/context.ts";

function Channelling({ caster: { name: caster, channelled, channelling } }: { readonly caster: Caster }): ReactNode {
  if (channelled) {
    return (
      <div className="row spread">
        <span className={channelled === "passed" ? "tag good" : "tag bad"}>Channelling {channelled}</span>
        <Act<Wfrp2> look="quiet" command={{ type: "abort", caster }}>
          Give up
        </Act>
      </div>
    );
  }
  return (
    channelling !== null && (
      <Act<Wfrp2> command={{ type: "channel", caster }} odds={{ passed: "to pass" }}>
        Channel first
      </Act>
    )
  );
}

function Progress({ caster: { name: caster, casting } }: { readonly caster: Caster }): ReactNode {
  if (!casting) return null;
  const { spell, spent, takes } = casting;
  return (
    <div className="stack tight">
      <label>
        Casting {spell}: {spent} of {takes} half actions
        <progress value={spent} max={takes} />
      </label>
      <div className="grid">
        <Act<Wfrp2> look="primary" refused="hide" command={{ type: "go-on", caster }}>
          Go on
        </Act>
        <Act<Wfrp2> command={{ type: "abort", caster }}>Abort</Act>
      </div>
    </div>
  );
}

interface CastCardProps {
  readonly caster: Caster;
  readonly spell: Spell;
  readonly path: Path;
}

export function CastCard({ caster, spell, path }: CastCardProps): ReactNode {
  const { table, view } = useTable<Wfrp2>();
  const [wantsIngredient, setWantsIngredient] = useState(false);
  const [halfActions, setHalfActions] = useState(2);
  const stock = spell.ingredient ? held(caster.ingredients, spell.ingredient.name) : 0;
  const isUntimed = view.combat && !caster.casting && "text" in spell.castingTime;
  const choice = { caster: caster.name, spell: spell.name, ...(isUntimed ? { halfActions } : {}) };
  const ingredient = wantsIngredient && stock > 0;
  const castWith = (dice: number): Command => ({
    type: "cast",
    ...choice,
    dice,
    ...(ingredient ? { ingredient } : {}),
  });
  const begin: Command = { type: "begin", ...choice };
  const refusal = table.check(castWith(1));
  const risk = caster.tradition === "divine" ? { wrath: "!Wrath" } : { curse: "!curse" };
  const pools = refusal ? [] : Array.from({ length: caster.magic }, (_, index) => index + 1);

  return (
    <section className="card stack tight">
      <div className="row spread">
        <div>
          <h2>{spell.name}</h2>
          <p className="faint">{spell.description}</p>
        </div>
        <EditPencil title={spell.name} path={path} />
      </div>
      {caster.casting ? <Progress caster={caster} /> : <Channelling caster={caster} />}
      {spell.ingredient && stock === 0 && (
        <p className="faint">
          No ingredient: {spell.ingredient.name} would give {signed(spell.ingredient.bonus)}.
        </p>
      )}
      {spell.ingredient && stock > 0 && (
        <Switch checked={wantsIngredient} onChange={setWantsIngredient}>
          {spell.ingredient.name}, {signed(spell.ingredient.bonus)} <span className="faint">({stock} left)</span>
        </Switch>
      )}
      {isUntimed && (
        <Stepper
          label="Half actions"
          value={halfActions}
          least={1}
          most={MOST_HALF_ACTIONS}
          onChange={setHalfActions}
        />
      )}
      {pools.map((dice) => (
        <Act<Wfrp2>
          key={dice}
          look="primary"
          command={castWith(dice)}
          onDone={() => setWantsIngredient(false)}
          odds={{ cast: "cast", ...(table.options.curses ? risk : {}) }}
        >
          <Handful count={dice} sides={10} /> {counted(dice, "die", "dice")}
        </Act>
      ))}
      <Act<Wfrp2> look="primary" refused="hide" command={begin}>
        Begin casting
      </Act>
      {refusal && table.check(begin) ? (
        <p className="faint">
          <Why refusal={refusal} />
        </p>
      ) : (
        <Advised<Wfrp2> about={castWith(1)} />
      )}
    </section>
  );
}
