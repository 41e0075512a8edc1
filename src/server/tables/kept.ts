import { RuleSetFault } from "../../engine/contract/guard.ts";
import type { Opponent } from "../../engine/contract/opponent.ts";
import { type Position, readPosition } from "../../engine/contract/position.ts";
import type { Game, RuleSet } from "../../engine/contract/rule-set.ts";
import { isRefusal, orThrow } from "../../engine/data/refusal.ts";
import { ShelvedTable, type Source, type Summary } from "../../engine/table/shelved.ts";
import { rulesOf, type TableFile } from "../../engine/table/table-file.ts";
import { hasOpponent, loadOpponent } from "../../opponent/listed.ts";
import { isBundled } from "../../rules/catalogue.ts";
import { catalogueWith, type RuleModule } from "../../rules/modules.ts";
import { Damaged } from "../storage/damage.ts";
import type { Mark } from "../storage/plan.ts";
import type { Store } from "../storage/store.ts";
import { tableDice } from "./dice.ts";
import type { Hosted, Terms } from "./hosted.ts";
import { MissingRules, withRules } from "./modules.ts";

/** What it takes to work on any table. The server and each of its helpers have one. */
export interface Workshop {
  readonly store: Store;
  /** No rule set but these is ever run, whatever a client names. */
  readonly ruleSets: readonly RuleSet[];
  /** By rule set. */
  readonly opponents: ReadonlyMap<string, Opponent>;
}

/** A stored table at one moment. Its log stays in the database. */
export interface Kept extends Hosted {
  readonly id: string;
  readonly table: ShelvedTable;
  readonly mark: Mark;
}

/** The same as plain JSON, for another process. */
export interface Packed {
  readonly rules: string;
  readonly summary: Summary;
  readonly terms: Terms;
  readonly mark: Mark;
}

export async function workshopOf(store: Store, modules: readonly RuleModule[]): Promise<Workshop> {
  const listings = catalogueWith(modules);
  const opponents = new Map<string, Opponent>();
  for (const listing of listings.filter(hasOpponent)) opponents.set(listing.id, await loadOpponent(listing));
  return { store, ruleSets: await Promise.all(listings.map((listing) => listing.load())), opponents };
}

function rulesCalled({ ruleSets }: Workshop, id: string): RuleSet {
  const rules = ruleSets.find((one) => one.id === id);
  if (!rules) throw new MissingRules(id);
  return rules;
}

function sourceOf({ store }: Workshop, rules: RuleSet, id: string): Source<Game> {
  const readStart = (): Position<Game> => orThrow(readPosition(rules, (store.head(id) as TableFile).start));
  let options: Game["options"] | undefined;
  return {
    rules,
    random: tableDice,
    shelf: { entry: (number) => store.entry(id, number), damaged: (why) => new Damaged(why) },
    start: {
      get state() {
        return readStart().state;
      },
      get options() {
        options ??= readStart().options;
        return options;
      },
    },
  };
}

export function pack({ table, terms, mark }: Omit<Kept, "id">): Packed {
  return { rules: table.rules.id, summary: table.summary, terms, mark };
}

export function unpack(workshop: Workshop, id: string, packed: Packed): Kept {
  const { rules, summary, terms, mark } = packed;
  const source = sourceOf(workshop, rulesCalled(workshop, rules), id);
  return { id, table: new ShelvedTable(source, summary), terms, mark };
}

/** Reads a table from the database, and checks every entry. */
export function load(workshop: Workshop, id: string): Packed {
  const { store } = workshop;
  const { file, length, terms, mark } = store.read(id);
  const needed = rulesOf(file);
  if (isRefusal(needed)) throw new Damaged("It names no rule set");
  const rules = rulesCalled(workshop, needed);
  const shelf = { length, entry: (number: number) => store.entry(id, number) };
  const table = withRules(needed, () => ShelvedTable.open(rules, file, shelf));
  if (!isRefusal(table)) return pack({ table, terms, mark });
  throw isBundled(needed)
    ? new Damaged(table.message)
    : new RuleSetFault(needed, "It does not accept this stored table", table.message);
}
