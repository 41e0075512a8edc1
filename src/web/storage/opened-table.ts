import type { RuleSet } from "../../engine/contract/rule-set.ts";
import { isRefusal, type Refusal } from "../../engine/data/refusal.ts";
import { type Checkpoint, loadEnd, type Survey, startOf, survey } from "../../engine/table/checkpoint.ts";
import { Table } from "../../engine/table/table.ts";
import type { TableFile } from "../../engine/table/table-file.ts";
import type { Head } from "./heads.ts";

/** A table that may hold only the end of its log. So ask this for its round, and a `KeptTable` for its file. */
export interface OpenedTable extends Survey {
  readonly table: Table;
  readonly head: Head;
  /** The table holds the entries after this. */
  readonly from: Checkpoint;
}

export function openedWhole(table: Table): OpenedTable {
  const { entries: _, ...head } = table.toJSON();
  const from = startOf(head.start);
  return { table, head, from, ...(survey(table, from) as Survey) };
}

export function openWhole(rules: RuleSet, file: unknown): OpenedTable | Refusal {
  const table = Table.load(rules, file);
  return isRefusal(table) ? table : openedWhole(table);
}

/** The same table after a step, or null when it now needs the earlier entries. */
export function movedOn({ head, from }: Pick<OpenedTable, "head" | "from">, table: Table): OpenedTable | null {
  const surveyed = survey(table, from);
  return surveyed && { table, head: { ...head, state: table.state, unfinished: table.unfinished }, from, ...surveyed };
}

/** Opens a file that has only the entries after a checkpoint. Null when they will not do, for whatever reason. */
export function openEnd(rules: RuleSet, file: TableFile, from: Checkpoint): OpenedTable | null {
  const { entries: _, ...head } = file;
  const table = loadEnd(rules, file, from);
  return isRefusal(table) ? null : movedOn({ head, from }, table);
}
