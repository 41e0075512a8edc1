import "../no-eval.ts";
import { expose } from "comlink";
import type { Position } from "../../engine/contract/position.ts";
import type { Game } from "../../engine/contract/rule-set.ts";
import { orThrow, type Refusal } from "../../engine/data/refusal.ts";
import { loadRules, refusingFaults } from "../catalogue.ts";
import { loadCard } from "../screens/card-layout.ts";
import { type Figures, type Frame, figuresOf, type Row } from "./figures.ts";

/** Works out one card at a time. */
export interface CardWorker {
  /** Null if there is no card for that name. */
  begin(rules: string, position: Position<Game>, name: string, aims: object): Promise<Frame | null | Refusal>;
  rows(from: number, count: number): Promise<readonly Row[] | Refusal>;
}

let card: Promise<Figures | undefined>;

expose({
  begin(id, { state, options }, name, aims) {
    card = Promise.all([loadRules(id).then(orThrow), loadCard(id)]).then(([rules, layCard]) => {
      const layout = layCard(state, name, options, rules);
      return layout && figuresOf({ rules, state, options }, name, layout, aims);
    });
    return card.then((figures) => figures?.frame ?? null).catch(refusingFaults);
  },
  rows: (from, count) => card.then((figures) => figures?.rows(from, count) ?? []).catch(refusingFaults),
} satisfies CardWorker);
