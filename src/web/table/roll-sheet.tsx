import { Dices } from "lucide-react";
import { type ReactNode, useState } from "react";
import { type Rolling, wantedName } from "../../engine/attempt.ts";
import type { Refusal } from "../../engine/refusal.ts";
import type { Game } from "../../engine/rule-set.ts";
import { maySee } from "../../engine/seat.ts";
import { Button } from "../kit/controls.tsx";
import { Notice } from "../kit/notice.tsx";
import { Sheet } from "../kit/sheet.tsx";
import { useTable } from "./context.ts";
import { RollView } from "./entry.tsx";
import { CardKeypad, DiceKeypad } from "./keypad.tsx";
import type { Asking, Giver } from "./use-giving.ts";

interface RollSheetProps extends Pick<Giver, "advance"> {
  readonly asking: Asking;
  onClose(): void;
}

export function RollSheet({ asking, advance, onClose }: RollSheetProps): ReactNode {
  const { present, seat, step } = useTable<Game>();
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const { wanted } = asking;
  const made = (present.unfinished?.rolls ?? [])
    .map((rolled, id) => ({ rolled, id }))
    .filter(({ rolled }) => maySee(seat, rolled));
  const give = async (rolling: Rolling) => setRefusal(await advance(asking, rolling));
  const footer = (
    <div className="grid">
      {present.unfinished && (
        <Button look="danger" onClick={() => step((table) => table.undo())}>
          Abandon (logged)
        </Button>
      )}
      <Button onClick={() => give({ rest: "roll-next" })}>
        <Dices size={18} /> {"kinds" in wanted ? "Deal for me" : "Roll for me"}
      </Button>
    </div>
  );
  const onEnter = (entered: NonNullable<Rolling["rolls"]>[number]) => give({ rolls: [entered] });
  const turn = present.unfinished?.rolls.length ?? 0;
  return (
    <Sheet title={wantedName(wanted)} footer={footer} onClose={onClose}>
      {made.length > 0 && (
        <div className="row">
          {made.map(({ rolled, id }) => (
            <RollView key={id} rolled={rolled} />
          ))}
        </div>
      )}
      {refusal && <Notice>{refusal.problems?.[0]?.message ?? refusal.message}</Notice>}
      {"kinds" in wanted ? (
        <CardKeypad key={turn} wanted={wanted} onEnter={onEnter} />
      ) : (
        <DiceKeypad key={turn} wanted={wanted} onEnter={onEnter} />
      )}
    </Sheet>
  );
}
