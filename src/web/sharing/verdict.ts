import type { Table } from "../../engine/table/table.ts";

/** Where a log first parts from the rules, as the log tells it. The library's own message points into the file. */
export function differenceIn(table: Table): string | undefined {
  const difference = table.verify();
  if (!difference) return undefined;
  if (difference.entry === null) return "Every step follows the rules, but the table is not as the last one left it.";
  const told = table.log("gm").find(({ number }) => number === difference.entry);
  return [`Step ${difference.entry} is not what the rules give.`, ...(told?.sentences ?? [])].join("\n");
}
