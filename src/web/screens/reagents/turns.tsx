import { Swords, Tent } from "lucide-react";
import type { ReactNode } from "react";
import { isAlive, TURN_NAMES, turnUsed } from "../../../rules/reagents/helpers.ts";
import type { Mage, Reagents } from "../../../rules/reagents/index.ts";
import { capitalised, listed } from "../../../text/words.ts";
import { Act } from "../../board/act.tsx";
import { useOffers } from "../../board/moves.ts";
import { classes } from "../../kit/controls.tsx";
import { Panel } from "../../kit/panel.tsx";
import { useTable } from "../../table/context.ts";

export function NextTurn({ look }: { readonly look?: "primary" }): ReactNode {
  const { casters, combat } = useTable<Reagents>().view;
  const ready = casters.filter((mage) => combat && isAlive(mage) && !turnUsed(mage)).map(({ name }) => name);
  return (
    <Act<Reagents> look={look} className={classes(look && "act")} command={{ type: "next-turn" }}>
      Next turn{" "}
      {look && ready.length > 0 && (
        <small className="faint">{ready.length > 2 ? `${ready.length} mages` : listed(ready)} yet to act</small>
      )}
    </Act>
  );
}

export function Turns({ mage }: { readonly mage?: Mage }): ReactNode {
  const { view } = useTable<Reagents>();
  const offers = useOffers<Reagents>();
  if (!view.combat) {
    return (
      <>
        {offers("next-turn").length > 0 && <NextTurn />}
        {view.place === "expedition" && (
          <div className="grid">
            <Act<Reagents> command={{ type: "start-combat" }}>
              <Swords size={18} /> Start combat
            </Act>
            <Act<Reagents> command={{ type: "return" }}>
              <Tent size={18} /> Return to camp
            </Act>
          </div>
        )}
      </>
    );
  }
  return (
    <Panel
      title="In combat"
      corner={mage && isAlive(mage) && <span className="tag">{capitalised(TURN_NAMES[mage.turn])}</span>}
    >
      <div className="grid rg-turns">
        <NextTurn />
        {mage && isAlive(mage) && <Act<Reagents> command={{ type: "act", caster: mage.name }}>Other action</Act>}
        <Act<Reagents> command={{ type: "end-combat" }}>End combat</Act>
      </div>
    </Panel>
  );
}
