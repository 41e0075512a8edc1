import type { Game, RuleSet } from "../contract/rule-set.ts";
import type { Link, Log } from "./log.ts";

/** What an entry takes from those before it. Other entries are named by number, with 0 for none. */
export interface Footing {
  readonly beneath: number;
  readonly redoes: number;
  /** The entry whose house rules are in force. */
  readonly ruledBy: number;
  readonly newRounds: number;
}

/** How the entries of a log hang together, so that any one can be read without the rest. It is plain JSON. */
export interface LogIndex {
  readonly length: number;
  /** That of the next entry to come. */
  readonly next: Footing;
  /** The redo stack, latest first. */
  readonly undone: readonly number[];
  /** A number and a footing, in a row, for each entry that does not simply stand on the last. Casts add none. */
  readonly breaks: readonly number[];
}

const ROW = 5;

export const NO_ENTRIES: LogIndex = {
  length: 0,
  next: { beneath: 0, redoes: 0, ruledBy: 0, newRounds: 0 },
  undone: [],
  breaks: [],
};

export function footingOf(breaks: LogIndex["breaks"], number: number): Footing {
  let [low, high] = [0, breaks.length / ROW];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((breaks[middle * ROW] ?? 0) <= number) low = middle + 1;
    else high = middle;
  }
  const cell = (column: number) => (low > 0 ? (breaks[(low - 1) * ROW + column] ?? 0) : 0);
  const isOwn = cell(0) === number;
  return { beneath: isOwn ? cell(1) : number - 1, redoes: isOwn ? cell(2) : 0, ruledBy: cell(3), newRounds: cell(4) };
}

function footingAfter<G extends Game>(rules: RuleSet<G>, { number, entry }: Link<G>, own: Footing): Footing {
  if (entry.kind === "abandon") return own;
  const events = entry.kind === "command" ? entry.events.toReversed() : [];
  return {
    beneath: number,
    redoes: 0,
    ruledBy: entry.kind === "house-rules" ? number : own.ruledBy,
    newRounds: rules.rulings?.newRounds?.(events, own.newRounds) ?? 0,
  };
}

/** The index of `log`, whose `links` are all that have been added since `index` was its index. */
export function extended<G extends Game>(
  rules: RuleSet<G>,
  index: LogIndex,
  log: Log<G>,
  links: readonly Link<G>[],
): LogIndex {
  const added: number[] = [];
  const footingAt = (number: number) => footingOf(number >= (added[0] ?? Infinity) ? added : index.breaks, number);
  let { next } = index;
  for (const link of links) {
    const { number, entry, redoes = 0 } = link;
    const [{ beneath, ruledBy, newRounds }, plain] = [next, footingAt(number)];
    if (redoes > 0 || beneath !== plain.beneath || ruledBy !== plain.ruledBy || newRounds !== plain.newRounds)
      added.push(number, beneath, redoes, ruledBy, newRounds);
    next = entry.kind === "undo" ? footingAt(entry.undoes) : footingAfter(rules, link, next);
  }
  const undone: number[] = [];
  for (let step = log.undone; step; step = step.next) undone.push(step.link.number);
  const breaks = added.length > 0 ? index.breaks.concat(added) : index.breaks;
  return { length: index.length + links.length, next, undone, breaks };
}
