import * as z from "zod";
import type { Advice } from "../../analysis/advice/advice.ts";
import type { Odds } from "../../analysis/odds/weighing.ts";
import type { Dice } from "../../chance/chance.ts";
import { STRENGTHS } from "../../engine/contract/opponent.ts";
import type { Panel } from "../../engine/contract/rule-set.ts";
import type { Refusal } from "../../engine/data/refusal.ts";
import type { Told } from "../../engine/table/story.ts";
import { rolledSchema, type TableFile } from "../../engine/table/table-file.ts";
import type { Transcript } from "../protocol.ts";
import { command, settingsSchema } from "./bodies.ts";

// The API's description and types are made from these, and the tests hold its replies to them. One that is annotated
// describes a type of the library's. What a rule set shapes is on that rule set's page.
const ofTheRules: z.ZodType<object> = z.looseObject({});
const player = z.string().nullable().describe("A caster or a side, or null for the host");
const rolls = z.array(rolledSchema.meta({ id: "Rolled" }).nullable()).describe("Null for one that you may not see");

const dice: z.ZodType<Dice> = z
  .strictObject({ label: z.string(), count: z.int(), sides: z.int() })
  .extend({ extra: z.int().optional(), results: z.array(z.string()).optional(), seenBy: z.string().optional() })
  .extend({ lent: z.array(z.strictObject({ count: z.int(), source: z.string() })).optional() })
  .meta({ id: "Dice" });

const told: z.ZodType<Told> = z
  .strictObject({
    number: z.int(),
    kind: z.enum(["command", "correction", "house-rules", "undo", "abandon"]),
    sentences: z.array(z.string()),
    events: z.array(z.looseObject({ type: z.string() })),
    rolls,
    results: z
      .array(z.strictObject({ caster: z.string(), name: z.string(), text: z.string(), isAffliction: z.boolean() }))
      .optional()
      .describe("The effects, curses and Mishaps that it tells of"),
    command: command.optional(),
    by: player.optional(),
    undoes: z.int().optional(),
    redoes: z.int().optional().describe("The undone entry that this one brings back"),
  })
  .meta({ id: "Entry" });

export const card = z.strictObject({
  id: z.string(),
  role: z.enum(["host", "player", "spectator"]),
  name: z.string(),
  plays: z.array(z.string()),
  strength: z.enum(STRENGTHS).optional().describe("For a seat that the server plays"),
});
const seat = card.meta({ id: "Seat" });

const requestType = z.enum(["undo", "redo", "amend", "correct", "house-rules", "reveal"]);
export const request = z.strictObject({
  number: z.int(),
  type: requestType,
  by: z.string().describe("The id of the seat that asks"),
  sentences: z.array(z.string()).describe("Who asks for what. Only those with a say are told the details"),
  awaits: z.array(player).describe("Those who have yet to agree"),
  mayAnswer: z.boolean(),
  isDeclined: z.boolean(),
});
export const outcome = z.strictObject({
  number: z.int(),
  type: requestType,
  outcome: z.enum(["granted", "declined", "withdrawn", "lapsed"]),
  sentences: z.array(z.string()),
  reason: z.string().nullable().describe("Why it lapsed"),
});

const sight = z
  .strictObject({
    rules: z.string(),
    settings: settingsSchema,
    seat,
    seats: z.array(seat),
    sees: z.union([z.enum(["gm", "spectator"]), z.strictObject({ plays: z.array(z.string()) })]),
    length: z.int().describe("The number of the last entry"),
    standing: z.int().nullable().describe("The entry that an undo would take back"),
    canRedo: z.boolean().describe("Whether this seat may ask to bring back the step that was last undone"),
    round: z.int().nullable().describe("The round of the fight, from 1, or null outside one"),
    telling: z.int().describe("Changes when entries already sent would now be told differently"),
    waitingFor: z.string().nullable(),
    view: ofTheRules,
    known: z
      .strictObject({ state: ofTheRules, options: ofTheRules })
      .describe("A position for the library to work on. Hidden casters are not in it, and a hidden hand is made up"),
    unfinished: z.strictObject({ by: player, rolls, command: command.optional(), wanted: dice.optional() }).nullable(),
    requests: z.array(request).describe("Every open request, oldest first"),
    outcomes: z.array(outcome).describe("Your latest requests to have closed, less those that you have dismissed"),
    request: request.nullable().describe("The oldest that waits for you, or else your latest, or else anyone's"),
    granted: z.int().nullable().describe("The last request that waited for consent and was carried out"),
    isRevealed: z.boolean(),
    keptUntil: z.string().optional().describe("As 2027-03-31: the table is removed if nobody uses it by that day"),
  })
  .meta({ id: "Sight" });

