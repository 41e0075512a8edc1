import { readHouseRules } from "../contract/position.ts";
import type { Game, RuleSet } from "../contract/rule-set.ts";
import { isRefusal, type Refusal } from "../data/refusal.ts";
import type { Ledger } from "./ledger.ts";
import { append, emptyLog, type Log, MOST_STEPS_BACK, standingEvents } from "./log.ts";
import { Table } from "./table.ts";
import { fromFile, readLog } from "./table-file.ts";

/** A place in a log from which a table can be opened, with the entries up to it left unread. */
export interface Checkpoint {
  readonly length: number;
  readonly options: Game["options"];
  /** The new rounds that the fight had had by then. */
  readonly rounds: number;
}

/** A new checkpoint has this many steps after it that can be undone. */
const STEPS_AFTER = MOST_STEPS_BACK + 100;

export function startOf({ options }: Pick<Checkpoint, "options">): Checkpoint {
  return { length: 0, options, rounds: 0 };
}

/** To read an entry that was left out is a bug, which could otherwise save the end of a table as the whole. */
function logAt({ length, options }: Checkpoint): Log<Game> {
  const unread = {
    number: length,
    previous: null,
    beneath: null,
    options,
    get entry(): never {
      throw new Error(`The first ${length} entries were left out`);
    },
  };
  return { ...emptyLog(options), last: length > 0 ? unread : null };
}

/** Opens a file that has only the entries after a checkpoint. */
export function loadEnd(rules: RuleSet, file: unknown, checkpoint: Checkpoint): Table | Refusal {
  const options = readHouseRules(rules, checkpoint.options);
  if (isRefusal(options)) return options;
  const ledger = fromFile(rules, file, (_, __, entries) => readLog(rules, logAt({ ...checkpoint, options }), entries));
  // The constructor is private only so that a ledger stays out of the library's types.
  return isRefusal(ledger) ? ledger : new (Table as unknown as new (ledger: Ledger<Game>) => Table)(ledger);
}

export interface Survey {
  readonly round: number | null;
  /** Where to open the table from next time. */
  readonly checkpoint: Checkpoint;
}

/** What a table that was opened `from` a checkpoint says of the whole log. Null when it needs the earlier entries. */
export function survey(table: Table, from: Checkpoint): Survey | null {
  const { rulings } = table.rules;
  const log = table.since(from.length).entries.reduce(append, logAt(from));
  const round = rulings?.round(table.state, standingEvents(log), from.rounds) ?? null;

  // No undo reaches beneath a step that still stands, and one that is no redo leaves nothing before it to be redone.
  let [first, steps] = [log.standing, 0];
  for (; first && (steps < STEPS_AFTER || first.redoes); steps++) first = first.beneath;
  if (from.length > 0 && steps < MOST_STEPS_BACK) return null;
  if (!first || (rulings && !rulings.newRounds)) return { round, checkpoint: from };
  const rounds = rulings?.newRounds?.(standingEvents({ ...log, standing: first.beneath }), from.rounds) ?? 0;
  return { round, checkpoint: { length: first.number - 1, options: first.options, rounds } };
}
