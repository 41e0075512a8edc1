import type { Move, SeatCard } from "../../client/protocol.ts";
import type { Game } from "../../engine/contract/rule-set.ts";
import { isRefusal, type Refusal } from "../../engine/data/refusal.ts";
import type { Recollection } from "../../opponent/thinker.ts";
import { CHECKING, spend, spendOnEachEntry } from "../effort.ts";
import { give, legalFor, permitted } from "./commands.ts";
import { type Throws, withThrows } from "./dice.ts";
import { draftOf } from "./drafts.ts";
import type { Changing, Participant } from "./hosted.ts";
import type { Kept, Workshop } from "./kept.ts";
import { answer, ask } from "./requests.ts";
import { configure } from "./seats.ts";
import { exportFor, sightOf, toldAlike, toldTo } from "./sight.ts";

interface Asked {
  readonly kept: Kept;
  readonly participant: Participant;
  readonly workshop: Workshop;
  readonly throws: Throws;
}

function spendOnInput(input: unknown): void {
  spend((JSON.stringify(input)?.length ?? 0) * CHECKING);
}

/** For what is only sent on. Long text is slow to take from a helper, and slow again to write. */
export function jsonBytes(value: unknown): Uint8Array {
  return Buffer.from(JSON.stringify(value));
}

/** `checks` is how often it checks the whole state. Any step may do so again for each open request. */
function changing<Body, Reply>(change: Changing<Body, Reply>, checks: number) {
  return ({ kept, participant }: Asked, body: Body) => {
    const { stateBytes, termsBytes } = kept.mark;
    const { length } = kept.terms.open;
    spendOnInput(body);
    spend(((checks + length) * stateBytes + (length > 0 ? termsBytes : 0)) * CHECKING);
    return draftOf(kept, change(kept, participant, body));
  };
}

/** All the work on a table that can be heavy. None of it changes anything, and what it takes and gives can be copied. */
export const TASKS = {
  give: changing(give, 0),
  ask: changing(ask, 1),
  answer: changing(answer, 1),
  configure: changing((hosted, _: SeatCard, changes: Parameters<typeof configure>[1]) => configure(hosted, changes), 1),
  sight: ({ kept, participant }: Asked, _: null) => sightOf(kept, participant),
  log: ({ kept, participant }: Asked, after: number) => jsonBytes(toldTo(kept, participant, after)),
  lastForAll({ kept }: Asked, _: null) {
    const told = toldAlike(kept);
    return told && jsonBytes(told);
  },
  export({ kept, participant }: Asked, _: null) {
    spend(kept.mark.bytes + kept.mark.stateBytes);
    return jsonBytes(exportFor(kept, participant));
  },
  sheet({ kept, participant }: Asked, _: null) {
    spend(kept.mark.stateBytes);
    return kept.table.rules.describe(sightOf(kept, participant).view);
  },
  permitted({ kept, participant }: Asked, command: unknown) {
    spendOnInput(command);
    return permitted(kept, participant, command);
  },
  legal({ kept, participant }: Asked, { most, isLabelled }: { most: number; isLabelled: boolean }) {
    spend(kept.mark.stateBytes * CHECKING);
    const commands = legalFor(kept, participant, most);
    const moveOf = (command: Game["command"]): Move => ({ command, label: kept.table.rules.label(command) });
    return isRefusal(commands) ? commands : { commands, ...(isLabelled && { moves: commands.map(moveOf) }) };
  },
  /** It undoes each step of a phase. */
  recall({ kept: { table, mark }, workshop }: Asked, { side, which }: { side: string; which: Recollection }) {
    spendOnEachEntry(mark.stateBytes);
    spend(mark.stateBytes * CHECKING);
    return workshop.opponents.get(table.rules.id)?.[which](table, side) ?? null;
  },
};

export type TaskName = keyof typeof TASKS;
export type InputOf<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[1];
export type ResultOf<Name extends TaskName> = ReturnType<(typeof TASKS)[Name]>;

export type ChangeName = "give" | "ask" | "answer" | "configure";
export type ReplyTo<Name extends ChangeName> = Exclude<ResultOf<Name>, Refusal>["reply"];

export function perform<Name extends TaskName>(name: Name, asked: Asked, input: InputOf<Name>): ResultOf<Name> {
  const task = TASKS[name] as (asked: Asked, input: InputOf<Name>) => ResultOf<Name>;
  return withThrows(asked.throws, () => task(asked, input));
}
