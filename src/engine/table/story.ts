import type { Rolled } from "../../chance/chance.ts";
import { isolatedFrom } from "../../text/direction.ts";
import { capitalised, listed, spaced } from "../../text/words.ts";
import type { Game, RuleSet, Scene } from "../contract/rule-set.ts";
import type { Result } from "../contract/rulings.ts";
import { actsFor, maySee, type Seat } from "../contract/seat.ts";
import { hidesAny, subjectsOf, type Viewer } from "../contract/secrecy.ts";
import { narrateCorrections } from "../corrections/narration.ts";
import { isHolder } from "../data/json.ts";
import { changedParts } from "../data/patch.ts";
import { summaryOf } from "../data/shape.ts";
import type { Begun, Entry, Link } from "./log.ts";

/** An entry of the log as one seat may see it. */
export interface Told<G extends Game = Game> {
  readonly number: number;
  readonly kind: Entry["kind"];
  readonly sentences: readonly string[];
  readonly events: readonly G["event"][];
  /** By roll id, with null for each that the seat may not see. */
  readonly rolls: readonly (Rolled | null)[];
  /** The effects, curses and Mishaps among its events. */
  readonly results?: readonly Result[];
  readonly command?: G["command"];
  readonly by?: string | null;
  /** The number of the entry that this one takes back. */
  readonly undoes?: number;
  /** The number of the undone entry that this one brings back. */
  readonly redoes?: number;
}

const SOME_CORRECTION = "The GM makes a correction.";
const OUT_OF_SIGHT = "Something happens out of sight.";

export function rollsFor(seat: Seat, rolls: readonly Rolled[]): (Rolled | null)[] {
  return rolls.map((rolled) => (maySee(seat, rolled) ? rolled : null));
}

export function sceneOf<G extends Game>(rolls: readonly (Rolled | null)[], options: G["options"]): Scene<G> {
  return {
    options,
    dice(id) {
      const rolled = rolls[id];
      if (rolled && "faces" in rolled) return rolled;
      throw new Error(`Roll ${id} is not dice that this seat may see`);
    },
    cards(id) {
      const rolled = rolls[id];
      if (rolled && "cards" in rolled) return rolled.cards;
      throw new Error(`Roll ${id} is not cards that this seat may see`);
    },
  };
}

export function narrated<G extends Game>(rules: RuleSet<G>, event: G["event"], scene: Scene<G>): string {
  return isolatedFrom(rules.narrate(event, scene), event);
}

type Shown<G extends Game> = Pick<Told<G>, "command" | "by" | "rolls">;

function shownTo<G extends Game>(rules: RuleSet<G>, seat: Seat, { command, by, rolls }: Begun<G>): Shown<G> {
  const seen = rollsFor(seat, rolls);
  return !rules.secretive || actsFor(seat, by) ? { command, by, rolls: seen } : { by, rolls: seen };
}

/** A command for the whole table, such as a new round, is hidden too: it may have stopped among a hidden player's rolls. */
export function hidesUnfinished<G extends Game>(rules: RuleSet<G>, viewer: Viewer, { command, by }: Begun<G>): boolean {
  if (viewer.hidden.length === 0) return false;
  const subjects = [by, ...subjectsOf(rules, command)];
  return subjects.every((player) => player === null) || hidesAny(viewer, subjects);
}

