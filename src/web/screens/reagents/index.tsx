import { UserPlus } from "lucide-react";
import type { ReactNode } from "react";
import type { Event } from "../../../rules/reagents/events.ts";
import type { Reagents } from "../../../rules/reagents/game.ts";
import { Choices } from "../../kit/controls.tsx";
import { useChosen } from "../../kit/pickers.tsx";
import { Opens } from "../../kit/sheet.tsx";
import { useTable } from "../../table/context.ts";
import type { Screen, Tone } from "../screen.ts";
import { CampBanner } from "./camp.tsx";
import { Colleges } from "./colleges.tsx";
import { MageBoard } from "./mage.tsx";
import { NewMageSheet } from "./new-mage.tsx";
import { PartyCard } from "./party.tsx";
import { Turns } from "./turns.tsx";
import "./reagents.css";

/** The buttons that lead to camp and out of it may be far down the board. */
function showFromTop(place: HTMLElement | null): void {
  place?.parentElement?.scrollTo(0, 0);
}

function Board(): ReactNode {
  const { table, view } = useTable<Reagents>();
  const [mage, choose] = useChosen(view.casters, table.rules.waitingFor(table.state));
  const options = view.casters.map(({ name }) => ({ value: name, label: name }));
  return (
    <div key={view.place} ref={showFromTop} className="stack tight">
      {view.place === "camp" && <CampBanner />}
      <div className="row spread">
        {mage ? (
          <Choices label="Caster" className="segments scroll" options={options} value={mage.name} onChange={choose} />
        ) : (
          <p>No mage is at this table yet.</p>
        )}
        <Opens
          look={view.place === "camp" || !mage ? undefined : "quiet"}
          className="fixed"
          aria-label="New mage"
          sheet={(close) => <NewMageSheet onJoined={choose} onClose={close} />}
        >
          <UserPlus /> {(view.place === "camp" || !mage) && "New mage"}
        </Opens>
      </div>
      {mage ? (
        <MageBoard key={mage.name} mage={mage} />
      ) : (
        <div className="columns">
          <PartyCard />
          <div className="stack tight">
            <Turns />
            <Colleges />
          </div>
        </div>
      )}
    </div>
  );
}

const TONES: Partial<Record<Event["type"], Tone>> = {
  cast: "good",
  failed: "bad",
  warp: "peril",
  destroyed: "peril",
  died: "peril",
};

export const screen: Screen<Reagents> = {
  Board,
  toneOf: ({ type }) => TONES[type],
  markOf(_, { id }, events) {
    const event = events.find((one) => "roll" in one && one.roll === id);
    if (event?.type === "warp") return { look: "marked", word: "Warp" };
    return event?.type === "checked" && event.passed ? { look: "filled", word: "passed" } : undefined;
  },
};
