import { answerAt, type Query } from "../analysis/query.ts";
import type { Position } from "../engine/position.ts";
import { orThrow } from "../engine/refusal.ts";
import type { Game } from "../engine/rule-set.ts";
import { Table } from "../engine/table.ts";
import { loadRules } from "../rules/catalogue.ts";

export interface Job {
  readonly rules: string;
  readonly position: Position<Game>;
  readonly query: Query;
}

export default async function analyse({ rules, position, query }: Job): Promise<unknown> {
  const opening = { setup: position.state, houseRules: position.options };
  return answerAt(orThrow(Table.start(orThrow(await loadRules(rules)), opening)), query);
}
