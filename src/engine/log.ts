import type { Rolled } from "../chance/chance.ts";
import type { Correction } from "./correction.ts";
import type { Patch } from "./patch.ts";
import type { Game } from "./rule-set.ts";

/** A command and the rolls made for it so far. */
export interface Begun<G extends Game = Game> {
  readonly command: G["command"];
  /** The player who gave it, or null for the GM. */
  readonly by: string | null;
  readonly rolls: readonly Rolled[];
}

export type Entry<G extends Game = Game> =
  | ({ readonly kind: "command"; readonly events: readonly G["event"][]; readonly revert: Patch } & Begun<G>)
  | { readonly kind: "correction"; readonly corrections: readonly Correction[]; readonly revert: Patch }
  | { readonly kind: "house-rules"; readonly options: G["options"] }
  | { readonly kind: "undo"; readonly undoes: number; readonly keepsRolls?: true }
  | ({ readonly kind: "abandon" } & Begun<G>);

/** An entry and all before it. Nothing is copied to add one, so a long log costs no more than a short one. */
export interface Link<G extends Game> {
  /** The entry's number, from 1. */
  readonly number: number;
  readonly entry: Entry<G>;
  readonly previous: Link<G> | null;
  /** The house rules under which the entry was made. */
  readonly options: G["options"];
  /** The entry that an undo would have taken back just before this one. */
  readonly beneath: Link<G> | null;
}

export interface Log<G extends Game> {
  readonly last: Link<G> | null;
  /** The entry that an undo would take back now. */
  readonly standing: Link<G> | null;
  /** The house rules after the last entry. */
  readonly options: G["options"];
}

export function emptyLog<G extends Game>(options: G["options"]): Log<G> {
  return { last: null, standing: null, options };
}

export function append<G extends Game>({ last: previous, standing, options }: Log<G>, entry: Entry<G>): Log<G> {
  const last: Link<G> = { number: (previous?.number ?? 0) + 1, entry, previous, options, beneath: standing };
  switch (entry.kind) {
    case "undo":
      return { last, standing: standing?.beneath ?? null, options: standing?.options ?? options };
    case "abandon":
      return { last, standing, options };
    case "house-rules":
      return { last, standing: last, options: entry.options };
    default:
      return { last, standing: last, options };
  }
}

/** The entries numbered above `after`, oldest first. */
export function linksOf<G extends Game>({ last }: Log<G>, after = 0): Link<G>[] {
  const links: Link<G>[] = [];
  for (let link = last; link && link.number > after; link = link.previous) links.push(link);
  return links.reverse();
}