function commandFor<G extends Game>(
  rules: RuleSet<G>,
  viewer: Viewer,
  entry: Entry<G> & { readonly kind: "command" },
  options: G["options"],
): Shown<G> & Pick<Told<G>, "events" | "sentences" | "results"> {
  const shown = shownTo(rules, viewer.seat, entry);
  const scene = sceneOf<G>(shown.rolls, options);
  const told = (events: G["event"][]) => {
    const results = events.flatMap((event) => rules.rulings?.resultOf(event, scene) ?? []);
    const sentences = events.map((event) => narrated(rules, event, scene));
    return { events, sentences, ...(results.length > 0 && { results }) };
  };
  const seen = entry.events.filter((event) => maySee(viewer.seat, event));
  if (viewer.hidden.length === 0) return Object.assign(shown, told(seen));

  const left = seen.filter((event) => !hidesAny(viewer, subjectsOf(rules, event)));
  if (hidesAny(viewer, [entry.by, ...subjectsOf(rules, entry.command)])) {
    // What a hidden player does to the others, such as wounding the party, is theirs to know.
    const { events, sentences } = told(left.filter((event) => subjectsOf(rules, event).length > 0));
    return { rolls: [], events, sentences: [OUT_OF_SIGHT, ...sentences] };
  }
  if (left.length === seen.length) return Object.assign(shown, told(seen));
  // Nothing says whose each roll of the GM's command was, so none is sent. The sentences that remain still tell theirs.
  const rolls = entry.by === null ? [] : shown.rolls;
  return { ...shown, rolls, ...told(left), ...(left.length === 0 && { sentences: [OUT_OF_SIGHT] }) };
}

function narrateAbandon<G extends Game>(rules: RuleSet<G>, { command, rolls }: Shown<G>): string {
  const made = rolls.map((rolled) =>
    rolled ? `${rolled.label} (${("faces" in rolled ? rolled.faces : rolled.cards).join(", ")})` : "a hidden roll",
  );
  return `${command ? `"${rules.label(command).join(", ")}"` : "A command"} is abandoned after ${listed(made)}.`;
}

function settingOf(value: unknown): string {
  if (typeof value === "boolean") return value ? "on" : "off";
  const isTable = isHolder(value) && Object.values(value).some(isHolder);
  return isTable ? "replaced" : summaryOf(value);
}

function narrateHouseRules(before: object, after: object): string {
  const changes = Object.entries(changedParts(before, after)).map(
    ([key, value]) => `${capitalised(spaced(key))}: ${settingOf(value)}.`,
  );
  return changes.length > 0 ? `The house rules change. ${changes.join(" ")}` : "The house rules stay as they were.";
}

/** Built from what the seat may see, so a secret that is added to entries later cannot leak through here. */
export function tell<G extends Game>(rules: RuleSet<G>, viewer: Viewer, link: Link<G>): Told<G> {
  const { number, entry, options, redoes } = link;
  const seesAll = !rules.secretive || viewer.seat === "gm";
  const blank = { number, kind: entry.kind, events: [], rolls: [] };
  // That a step repeats another would tell that the same secret choice has been made.
  const open = redoes && seesAll ? { ...blank, redoes } : blank;
  switch (entry.kind) {
    case "command": {
      const shown = commandFor(rules, viewer, entry, options);
      // Not spread: on Node 20, each key that is added to a spread copy leaves garbage in the old generation.
      return Object.assign(shown.command ? open : blank, shown);
    }
    case "abandon": {
      if (hidesUnfinished(rules, viewer, entry)) return { ...blank, sentences: [OUT_OF_SIGHT] };
      const shown = shownTo(rules, viewer.seat, entry);
      return { ...open, ...shown, sentences: [isolatedFrom(narrateAbandon(rules, shown), shown.command)] };
    }
    case "correction": {
      const { by = null } = entry;
      if (hidesAny(viewer, [by])) return { ...blank, sentences: [OUT_OF_SIGHT] };
      // A player's correction is about their caster alone, but the GM's may be about anyone.
      if (viewer.hidden.length > 0 && by === null) return { ...blank, sentences: [SOME_CORRECTION] };
      const isOpen = seesAll || entry.corrections.every(({ path }) => rules.isFaceUp?.(path));
      const sentences = isOpen
        ? narrateCorrections(entry.corrections, entry.by, rules.schemas.state)
        : [SOME_CORRECTION];
      return { ...open, sentences: sentences.map((sentence) => isolatedFrom(sentence, entry.corrections)) };
    }
    case "house-rules":
      return { ...open, sentences: [isolatedFrom(narrateHouseRules(options, entry.options), entry.options)] };
    case "undo": {
      const sentence = `Step ${entry.undoes} is ${entry.keepsRolls ? "corrected, keeping its rolls" : "undone"}.`;
      return { ...blank, undoes: entry.undoes, sentences: [sentence] };
    }
  }
}
