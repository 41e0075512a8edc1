import "../no-eval.ts";
import { expose } from "comlink";
import { advise, weigh } from "../../analysis/live.ts";
import { orThrow } from "../../engine/refusal.ts";
import type { Game } from "../../engine/rule-set.ts";
import { Table } from "../../engine/table.ts";
import { loadRules } from "../../rules/catalogue.ts";

export type Request =
  | { readonly wants: "odds"; readonly command: Game["command"] }
  | { readonly wants: "advice"; readonly command: Game["command"]; readonly aims: object };

/** Answers requests about one position, which is sent once however many buttons ask about it. */
export interface OddsWorker {
  moveTo(id: string, state: Game["state"], options: Game["options"]): void;
  answer(request: Request): Promise<unknown>;
}

// The odds on the buttons wait behind any advice, so it is given about a second.
const ADVICE_BUDGET = 8_000_000;

let table: Promise<Table>;

expose({
  moveTo(id, setup, houseRules) {
    table = loadRules(id).then((rules) => orThrow(Table.start(orThrow(rules), { setup, houseRules })));
  },
  async answer(request) {
    const here = await table;
    return request.wants === "odds"
      ? weigh(here, request.command)
      : advise(here, request.command, { aims: request.aims, budget: ADVICE_BUDGET });
  },
} satisfies OddsWorker);
