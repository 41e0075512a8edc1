import type { Odds } from "../analysis/odds/weighing.ts";
import type { HouseRules, Position } from "../engine/contract/position.ts";
import type { Game } from "../engine/contract/rule-set.ts";
import type { Refusal } from "../engine/data/refusal.ts";
import type { Checked } from "../engine/data/schemas.ts";
import type { Told } from "../engine/table/story.ts";
import type { TableFile } from "../engine/table/table-file.ts";
import type { giving, hosting, invitee, request, settingChanges, stamp } from "./schemas/bodies.ts";
import type * as replies from "./schemas/replies.ts";

// The types of the API, inferred from the schemas that describe each field. Only the server loads those.

/** The most entries of the log in one reply. */
export const LOG_PAGE = 200;

/** How often a stream with nothing to say shows that it is alive. */
export const HEARTBEAT_SECONDS = 20;

/** In characters of six random bits each. */
export const TOKEN_LENGTH = 43;

export type ReplyName = keyof typeof replies.REPLIES;
export type ReplyOf<Name extends ReplyName> = Checked<(typeof replies.REPLIES)[Name]>;

/** A shape with those of its parts that belong to a rule set given that rule set's types. */
type With<Shape, Parts> = Omit<Shape, keyof Parts> & Readonly<Parts>;

export type SeatCard = ReplyOf<"seat">;
export type Role = SeatCard["role"];

/** A seat with its token, which is told this once. */
export type Invitation = ReplyOf<"invitation">;
export type Invitee = Checked<typeof invitee>;

export type TableSettings = ReplyOf<"settings">;

/** `hide` and `show` change only the casters that they name, so two calls that cross both hold. */
export type SettingChanges = Checked<typeof settingChanges>;

/** A new table, or one in progress. */
export type Sharing<G extends Game = Game> = Checked<typeof hosting> &
  (
    | { readonly rules: string; readonly setup?: G["setup"]; readonly houseRules?: HouseRules<G> }
    | { readonly file: TableFile<G> }
  );

/** What makes a change happen once, and only to the table that its sender saw. */
export type Stamp = Checked<typeof stamp>;

export interface Giving<G extends Game = Game>
  extends With<Omit<Checked<typeof giving>, keyof Stamp>, { command: G["command"] }> {}

/** A legal command, with what a button would say of it. */
export interface Move<G extends Game = Game>
  extends With<Checked<typeof replies.move>, { command: G["command"]; odds?: Odds<G> | Refusal }> {}

type RequestOf<Type> = Extract<Checked<typeof request>, { readonly type: Type }>;

/** A step outside the rules. It needs the host's consent, and in a duel that of each side with a seat. */
export type TableRequest<G extends Game = Game> =
  | { readonly type: "undo" }
  | { readonly type: "redo" }
  | { readonly type: "reveal" }
  | RequestOf<"correct">
  | With<RequestOf<"amend">, { command: G["command"] }>
  | With<RequestOf<"house-rules">, { houseRules: HouseRules<G> }>;

type Done = { readonly status: "done" };

/** `told` is the latest entry, or null when the change made none. A request stands until it is closed or lapses. */
export type Reply<G extends Game = Game> =
  With<Extract<ReplyOf<"change">, Done>, { told: Told<G> | null }> | Exclude<ReplyOf<"change">, Done>;

export type OpenRequest = Checked<typeof replies.request>;

/** How one of a seat's own requests ended. */
export type ClosedRequest = Checked<typeof replies.outcome>;

/** A command that is waiting for dice. A shared table deals its own cards. */
export interface Waiting<G extends Game = Game>
  extends With<NonNullable<ReplyOf<"sight">["unfinished"]>, { command?: G["command"] }> {}

/** A table as one seat may know it. */
export interface Sight<G extends Game = Game>
  extends With<ReplyOf<"sight">, { view: G["view"]; known: Position<G>; unfinished: Waiting<G> | null }> {}

/** What a seat that may not see everything can export. */
export interface Transcript<G extends Game = Game> {
  readonly format: "spellwright-transcript";
  readonly version: 1;
  readonly rules: string;
  readonly view: G["view"];
  readonly log: readonly Told<G>[];
}
