import { Coins } from "lucide-react";
import { type ReactNode, useState } from "react";
import { USUAL_FINDS } from "../../../rules/reagents/helpers.ts";
import type { Command, Mage, Reagents } from "../../../rules/reagents/index.ts";
import { counted } from "../../../text/words.ts";
import { Act } from "../../board/act.tsx";
import { useField } from "../../board/moves.ts";
import { ForPlayers } from "../../board/only.tsx";
import { Input } from "../../forms/inputs.tsx";
import { Problems } from "../../forms/problems.ts";
import { Choices } from "../../kit/controls.tsx";
import { Opens, Sheet } from "../../kit/sheet.tsx";
import { useTable } from "../../table/context.ts";

const DEEDS = {
  "find-crowns": { label: "Find", sign: "+", action: "Add to the purse" },
  "spend-crowns": { label: "Spend", sign: "−", action: "Pay from the purse" },
};

type Deed = keyof typeof DEEDS;

const OPTIONS = (Object.keys(DEEDS) as Deed[]).map((value) => ({ value, label: DEEDS[value].label }));

function PurseSheet({ mage, onClose }: { readonly mage: Mage; onClose(): void }): ReactNode {
  const { table } = useTable<Reagents>();
  const [type, setType] = useState<Deed>("find-crowns");
  const [typed, setTyped] = useState<unknown>();
  const { description, ...sum } = useField<Reagents>(type, "crowns");
  const commandFor = (crowns: number): Command => ({ type, caster: mage.name, crowns });
  const command = commandFor((typed ?? 0) as number);
  const refusal = typed === undefined ? null : table.check(command);
  const { sign, action } = DEEDS[type];
  return (
    <Sheet
      title={`${mage.name} has ${counted(mage.crowns, "crown")}`}
      isChanged={typed !== undefined}
      onClose={onClose}
    >
      <Choices<Deed>
        label="Find or spend"
        className="segments wrap"
        options={OPTIONS}
        value={type}
        onChange={setType}
      />
      <div className="keys four">
        {USUAL_FINDS.map((crowns) => (
          <Act<Reagents> key={crowns} command={commandFor(crowns)} onGiven={onClose}>
            {sign}
            {crowns}
          </Act>
        ))}
      </div>
      <form className="stack" noValidate onSubmit={(event) => event.preventDefault()}>
        <Problems value={refusal?.problems ?? []}>
          <Input label="Another sum" shape={sum} path={["crowns"]} value={typed} onChange={setTyped} />
        </Problems>
        <Act<Reagents> look="primary" type="submit" command={command} onGiven={onClose}>
          {action}
        </Act>
      </form>
    </Sheet>
  );
}

export function Purse({ mage }: { readonly mage: Mage }): ReactNode {
  return (
    <ForPlayers>
      <Opens className="fixed" sheet={(close) => <PurseSheet mage={mage} onClose={close} />}>
        <Coins size={18} /> {counted(mage.crowns, "crown")}
      </Opens>
    </ForPlayers>
  );
}
