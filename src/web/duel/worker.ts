import "../no-eval.ts";
import { expose } from "comlink";
import { chooseCommand, hintsFor, reviewOf } from "../../analysis/duel/index.ts";

export interface Solver {
  chooseCommand: typeof chooseCommand;
  hintsFor: typeof hintsFor;
  reviewOf: typeof reviewOf;
}

expose({ chooseCommand, hintsFor, reviewOf } satisfies Solver);
