import type { Computer } from "../../engine/contract/opponent.ts";
import type { Wanted } from "../../engine/table/attempt.ts";
import { forcedAt } from "../../engine/table/forced.ts";
import { tryShowing } from "../../engine/table/situation.ts";
import type { PlayResult, Table } from "../../engine/table/table.ts";
import { unfinishedAt } from "../../engine/table/unfinished.ts";
import { isComputersRoll } from "../../opponent/dice.ts";
import { redoAgainst, undoAgainst } from "../../opponent/undo.ts";
import { isBundled } from "../catalogue.ts";
import { computerOf } from "../opponent/computer.ts";
import { coach } from "../opponent/thinking.ts";
import type { KeptTable, Snapshot } from "../storage/kept-table.ts";
import type { Backend, Change, Device, Picture } from "../table/backend.ts";
import { pictureOf } from "../table/picture.ts";
import { type LogReader, toldOnce } from "./told-once.ts";

const ALONE: Device = {
  role: "host",
  seat: null,
  plays: [],
  elsewhere: [],
  hidden: [],
  computers: [],
  mayEnterDice: true,
  mayAskHints: true,
};

function deviceOf(snapshot: Snapshot): Device {
  const computer = computerOf(snapshot);
  if (!computer) return ALONE;
  const plays = snapshot.stored.players.filter((side) => side !== computer.side);
  return { ...ALONE, seat: { plays }, plays, elsewhere: [computer.side], computers: [computer] };
}

function withoutLastStep(table: Table): Table {
  const before = table.copy();
  before.undo();
  return before;
}

function localPicture(snapshot: Snapshot, last: Picture | undefined, read: LogReader): Picture {
  const { table, round, stored } = snapshot;
  return pictureOf(
    {
      now: table,
      before: () => withoutLastStep(table),
      length: table.length,
      standing: table.standing,
      canRedo: table.undone !== null,
      round,
      unfinished: unfinishedAt(table, "gm"),
      settings: stored,
      device: deviceOf(snapshot),
      log: (seat, after) => read(snapshot, seat, after),
    },
    last,
  );
}

function make(table: Table, change: Change, computer?: Computer): PlayResult {
  switch (change.type) {
    case "undo":
      return undoAgainst(table, computer?.side, forcedAt);
    case "redo":
      return redoAgainst(table, computer?.side, forcedAt);
    case "correct":
      return table.correct(change.corrections);
    case "house-rules":
      return table.setHouseRules(change.houseRules);
  }
}

/** A module that cannot tell or show a step throws here, before the step is stored. */
function tried(act: (table: Table) => PlayResult): typeof act {
  return (table) => {
    const [before, result] = [table.length, act(table)];
    if (!isBundled(table.rules.id)) {
      table.log("gm", before);
      tryShowing(table, "gm");
    }
    return result;
  };
}

/** A table in this browser, where nobody has to be asked. */
export function localBackend(kept: KeptTable): Backend {
  let last: { readonly of: Snapshot; readonly picture: Picture } | undefined;
  const read = toldOnce();
  return {
    coach: {
      hints: (side) => coach.hints(kept.snapshot().table, side),
      review: (side) => coach.review(kept.snapshot().table, side),
    },
    // The computer cannot be dealt to from a real deck.
    setOpponent: (opponent) => kept.configure({ opponent, ...(opponent && { realCards: false }) }),
    subscribe: kept.subscribe,
    snapshot() {
      const of = kept.snapshot();
      if (last?.of !== of) last = { of, picture: localPicture(of, last?.picture, read) };
      return last.picture;
    },
    give({ command, how, onGiven }, first) {
      onGiven?.();
      const at = kept.snapshot();
      const { realDice, realCards } = at.stored;
      const isReal = (wanted: Wanted) =>
        "kinds" in wanted ? realCards : realDice && !isComputersRoll(at.table, command, computerOf(at)?.side);
      // The digital rolls are made within the one step, so that no half-rolled command is ever shown.
      return kept.step(
        tried((next) => {
          let sofar = next[how](command, first);
          while (sofar.status === "wanted" && !isReal(sofar.wanted)) sofar = next[how](command, { rest: "roll-next" });
          return sofar;
        }),
      );
    },
    ask: (change) => kept.step(tried((table) => make(table, change, computerOf(kept.snapshot())))),
    recall: (after) => kept.recall(after),
    setRealDice: (realDice) => kept.configure({ realDice }),
  };
}
