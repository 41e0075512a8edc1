import type { ReactNode } from "react";
import { severityOf } from "../../../rules/wfrp2/curses.ts";
import type { Event } from "../../../rules/wfrp2/events.ts";
import type { Wfrp2 } from "../../../rules/wfrp2/game.ts";
import { CasterTabs } from "../../kit/pickers.tsx";
import { FirstCharacter } from "../../spells/first-character.tsx";
import { useTable } from "../../table/context.ts";
import type { Screen, Tone } from "../screen.ts";
import { CASTER_FIELDS, CasterBoard } from "./caster.tsx";

function Board(): ReactNode {
  const { casters } = useTable<Wfrp2>().view;
  return (
    <>
      <CasterTabs casters={casters} fields={CASTER_FIELDS}>
        {(caster, index) => <CasterBoard caster={caster} index={index} />}
      </CasterTabs>
      {casters.length === 0 && <FirstCharacter />}
    </>
  );
}

const TONES: Partial<Record<Event["type"], Tone>> = {
  cast: "good",
  channelled: "good",
  failed: "bad",
  "all-ones": "bad",
  curse: "peril",
  wrath: "peril",
  insanity: "peril",
};

export const screen: Screen<Wfrp2> = {
  Board,
  toneOf: ({ type }) => TONES[type],
  markOf(face, { dice }, events) {
    const isCursed = events.some(({ type }) => type === "curse" || type === "wrath");
    const matches = isCursed && severityOf(dice.faces.filter((other) => other === face).length);
    return matches ? { look: "marked", word: "matching" } : undefined;
  },
};
