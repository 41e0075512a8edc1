import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import type { Reagents } from "../../../rules/reagents/game.ts";
import { counted } from "../../../text/words.ts";
import { Add, EditPencil } from "../../forms/edit.tsx";
import { Fold } from "../../kit/fold.tsx";
import { GiveSpells } from "../../spells/give-spells.tsx";
import { useTable } from "../../table/context.ts";

export function Colleges(): ReactNode {
  const { colleges } = useTable<Reagents>().view;
  const list = () => (
    <>
      {colleges.map(({ name, spells, reagents }, index) => (
        <div key={name} className="row spread">
          <p>
            <b>{name}</b>{" "}
            <span className="faint">
              {counted(spells.length, "spell")}, {counted(reagents.length, "reagent")}
            </span>
          </p>
          <div className="row fixed">
            <GiveSpells to={name} within="colleges" isCompact />
            <EditPencil title={name} path={["colleges", index]} />
          </div>
        </div>
      ))}
      <Add title="New college" path={["colleges"]}>
        <Plus size={18} /> New college
      </Add>
    </>
  );
  return <Fold label="Colleges">{list}</Fold>;
}
