import { type ReactNode, useMemo } from "react";
import { unsoldBy } from "../../../rules/reagents/helpers.ts";
import type { College, Reagents, Spell } from "../../../rules/reagents/index.ts";
import { replaceNamed } from "../../../text/names.ts";
import { counted } from "../../../text/words.ts";
import { ForPlayers } from "../../board/only.tsx";
import { FormSheet } from "../../forms/form-sheet.tsx";
import { Stepper } from "../../kit/controls.tsx";
import { Opens } from "../../kit/sheet.tsx";
import { useTable } from "../../table/context.ts";
import { useCollegeShape } from "./fields.ts";

const FIRST_PRICE = 10;

interface UnsoldProps {
  readonly college: College;
  /** The spells of the mage who is buying, which the college may not teach. */
  readonly known?: readonly Spell[];
}

function PricesSheet({ college, known, onClose }: UnsoldProps & { onClose(): void }): ReactNode {
  const { correct } = useTable<Reagents>();
  const { minimum = 0, maximum = 0 } = useCollegeShape().properties?.reagents?.items?.properties?.price ?? {};
  const start = { wares: unsoldBy(college, known).map((name) => ({ name, price: FIRST_PRICE })) };
  const waresIn = (value: unknown) => (value as typeof start).wares;
  const path = ["colleges", college.name, "reagents"];
  const steppers = (change: (changes: typeof start) => void, value: unknown) =>
    waresIn(value).map(({ name, price }) => (
      <Stepper
        key={name}
        label={name}
        value={price}
        least={minimum}
        most={maximum}
        onChange={(changed) => change({ wares: [...replaceNamed(waresIn(value), { name, price: changed })] })}
      />
    ));
  return (
    <FormSheet
      title="Prices in crowns"
      shape={{}}
      start={start}
      lead={steppers}
      save={(value) => correct([{ op: "set", path, value: [...college.reagents, ...waresIn(value)] }])}
      onClose={onClose}
    />
  );
}

/** A spell list gives no prices for reagents, so a college that was made from one sells none until they are set. */
export function Unsold({ college, known }: UnsoldProps): ReactNode {
  const { length } = useMemo(() => unsoldBy(college, known), [college, known]);
  return (
    length > 0 && (
      <div className="row spread">
        <p className="bad">
          {college.name} does not sell {counted(length, "reagent")} that {known ? "a spell needs" : "its spells need"}.
        </p>
        <ForPlayers>
          <Opens className="fixed" sheet={(close) => <PricesSheet college={college} known={known} onClose={close} />}>
            Set prices
          </Opens>
        </ForPlayers>
      </div>
    )
  );
}
