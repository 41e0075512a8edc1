import type { Hand } from "../../../rules/battle-magic/cards.ts";
import type { SideView, View } from "../../../rules/battle-magic/view.ts";

/** The side that has the device, and so the only one whose hand is in the view. */
export interface Holder extends SideView {
  readonly hand: Hand;
}

export interface Seated {
  readonly side: Holder;
}

export function holderOf({ sides }: View): Holder | undefined {
  return sides.find((side): side is Holder => side.hand !== null);
}

export function facing({ sides: [first, second] }: View, name: string): SideView {
  return first.name === name ? second : first;
}