const refusal: z.ZodType<Refusal> = z
  .strictObject({
    status: z.literal("refused"),
    code: z.string().describe("Stable across releases"),
    clause: z.string().nullable(),
    message: z.string(),
    problems: z
      .array(z.strictObject({ path: z.array(z.union([z.string(), z.int()])), message: z.string() }))
      .optional(),
  })
  .meta({ id: "Refusal" });

const exact = z.strictObject({ exact: z.string(), value: z.number() }).meta({ id: "Exact" });
const figures = z.record(z.string(), exact);
const odds: z.ZodType<Odds> = z.looseObject({
  odds: figures,
  means: figures,
  labels: z.record(z.string(), z.string()).describe("What each figure is, in words"),
  assumes: z.string().optional(),
});
const choice = z.looseObject({ command: command.nullable(), label: z.string(), value: exact, isBest: z.boolean() });
const advice = z.looseObject({
  goal: z.string(),
  best: exact,
  choices: z.array(choice),
}) as z.ZodType as z.ZodType<Advice>;

export const move = z
  .strictObject({
    command,
    label: z.array(z.string()).describe("Its path through a menu"),
    odds: z.union([odds, refusal]).optional().describe("A refusal, once the work for this list has reached its limit"),
  })
  .meta({ id: "Move" });

const panel: z.ZodType<Panel> = z.strictObject({
  title: z.string(),
  lines: z.array(z.string()),
  player: z.string().optional().describe("The caster or side whose sheet this is"),
});

const hint = z
  .strictObject({ command, label: z.string(), value: z.number(), frequency: z.number() })
  .meta({ id: "Hint" });
const basis = z.enum(["equilibrium", "narrowed", "rule-of-thumb"]);
const caveat = z.string().optional().describe("What it leaves out of the game, such as scrolls");
const judged = z
  .strictObject({ number: z.int(), task: z.string(), played: hint, best: hint, cost: z.number(), basis })
  .meta({ id: "Judged" });

const file: z.ZodType<Pick<TableFile | Transcript, "format">> = z.looseObject({
  format: z.enum(["spellwright-table", "spellwright-transcript"]),
  version: z.int(),
});

export const REPLIES = {
  health: z.strictObject({
    status: z.literal("ok"),
    version: z.string().optional().describe("The server's release of Spellwright. The first release does not say."),
    addresses: z.array(z.string()),
    sharingOff: z.string().optional(),
    needsKey: z.boolean().optional().describe("Whether a new table needs the server's key"),
    removesAfterDays: z.int().optional().describe("How long a table that nobody uses is kept"),
  }),
  description: ofTheRules,
  sight,
  seat,
  settings: settingsSchema,
  invitation: card.extend({ table: z.string(), token: z.string() }).meta({ id: "Invitation" }),
  log: z.strictObject({ log: z.array(told) }),
  legal: z.strictObject({ commands: z.array(command), moves: z.array(move).optional() }),
  sheet: z.strictObject({ panels: z.array(panel) }),
  change: z
    .discriminatedUnion("status", [
      z.strictObject({ status: z.literal("done"), number: z.int(), told: told.nullable() }),
      z.strictObject({ status: z.literal("wanted"), wanted: dice }),
      z.strictObject({ status: z.enum(["asked", "declined"]), request: z.int() }),
    ])
    .meta({ id: "Reply" }),
  odds,
  advice: z.strictObject({ advice: advice.nullable() }),
  hints: z.strictObject({ basis, moves: z.array(hint), caveat }),
  review: z.strictObject({
    review: z
      .strictObject({ decisions: z.array(judged), costliest: judged.nullable(), unjudged: z.array(z.int()), caveat })
      .nullable(),
  }),
  file,
  stream: z.string(),
  removed: z.strictObject({ status: z.literal("removed") }),
  refusal,
};
