export * as z from "zod";
export { type Cards, countCards, gatherCards, kindsOf, mapCards, spreadCards } from "../chance/cards.ts";
export type { Chance, Dice, Draw, Drawn, LentDice, Roll, RolledDice, RollId } from "../chance/chance.ts";
export {
  type Alike,
  countOf,
  countWithoutExtra,
  dropLowest,
  dropLowestWithoutExtra,
  highest,
  keepLowest,
  largestSet,
  largestSetUpTo,
  lowest,
  placeLeftOut,
  type Reading,
  read,
  setsAlike,
  total,
  totalWithoutExtra,
} from "../chance/readings.ts";
export type { AsQuestion } from "../engine/contract/as-question.ts";
export type { Adviser, Goal } from "../engine/contract/goal.ts";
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
  type Score,
  type Series,
  type Stage,
  times,
} from "../engine/contract/question.ts";
export type { Edition } from "../engine/contract/roster.ts";
export type { Game, GameEvent, Hiding, Panel, RuleSet, Scene, Step } from "../engine/contract/rule-set.ts";
export type { Result, RollKind } from "../engine/contract/rulings.ts";
export { actsFor, type Seat } from "../engine/contract/seat.ts";
export {
  type Actor,
  type CellReading,
  type Column,
  castersAsHolders,
  holdersAt,
  type Spellbook,
  type SpellHolder,
} from "../engine/contract/spellbook.ts";
export { correctionsBetween } from "../engine/corrections/between.ts";
export type { Correction } from "../engine/corrections/correction.ts";
export { isHolder } from "../engine/data/json.ts";
export { isRefusal, lookUp, orThrow, type Path, type Problem, type Refusal, refuse } from "../engine/data/refusal.ts";
export {
  type Checked,
  command,
  MOST_CASTERS,
  MOST_SPELLS,
  name,
  namedList,
  nonEmptyProse,
  oneOf,
  prose,
  type Written,
  whole,
} from "../engine/data/schemas.ts";
export { readList, writeList } from "../text/lists.ts";
export {
  eachNameOnce,
  findNamed,
  findTyped,
  matchName,
  type Named,
  nameKey,
  replaceNamed,
  sameName,
} from "../text/names.ts";
export { span } from "../text/ranges.ts";
export {
  capitalised,
  counted,
  diceCount,
  joined,
  listed,
  type Modifier,
  possessive,
  quoted,
  sentence,
  signed,
  spaced,
  totalOf,
  withoutArticle,
  worked,
} from "../text/words.ts";
export {
  type Acting,
  type At,
  action,
  actionsFor,
  type Basis,
  type CasterAction,
  type Changed,
  type CommandOf,
  type Playing,
  type TableAction,
  tableAction,
} from "./actions.ts";
export {
  type Acted,
  actAs,
  after,
  andThen,
  casterHiding,
  casterName,
  forEachCaster,
  spellOf,
  withActed,
} from "./casters.ts";
export { type CombatEvent, combatActions, narrateCombat } from "./combat.ts";
export { type Definition, defineRuleSet } from "./define.ts";
export { setByPlay, talentTwice } from "./edits.ts";
export { findListed, oncePerList, withItem } from "./long-lists.ts";
export { defineParty, type PartyDefinition } from "./party.ts";
export { castersOf, type GameOf, spellList } from "./party-schemas.ts";
export {
  evenRows,
  lateStart,
  nearestRow,
  type RollTable,
  type Row,
  resultTold,
  rollOn,
  rollTable,
  rowFor,
  rowRange,
  rowRolled,
  rowsInOrder,
  sidesOf,
  textRow,
} from "./roll-table.ts";
export { held, holding, type Stock, stocksSchema } from "./stock.ts";
export { followingRenames, inStock, leftOver, lookUpSupply, stockedAs, suppliesOf } from "./supplies.ts";
export * from "./table/index.ts";
