import * as z from "zod";
import { expected, parse } from "../data/parse.ts";
import { isRefusal, type Refusal, within } from "../data/refusal.ts";
import { readHouseRules, readState } from "./position.ts";
import type { RuleSet } from "./rule-set.ts";

function member(what: string, isOne: (value: unknown) => boolean): z.ZodType {
  return z.any().refine(isOne, { error: ({ input }) => expected(what, input) });
}

const method = member("a function", (value) => typeof value === "function");
// Zod answers `instanceof` by a schema's traits, so one from another copy of Zod passes.
const schema = member("a Zod schema", (value) => value instanceof z.ZodType);
const anObject = z.looseObject({});
const questions = z.record(
  z.string(),
  z.object({ summary: z.string(), inputs: schema, example: anObject, pose: method }),
);

const members = {
  // It names files, and is typed in commands.
  id: z.string().regex(/^[a-z][a-z\d-]{0,39}$/, 'Must be up to 40 small letters, digits and hyphens, as "my-game" is.'),
  title: z.string().optional(),
  summary: z.string().optional(),
  clauses: z.record(z.string(), z.string()).optional(),
  schemas: z.object({ state: schema, options: schema, command: schema }),
  presets: z.record(z.string(), anObject).optional(),
  editions: z.array(z.object({ title: z.string(), summary: z.string(), preset: z.string().optional() })).optional(),
  roster: z
    .object({ empty: anObject, memberships: z.record(z.string(), z.string()), fresh: method })
    .partial()
    .optional(),
  starter: z.object({ setup: anObject, spells: z.array(z.object({ name: z.string() })) }),
  spellbook: z.object({ schema, holders: method }).optional(),
  secretive: z.boolean().optional(),
  hiding: z.object({ without: method, about: method }).optional(),
  rulings: z.object({ adjusted: anObject, added: z.array(z.string()), round: method, resultOf: method }).optional(),
  questions,
  adviser: z.object({ questions, aims: schema, goal: method }).optional(),
  apply: method,
  audit: method.optional(),
  followEdit: method.optional(),
  players: method,
  waitingFor: method,
  mover: method,
  isRolledByOpponent: method.optional(),
  forcedMove: method.optional(),
  moves: method,
  forecast: method,
  asQuestion: method.optional(),
  view: method,
  standIn: method.optional(),
  isFaceUp: method.optional(),
  describe: method,
  label: method,
  narrate: method,
} satisfies Record<keyof RuleSet, z.ZodType>;

/** Checks a rule set that no compiler has: that it has each member, and that a table of it can be started. */
export function checkContract(value: unknown): RuleSet | Refusal {
  const checked = parse(z.strictObject(members), value);
  if (isRefusal(checked)) return checked;
  const rules = value as RuleSet;
  const options = readHouseRules(rules);
  if (isRefusal(options)) return within(["schemas", "options"], options);
  for (const [place, { preset }] of (rules.editions ?? []).entries()) {
    const edition = readHouseRules(rules, { preset });
    if (isRefusal(edition)) return within(["editions", place], edition);
  }
  const state = readState(rules, rules.starter.setup, options);
  return isRefusal(state) ? within(["starter", "setup"], state) : rules;
}
