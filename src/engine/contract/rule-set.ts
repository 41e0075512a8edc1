import type * as z from "zod";
import type { Chance, RolledDice, RollId } from "../../chance/chance.ts";
import type { Path, Problem, Refusal } from "../data/refusal.ts";
import type { AsQuestion } from "./as-question.ts";
import type { Adviser } from "./goal.ts";
import type { Experiment, Question } from "./question.ts";
import type { Edition, Roster } from "./roster.ts";
import type { Rulings } from "./rulings.ts";
import type { Seat } from "./seat.ts";
import type { Spellbook } from "./spellbook.ts";

export interface GameEvent {
  readonly type: string;
  /** The one player who is told of this event. Everyone is, when it is absent. */
  readonly seenBy?: string;
  /** TB7: the numbers that its text names. Only narration reads them, so a log that lacks them still verifies. */
  readonly numbers?: Readonly<Record<string, number>>;
  /** TB7, TB8: a spell's text with its numbers worked in. A log that lacks it verifies too. */
  readonly workedEffect?: string;
}

/** The types of one rule set. Its states, options, commands, events and views are plain JSON that is never changed in place. */
export interface Game {
  readonly state: object;
  /** A state as people write it, with the defaults left out. */
  readonly setup: object;
  readonly options: object;
  readonly command: { readonly type: string };
  readonly event: GameEvent;
  readonly view: object;
  readonly spell: { readonly name: string };
  /** The names of its odds and means. */
  readonly measure: string;
  /** The inputs of each of its questions. */
  readonly questions: Readonly<Record<string, object>>;
  /** The inputs of each of its questions of advice. */
  readonly advice: Readonly<Record<string, object>>;
  /** What a player can change about the goal of advice at a table. */
  readonly aims: object;
}

/** What a command leads to. */
export interface Step<G extends Game> {
  readonly state: G["state"];
  readonly events: readonly G["event"][];
}

/** What narration may read beside an event: the rolls of its command, and the house rules of the time. */
export interface Scene<G extends Game> {
  readonly options: G["options"];
  dice(id: RollId): RolledDice;
  cards(id: RollId): readonly string[];
}

/** A part of a view, in words. */
export interface Panel {
  readonly title: string;
  readonly lines: readonly string[];
  /** The player whose sheet this is. */
  readonly player?: string;
}

/** How some players are kept from a seat's sight, as the GM's own casters are. */
export interface Hiding<G extends Game> {
  /** The state as it would be if these players were not at the table. */
  without(state: G["state"], players: readonly string[]): G["state"];
  /** The player or players that a command or an event is about. An event about nobody is hidden with its command. */
  about(deed: G["command"] | G["event"]): string | readonly string[] | null;
}

export interface RuleSet<G extends Game = Game> {
  readonly id: string;
  /** What the app calls it, and a line on the game that it is for. */
  readonly title?: string;
  readonly summary?: string;
  /** The text of each clause that a refusal may name. */
  readonly clauses?: Readonly<Record<string, string>>;
  readonly schemas: {
    /** Reads a setup as well as a saved or corrected state, and leaves any state that play can reach as it is. */
    readonly state: z.ZodType<G["state"], G["setup"]>;
    readonly options: z.ZodType<G["options"], Partial<G["options"]>>;
    readonly command: z.ZodType<G["command"], G["command"]>;
  };
  readonly presets?: Readonly<Record<string, Partial<G["options"]>>>;
  /** A new table asks which of these it uses. The first is the usual one. */
  readonly editions?: readonly Edition[];
  readonly roster?: Roster<G>;
  readonly starter: { readonly setup: G["setup"]; readonly spells: readonly G["spell"][] };
  readonly spellbook?: Spellbook<G>;
  /** Whether players hold secrets from each other. */
  readonly secretive?: boolean;
  /** Without it, no player can be hidden. */
  readonly hiding?: Hiding<G>;
  readonly rulings?: Rulings<G>;
  readonly questions: { readonly [Name in keyof G["questions"]]: Question<G, G["questions"][Name]> };
  readonly adviser?: Adviser<G>;

  /** The rules. Pure, and every refusal comes before the first roll. */
  apply(state: G["state"], command: G["command"], chance: Chance, options: G["options"]): Step<G> | Refusal;
  /** Where a state that passed its schema does not fit the house rules. */
  audit?(state: G["state"], options: G["options"]): readonly Problem[];
  /** An edited state, with the changes that go along with the edit: a renamed ingredient takes its stock with it. */
  followEdit?(before: G["state"], after: G["state"]): G["state"] | Refusal;

  /** The casters or sides that can be played. */
  players(state: G["state"]): readonly string[];
  /** The player whose decision the table is waiting for, or null when anyone may act. */
  waitingFor(state: G["state"]): string | null;
  /** The player who gives this command, or null when it is the GM's. */
  mover(state: G["state"], command: G["command"]): string | null;
  /** For a secretive rule set: whether the other side rolls this command's dice, so that hands are covered first. */
  isRolledByOpponent?(command: G["command"]): boolean;
  /** A move that is no choice, which the app makes unasked. It is given a spectator's view, so the skip tells no secret. */
  forcedMove?(view: G["view"]): G["command"] | null;
  /** A finite list of commands worth offering. `apply` decides which of them are legal. */
  moves(state: G["state"], options: G["options"]): readonly G["command"][];
  /** How to weigh a legal command, from what its mover knows, or null when it has no odds to show. */
  forecast(state: G["state"], command: G["command"], options: G["options"]): Experiment<G> | null;
  /** The question that the lab opens on for a command, or null if none fits. It is shown to whoever sees the button. */
  asQuestion?(state: G["state"], command: G["command"], options: G["options"]): AsQuestion<G> | null;

  view(state: G["state"], seat: Seat, options: G["options"]): G["view"];
  /** For a secretive rule set: a state that gives this view, with what it does not show made up. Sharing needs it. */
  standIn?(view: G["view"], options: G["options"]): G["state"];
  /** For a secretive rule set: whether every seat may be told of a correction at this path. None may, unless it is given. */
  isFaceUp?(path: Path): boolean;
  describe(view: G["view"]): readonly Panel[];
  /** A command as a path through a menu: `["Heinz", "Cast Earth Gate", "2 dice"]`. */
  label(command: G["command"]): readonly string[];
  narrate(event: G["event"], scene: Scene<G>): string;
}
