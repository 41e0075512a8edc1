import { Dices } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Game } from "../../engine/contract/rule-set.ts";
import { maySee } from "../../engine/contract/seat.ts";
import { isRefusal, type Refusal } from "../../engine/data/refusal.ts";
import { type Rolling, wantedName } from "../../engine/table/attempt.ts";
import { Button } from "../kit/controls.tsx";
import { Notice } from "../kit/notice.tsx";
import { plainWords } from "../kit/plain-words.ts";
import { Sheet } from "../kit/sheet.tsx";
import type { Outcome } from "../table/backend.ts";
import { useTable } from "../table/context.ts";
import { RollView } from "./entry.tsx";
import { CardKeypad, DiceKeypad } from "./keypad.tsx";
import type { Asking, Giver } from "./use-giving.ts";

interface RollSheetProps extends Pick<Giver, "advance"> {
  readonly asking: Asking;
  onClose(): void;
}

export function RollSheet({ asking: { command, rolls, wanted }, advance, onClose }: RollSheetProps): ReactNode {
  const { seat, ask } = useTable<Game>();
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const [typedAhead] = useState<string[]>([]);
  const made = rolls.flatMap((rolled, id) => (rolled && maySee(seat, rolled) ? [{ rolled, id }] : []));
  const settle = (outcome: Outcome) => {
    setRefusal(isRefusal(outcome) ? outcome : null);
    if (isRefusal(outcome)) typedAhead.length = 0;
    if (outcome.status === "asked") onClose();
  };
  const give = (rolling: Rolling) => advance({ command, how: "play" }, rolling).then(settle);
  const footer = (
    <div className="grid">
      {rolls.length > 0 && (
        <Button look="danger" onClick={() => ask({ type: "undo" }).then(settle)}>
          Abandon (logged)
        </Button>
      )}
      <Button onClick={() => give({ rest: "roll-next" })}>
        <Dices size={18} /> {"kinds" in wanted ? "Deal for me" : "Roll for me"}
      </Button>
    </div>
  );
  const onEnter = (entered: NonNullable<Rolling["rolls"]>[number]) => give({ rolls: [entered] });
  return (
    <Sheet title={wantedName(wanted)} footer={footer} onClose={onClose}>
      {made.length > 0 && (
        <div className="row">
          {made.map(({ rolled, id }) => (
            <RollView key={id} rolled={rolled} />
          ))}
        </div>
      )}
      {refusal && <Notice>{plainWords((refusal.problems?.[0] ?? refusal).message)}</Notice>}
      {"kinds" in wanted ? (
        <CardKeypad key={rolls.length} wanted={wanted} typedAhead={typedAhead} onEnter={onEnter} />
      ) : (
        <DiceKeypad key={rolls.length} wanted={wanted} typedAhead={typedAhead} onEnter={onEnter} />
      )}
    </Sheet>
  );
}
