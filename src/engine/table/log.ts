import type { Rolled } from "../../chance/chance.ts";
import type { Game } from "../contract/rule-set.ts";
import type { Correction } from "../corrections/correction.ts";
import { isSame, type Patch } from "../data/patch.ts";

/** How many standing steps a screen or an opponent may look back. A table that opens from a checkpoint has that many. */
export const MOST_STEPS_BACK = 300;

/** A command and the rolls made for it so far. */
export interface Begun<G extends Game = Game> {
  readonly command: G["command"];
  /** The player who gave it, or null for the GM. */
  readonly by: string | null;
  readonly rolls: readonly Rolled[];
}

export type Entry<G extends Game = Game> =
  | ({ readonly kind: "command"; readonly events: readonly G["event"][]; readonly revert: Patch } & Begun<G>)
  | {
      readonly kind: "correction";
      readonly corrections: readonly Correction[];
      /** The caster whose player made it. Without one, it is the GM's. */
      readonly by?: string;
      readonly revert: Patch;
    }
  | { readonly kind: "house-rules"; readonly options: G["options"] }
  | { readonly kind: "undo"; readonly undoes: number; readonly keepsRolls?: true }
  | ({ readonly kind: "abandon" } & Begun<G>);

/** A node of the log, which is a linked list. Nothing is copied to add one, however long the log. */
export interface Link<G extends Game> {
  /** The entry's number, from 1. */
  readonly number: number;
  readonly entry: Entry<G>;
  readonly previous: Link<G> | null;
  /** The house rules under which the entry was made. */
  readonly options: G["options"];
  /** The next entry down the undo stack. After steps 1 and 2, an undo (3) and a step (4), entry 1 is beneath 4. */
  readonly beneath: Link<G> | null;
  /** The number of the undone entry that this one repeats. */
  readonly redoes?: number;
}

/** The redo stack: the steps that have been taken back since the last new one, latest first. */
interface Undone<G extends Game> {
  readonly link: Link<G>;
  readonly next: Undone<G> | null;
}

export interface Log<G extends Game> {
  readonly last: Link<G> | null;
  /** The top of the undo stack: the entry that an undo would take back. */
  readonly standing: Link<G> | null;
  readonly undone: Undone<G> | null;
  /** The house rules after the last entry. */
  readonly options: G["options"];
}

export function emptyLog<G extends Game>(options: G["options"]): Log<G> {
  return { last: null, standing: null, undone: null, options };
}

function repeats<G extends Game>(entry: Entry<G>, earlier: Entry<G>): boolean {
  // The same change may be written as a patch in more than one order.
  return isSame({ ...entry, revert: [] }, { ...earlier, revert: [] });
}

/**
 * There is no entry for a redo. If step 5 is undone by 6, and 7 has the same command and rolls as 5, then 7 redoes 5.
 * Any other step empties the redo stack.
 */
export function append<G extends Game>(log: Log<G>, entry: Entry<G>): Log<G> {
  const { last: previous, standing, undone, options } = log;
  const link: Link<G> = { number: (previous?.number ?? 0) + 1, entry, previous, options, beneath: standing };
  if (entry.kind === "abandon") return { ...log, last: link, undone: { link, next: undone } };
  if (entry.kind === "undo") {
    return {
      last: link,
      standing: standing?.beneath ?? null,
      undone: standing && !entry.keepsRolls ? { link: standing, next: undone } : null,
      options: standing?.options ?? options,
    };
  }
  const redone = undone && repeats(entry, undone.link.entry) ? undone : null;
  const last = redone ? { ...link, redoes: redone.link.number } : link;
  const after = entry.kind === "house-rules" ? entry.options : options;
  return { last, standing: last, undone: redone?.next ?? null, options: after };
}

/** The entries numbered above `after`, oldest first. */
export function linksOf<G extends Game>({ last }: Log<G>, after = 0): Link<G>[] {
  const links: Link<G>[] = [];
  for (let link = last; link && link.number > after; link = link.previous) links.push(link);
  return links.reverse();
}

/** The events of the steps that have not been undone, latest first. */
export function* standingEvents<G extends Game>({ standing }: Log<G>): Iterable<G["event"]> {
  for (let link = standing; link; link = link.beneath)
    if ("events" in link.entry) yield* link.entry.events.toReversed();
}
