export * as z from "zod";
export type { Cards } from "./chance/cards.ts";
export type { Chance, Dice, Draw, Drawn, Roll, RollId } from "./chance/chance.ts";
export { type Alike, type Reading, total } from "./chance/readings.ts";
export { type Acted, actAs, spellOf } from "./engine/casters.ts";
export { type Definition, defineRuleSet } from "./engine/define.ts";
export type { Adviser, Goal } from "./engine/goal.ts";
export {
  type Experiment,
  eventOf,
  type Measure,
  type Measures,
  type Observed,
  oddsOf,
  once,
  type Question,
  question,
  repeatedly,
  type Stage,
  times,
} from "./engine/question.ts";
export { isRefusal, lookUp, type Path, type Problem, type Refusal, refuse } from "./engine/refusal.ts";
export type { Game, GameEvent, Panel, RuleSet, Scene, Step } from "./engine/rule-set.ts";
export { command, name, namedList, oneOf, prose, whole } from "./engine/schemas.ts";
export { actsFor, type Seat } from "./engine/seat.ts";
export {
  type Actor,
  type CellReading,
  type Column,
  castersAsHolders,
  type Spellbook,
  type SpellHolder,
} from "./engine/spellbook.ts";
