import { type ReactNode, useMemo } from "react";
import { SETTLEMENTS, type Settlement } from "../../import/merge.ts";
import { counted, joined } from "../../text/words.ts";
import { Choices } from "../kit/controls.tsx";
import type { Settings, StoredSeat } from "../storage/database.ts";
import type { HeldTable } from "../storage/holdings.ts";
import type { BackedSeat, BackedTable } from "./backup-file.ts";
import { stepsInCommon } from "./merging.ts";
import { WHEN } from "./words.ts";

const LABELS: Readonly<Record<Settlement, string>> = { keep: "Keep mine", replace: "Take backup's", both: "Keep both" };

interface ClashProps<Held, Incoming> {
  readonly held: Held;
  readonly incoming: Incoming;
  readonly settlement: Settlement | undefined;
  onSettle(settlement: Settlement): void;
}

interface CardProps extends ClashProps<string, string> {
  readonly name: string;
  readonly ways: readonly Settlement[];
  readonly children: ReactNode;
}

function Card({ name, held, incoming, ways, settlement, onSettle, children }: CardProps): ReactNode {
  const options = ways.map((value) => ({ value, label: LABELS[value] }));
  return (
    <section className="card stack tight">
      <h3>{name}</h3>
      <p>
        <b>Mine:</b> {held}
      </p>
      <p>
        <b>Backup's:</b> {incoming}
      </p>
      <p className="faint">{children}</p>
      <Choices label={name} className="segments wrap" options={options} value={settlement} onChange={onSettle} />
    </section>
  );
}

function relation(mine: number, theirs: number, common: number): string {
  if (common < Math.min(mine, theirs)) return `They went separate ways after ${counted(common, "step")}.`;
  if (mine === theirs) return "They have the same steps, and differ in a setting or an unfinished roll.";
  const more = counted(Math.abs(mine - theirs), "more step");
  return mine > theirs ? `Mine has all of the backup's, and ${more}.` : `The backup's has all of mine, and ${more}.`;
}

function told(table: Settings & { readonly updated: number }, steps: number, other: Settings): string {
  const { name, realDice, realCards, opponent, sealedFor, updated } = table;
  return joined([
    name !== other.name && `“${name}”`,
    counted(steps, "step"),
    WHEN.format(updated),
    realDice && "real dice",
    realCards && "real cards",
    opponent && "against the computer",
    sealedFor && "sealed",
  ]);
}

export function TableClash({ held, incoming, ...choice }: ClashProps<HeldTable, BackedTable>): ReactNode {
  const common = useMemo(() => stepsInCommon(held, incoming), [held, incoming]);
  const [mine, theirs] = [held.file.entries.length, incoming.file.entries.length];
  return (
    <Card
      name={held.stored.name}
      held={told(held.stored, mine, incoming)}
      incoming={told(incoming, theirs, held.stored)}
      ways={SETTLEMENTS}
      {...choice}
    >
      {relation(mine, theirs, common)}
    </Card>
  );
}

export function SeatClash({ held, incoming, ...choice }: ClashProps<StoredSeat, BackedSeat>): ReactNode {
  return (
    <Card
      name={`Your seat at ${held.name}`}
      held={`last used ${WHEN.format(held.updated)}`}
      incoming={`last used ${WHEN.format(incoming.updated)}`}
      ways={["keep", "replace"]}
      {...choice}
    >
      The keys differ. A seat has one key at a time, so only the later one is likely to work.
    </Card>
  );
}
