import "../no-eval.ts";
import { expose } from "comlink";
import { weigh } from "../../analysis/live.ts";
import type { Odds } from "../../analysis/scales.ts";
import { orThrow, type Refusal } from "../../engine/refusal.ts";
import type { Game } from "../../engine/rule-set.ts";
import { Table } from "../../engine/table.ts";
import { loadRules } from "../../rules/catalogue.ts";

/** Weighs commands at one position, which is sent once however many buttons ask about it. */
export interface OddsWorker {
  moveTo(id: string, state: Game["state"], options: Game["options"]): void;
  weigh(command: Game["command"]): Promise<Odds | Refusal>;
}

let table: Promise<Table>;

expose({
  moveTo(id, setup, houseRules) {
    table = loadRules(id).then((rules) => orThrow(Table.start(orThrow(rules), { setup, houseRules })));
  },
  weigh: async (command) => weigh(await table, command),
} satisfies OddsWorker);
