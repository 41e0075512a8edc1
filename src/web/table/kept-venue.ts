import type { Wanted } from "../../engine/attempt.ts";
import type { PlayResult, Table } from "../../engine/table.ts";
import type { KeptTable, Snapshot } from "../storage/kept-table.ts";
import type { Change, Moment, Sitting, Unfinished, Venue } from "./venue.ts";

const ALONE: Sitting = { role: "host", seat: null, plays: [], elsewhere: [], hidden: [], mayEnterDice: true };

function withoutLastStep(table: Table): Table {
  const before = table.copy();
  before.undo();
  return before;
}

function unfinishedAt(table: Table): Unfinished | null {
  const { unfinished } = table;
  const next = unfinished && table.copy().play(unfinished.command, { rest: "ask" });
  return unfinished && { ...unfinished, ...(next?.status === "wanted" && { wanted: next.wanted }) };
}

function momentOf({ table, stored }: Snapshot): Moment {
  return {
    // While a roll is awaited every command would be refused, and the board would empty behind the keypad.
    table: table.unfinished ? withoutLastStep(table) : table,
    length: table.length,
    standing: table.standing,
    unfinished: unfinishedAt(table),
    settings: stored,
    sitting: ALONE,
    before: () => withoutLastStep(table),
    log: (seat, after) => table.log(seat, after),
  };
}

function make(table: Table, change: Change): PlayResult {
  switch (change.type) {
    case "undo":
      return table.undo();
    case "correct":
      return table.correct(change.corrections);
    case "house-rules":
      return table.setHouseRules(change.houseRules);
  }
}

/** A table in this browser, where nobody has to be asked. */
export function keptVenue(kept: KeptTable): Venue {
  let last: { readonly of: Snapshot; readonly moment: Moment } | undefined;
  return {
    subscribe: kept.subscribe,
    snapshot() {
      const of = kept.snapshot();
      if (last?.of !== of) last = { of, moment: momentOf(of) };
      return last.moment;
    },
    give({ command, how, onGiven }, first) {
      onGiven?.();
      const { realDice, realCards } = kept.snapshot().stored;
      const isReal = (wanted: Wanted) => ("kinds" in wanted ? realCards : realDice);
      // The digital rolls are made within the one step, so that no half-rolled command is ever shown.
      return kept.step((next) => {
        let sofar = next[how](command, first);
        while (sofar.status === "wanted" && !isReal(sofar.wanted)) sofar = next[how](command, { rest: "roll-next" });
        return sofar;
      });
    },
    ask: (change) => kept.step((table) => make(table, change)),
    recall: async () => null,
    setRealDice: (realDice) => kept.configure({ realDice }),
  };
}
