import type { ReactNode } from "react";
import type { RolledDice } from "../../chance/chance.ts";
import type { Game } from "../../engine/contract/rule-set.ts";

export type Tone = "good" | "bad" | "peril";

export interface DieMark {
  readonly look: "marked" | "filled" | "empty";
  /** Says what the look means: "matching". */
  readonly word: string;
}

/** What the folder of a rule set's screen exports from its `index.tsx`, as `screen`. */
export interface Screen<G extends Game = Game> {
  Board(): ReactNode;
  /** Whether the board needs all the room that a phone's log can give up. */
  needsRoom?(view: G["view"]): boolean;
  /** The sign beside an event's sentence. Most need none. */
  toneOf(event: G["event"]): Tone | undefined;
  /** How one die of a logged roll stands out, given the events of its command. */
  markOf?(
    face: number,
    /** `place` is the index of this die among the faces. */
    roll: { readonly id: number; readonly dice: RolledDice; readonly place: number },
    events: readonly G["event"][],
    /** The house rules of that roll, unless they may have changed since. */
    options?: G["options"],
  ): DieMark | undefined;
}

const SCREENS = import.meta.glob<Screen>("./*/index.tsx", { import: "screen" });

/** A rule set with no screen of its own gets the general board. */
export async function loadScreen(id: string): Promise<Screen> {
  return SCREENS[`./${id}/index.tsx`]?.() ?? (await import("./general/index.tsx")).screen;
}
