import { UserPlus } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Game } from "../../engine/contract/rule-set.ts";
import { conflictsOf, type Settlement, settled } from "../../import/merge.ts";
import { castersIn } from "../../kit/casters.ts";
import { bringCaster } from "../../kit/copying.ts";
import type { Named } from "../../text/names.ts";
import { Asked, useAsking } from "../forms/asking.tsx";
import { Button } from "../kit/controls.tsx";
import { Notice } from "../kit/notice.tsx";
import { Paged } from "../kit/paged.tsx";
import { plainMessage } from "../kit/plain-words.ts";
import { Sheet } from "../kit/sheet.tsx";
import { useTable } from "../table/context.ts";
import { ConflictCard } from "./conflicts.tsx";
import { Gist } from "./spell-rows.tsx";

interface CharacterProps {
  readonly character: Named;
  /** The state of the table that they are copied from. */
  readonly from?: object;
  onNews(news: string): void;
}

export function Character({ character, from, onNews }: CharacterProps): ReactNode {
  const { present, ask } = useTable<Game>();
  const casters = castersIn(present.state);
  const [conflict] = conflictsOf(casters, [character]);
  const [isSettling, setSettling] = useState(false);
  const [settlement, setSettlement] = useState<Settlement>();
  const { isWaiting, refusal, follow } = useAsking();

  const add = () => {
    const [value] = settled(casters, [character], () => settlement ?? "keep");
    setSettling(false);
    if (!value) return onNews(`${character.name} is at the table already, and is unchanged.`);
    const corrections = bringCaster(present, value, from);
    follow(ask({ type: "correct", corrections }), () => onNews(`${value.name} is now at the table.`));
  };
  const confirm = (
    <Button look="primary" disabled={!settlement} onClick={add}>
      Done
    </Button>
  );
  return (
    <div className="card stack tight">
      <div className="row spread">
        <Gist item={character} />
        <Button
          className="fixed"
          aria-label={`Add ${character.name} to the table`}
          onClick={conflict ? () => setSettling(true) : add}
        >
          <UserPlus size={18} /> Add
        </Button>
      </div>
      {isWaiting && <Asked />}
      {refusal && <Notice>{plainMessage(refusal)}</Notice>}
      {isSettling && conflict && (
        <Sheet title="That name is at the table already" footer={confirm} onClose={() => setSettling(false)}>
          <ConflictCard conflict={conflict} settlement={settlement} onSettle={setSettlement} />
        </Sheet>
      )}
    </div>
  );
}

/** Imported characters, each of whom can be added to the table as a caster. */
export function Characters({
  characters,
  onNews,
}: {
  readonly characters: readonly Named[];
  onNews(news: string): void;
}): ReactNode {
  if (characters.length === 0) return null;
  return (
    <section className="stack tight">
      <h3 className="eyebrow">Characters to add to the table</h3>
      <Paged label="Characters" items={characters} pageSize={3}>
        {(character) => <Character key={character.name} character={character} onNews={onNews} />}
      </Paged>
    </section>
  );
}
