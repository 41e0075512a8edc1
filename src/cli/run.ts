import { readYaml } from "./documents.ts";
import { failureOf } from "./failure.ts";
import { Saver } from "./saver.ts";
import { perform } from "./script.ts";
import { panelLines, storyLines } from "./story-lines.ts";
import { print, printJson } from "./terminal.ts";

export interface RunFlags {
  readonly json?: boolean;
  readonly seed?: string;
  readonly save?: string;
}

export async function run(file: string, { json, seed, save }: RunFlags): Promise<void> {
  const saver = save === undefined ? undefined : Saver.toNew(save);
  const { value, explain } = readYaml(file);
  const { table, stopped } = await perform(file, value, seed);
  if (table && !json) print(storyLines(table.log("gm")));
  if (stopped) throw failureOf(stopped.refusal, explain(stopped.refusal, stopped.at));
  if (!table) return;
  saver?.save(table);
  if (json) printJson({ rules: table.rules.id, log: table.log("gm"), state: table.state });
  else print(["", ...panelLines(table.rules.describe(table.view("gm")))]);
}
