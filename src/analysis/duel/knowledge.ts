import { lookUp, orThrow } from "../../engine/data/refusal.ts";
import { MOST_STEPS_BACK } from "../../engine/table/log.ts";
import type { Told } from "../../engine/table/story.ts";
import type { Table } from "../../engine/table/table.ts";
import type { Event } from "../../rules/battle-magic/events.ts";
import type { BattleMagic, Command } from "../../rules/battle-magic/game.ts";
import type { Options } from "../../rules/battle-magic/options.ts";
import { adjustedBy } from "../../rules/battle-magic/rules/rulings.ts";
import type { View } from "../../rules/battle-magic/rules/view.ts";
import { across, type SideIndex } from "../../rules/battle-magic/state.ts";
import { findTyped, type Named } from "../../text/names.ts";

/** A step of a phase, as one side saw it. */
export interface Moment {
  /** The number of its entry. */
  readonly number: number;
  /** Just before it. */
  readonly view: View;
  /** Null unless it was a move in the casting, which all can see, or the side's own try at a spell in play. */
  readonly command: Command | null;
  readonly isStopped: boolean;
}

/** All that a side knows of a phase. It is plain JSON, and holds no secret of the other side's. */
export interface Knowledge {
  readonly side: string;
  readonly options: Options;
  /** Since the deal, oldest first. */
  readonly moments: readonly Moment[];
  readonly view: View;
}

/** A seat is not told the other side's commands, but the events that open them say what they were. */
function commandIn(first: Event | undefined, side: string): Command | null {
  switch (first?.type) {
    case "declared":
      return {
        type: "cast",
        side,
        caster: first.caster,
        spell: first.spell,
        totalPower: first.paid["total-power"] > 0,
      };
    case "countered":
      return {
        type: "counter",
        side,
        card: first.card,
        boost: first.boost,
        ...(first.dispeller && { dispeller: first.dispeller }),
        ...adjustedBy(first),
      };
    case "scroll-read":
      return { type: "read-scroll", side, dispeller: first.dispeller };
    case "reinforced":
      return { type: "reinforce", side, power: first.power };
    case "rebounded":
      return { type: "rebound", side, spell: first.spell };
    case "allowed":
      return { type: "allow", side };
    case "rebound-forgone":
      return { type: "forgo", side };
    case "finished":
      return { type: "stop", side };
    default:
      return null;
  }
}

/** A try at a spell in play opens with the same event as a counter, which does not say whose spell it is. */
function tryIn({ command, events: [first] }: Told<BattleMagic>, view: View): Command | null {
  if (command?.type !== "dispel" || first?.type !== "countered") return null;
  const { side, spell, boost, dispeller } = first;
  const caster = findTyped(view.sides[across(view.active)].wizards, command.caster)?.name ?? command.caster;
  return { type: "dispel", side, caster, spell, boost, ...(dispeller && { dispeller }), ...adjustedBy(first) };
}

function momentOf(told: Told<BattleMagic>, view: View): Moment {
  const { number, events } = told;
  const isTry = events[0]?.type === "countered" && view.step.type !== "counter";
  const command = isTry ? tryIn(told, view) : commandIn(events[0], view.waitingFor);
  return { number, view, command, isStopped: events.some(({ type }) => type === "stopped") };
}

/**
 * Undoes `table` back to the latest deal, or by `most` steps, and says what the side saw on the way, under whatever name
 * it had then. A real phase has far fewer steps.
 */
function unwind(table: Table<BattleMagic>, index: SideIndex, most: number): Knowledge {
  const seat = () => ({ plays: [table.state.sides[index].name] });
  const [view, { options }, moments] = [table.view(seat()), table, [] as Moment[]];
  if (table.unfinished) table.undo();
  while (table.standing !== null && moments.length < most) {
    const [told] = table.log(seat(), table.standing - 1, 1);
    if (!told || told.events.some(({ type }) => type === "dealt") || table.undo().status !== "done") break;
    moments.unshift(momentOf(told, table.view(seat())));
  }
  return { side: view.sides[index].name, options, moments, view };
}

/** A side's place, which outlasts a change of name. It throws if there is no such side. */
export function indexOfSide({ sides }: { readonly sides: readonly Named[] }, typed: string): SideIndex {
  return orThrow(lookUp(sides, typed, "side")) === sides[0] ? 0 : 1;
}

/** What a side knows of the phase in progress. It throws if there is no such side. */
export function knowledgeOf(table: Table<BattleMagic>, side: string): Knowledge {
  return unwind(table.copy(), indexOfSide(table.state, side), MOST_STEPS_BACK);
}

/** What a side knew at the end of the last phase that is over, or null if none is. */
export function lastPhaseOf(table: Table<BattleMagic>, side: string): Knowledge | null {
  const [index, earlier] = [indexOfSide(table.state, side), table.copy()];
  const stepsLeft = () => MOST_STEPS_BACK - (earlier.length - table.length);
  while (earlier.state.step.type !== "winds") if (stepsLeft() === 0 || earlier.undo().status !== "done") return null;
  const knowledge = unwind(earlier, index, stepsLeft());
  return knowledge.moments.some(({ command }) => command) ? knowledge : null;
}
