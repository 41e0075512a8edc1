export type { Advice, Choice } from "./analysis/advice.ts";
export type { Limits } from "./analysis/budget.ts";
export { type ComparedRow, compare } from "./analysis/comparison.ts";
export type { Distribution } from "./analysis/distribution.ts";
export type { Exact } from "./analysis/fraction.ts";
export { advise, type Outcome, outcomes, type Seeking, weigh } from "./analysis/live.ts";
export {
  type AdviceRow,
  ask,
  askAdvice,
  distributions,
  type SweepRow,
  sweep,
  sweepAdvice,
} from "./analysis/questions.ts";
export type { Asking, Progress, Swept } from "./analysis/rows.ts";
export type { Figures, Odds } from "./analysis/scales.ts";
export type { Dice, DrawnCards, Rolled, RolledDice } from "./chance/chance.ts";
export type { Entered } from "./chance/entered.ts";
export type { Random } from "./chance/random.ts";
export { seededRandom } from "./chance/seeded.ts";
export type { Rolling, Wanted, WantedCards } from "./engine/attempt.ts";
export type { Correction } from "./engine/correction.ts";
export type { Begun, Entry } from "./engine/log.ts";
export type { HouseRules } from "./engine/position.ts";
export { isRefusal, orThrow, type Path, type Problem, type Refusal } from "./engine/refusal.ts";
export type { Game, RuleSet } from "./engine/rule-set.ts";
export type { Seat } from "./engine/seat.ts";
export type { Told } from "./engine/story.ts";
export { type Done, type Opening, type PlayResult, type RollWanted, Table } from "./engine/table.ts";
export { rulesOf, type TableFile } from "./engine/table-file.ts";
export type { Difference } from "./engine/verify.ts";
