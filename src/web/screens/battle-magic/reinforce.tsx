import { Dices } from "lucide-react";
import type { ReactNode } from "react";
import { adjustedName, asQuestion, beingCast, CARD_NAMES, contestOf } from "../../../rules/battle-magic/helpers.ts";
import type { BattleMagic, StepOf } from "../../../rules/battle-magic/index.ts";
import { Act } from "../../board/act.tsx";
import { Advised } from "../../board/advised.tsx";
import type { Of } from "../../board/moves.ts";
import { ToLab } from "../../board/to-lab.tsx";
import { Button } from "../../kit/controls.tsx";
import { Panel } from "../../kit/panel.tsx";
import { useTable } from "../../table/context.ts";
import { firstOf, Laid, usePicking } from "./cards.tsx";
import { Needs } from "./clash.tsx";
import { Effect } from "./counter.tsx";
import { useGiven } from "./given.ts";
import type { Seated } from "./seat.ts";
import { Turn } from "./turn.tsx";

/** The computer has had the last word, and the die is the person's. The table learns of both in one step. */
export function RollCounter({
  side,
  step,
  move,
}: Seated & { readonly step: StepOf<"reinforce">; readonly move: Of<BattleMagic, "reinforce"> }): ReactNode {
  const { view, give } = useTable<BattleMagic>();
  const { power } = move;
  const { caster, spell } = beingCast(view, step);
  return (
    <Turn side={side}>
      <Panel
        className="urgent"
        title={power > 0 ? `${caster.name} reinforces with ${power} Power` : `${caster.name} does not reinforce`}
        about={`It is for you to roll against ${spell.name}.`}
        corner={power > 0 && <Laid cards={{ power }} />}
      >
        <Needs contest={contestOf(view, step, power)} />
        <Button look="primary" className="duel-main" onClick={() => give(move)}>
          <Dices size={20} /> Roll your {CARD_NAMES[step.card]}
        </Button>
        <Effect card={step.card} />
      </Panel>
    </Turn>
  );
}

export function Reinforce({ side, step }: Seated & { readonly step: StepOf<"reinforce"> }): ReactNode {
  const { view } = useTable<BattleMagic>();
  const given = useGiven(side.name, "reinforce")?.power ?? 0;
  const picking = usePicking({ many: ["power"], start: firstOf(side.hand, "power", given) });
  const { power } = picking;
  const { card, boost } = step;
  const contest = contestOf(view, step, power);
  const { spell } = beingCast(view, step);
  const plain = { type: "reinforce", side: side.name, power: 0 } as const;
  return (
    <Turn side={side} picking={picking}>
      <Panel
        className="urgent"
        title={`Reinforce ${spell.name}?`}
        about={`${step.dispeller ?? contest.side.name} plays ${CARD_NAMES[card]}${boost > 0 ? ` and ${boost} Power` : ""}${adjustedName(step)}.`}
        corner={<Laid cards={{ [card]: 1, power: boost }} />}
      >
        <Needs contest={contest} />
        <Act<BattleMagic>
          look="primary"
          className="duel-roll"
          command={{ type: "reinforce", side: side.name, power }}
          odds
        >
          <Dices size={20} /> {power > 0 ? `Add ${power} Power and roll` : "Roll as it stands"}
        </Act>
        <ToLab<BattleMagic> about={plain} asQuestion={asQuestion}>
          <Advised<BattleMagic> about={plain} />
        </ToLab>
        {side.hand.power > 0 && <p className="faint">Tap Power cards to reinforce.</p>}
        <Effect card={card} />
      </Panel>
    </Turn>
  );
}
