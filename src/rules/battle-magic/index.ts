import { defineRuleSet, type RuleSet } from "../../kit/index.ts";
import { spellbook } from "./content/spellbook.ts";
import { setup, spells } from "./content/starter.ts";
import type { BattleMagic } from "./game.ts";
import { adviser } from "./odds/advice.ts";
import { forecast } from "./odds/forecast.ts";
import { questions } from "./odds/questions.ts";
import { optionsSchema } from "./options.ts";
import { audit } from "./rules/deck.ts";
import { followEdit } from "./rules/follow-edit.ts";
import { actions } from "./rules/index.ts";
import { forcedMove } from "./rules/keeping.ts";
import { isRolledByOpponent } from "./rules/reinforcing.ts";
import { rulings } from "./rules/rulings.ts";
import { waitingFor } from "./rules/steps.ts";
import { isFaceUp, standIn, view } from "./rules/view.ts";
import { stateSchema } from "./state.ts";
import { narrate } from "./words/narration.ts";
import { describe } from "./words/panels.ts";

export type { Card, CounterCard, Hand } from "./cards.ts";
export type { Event } from "./events.ts";
export type { BattleMagic, Command } from "./game.ts";
export type { Options } from "./options.ts";
export type { Contest } from "./rules/counter-roll.ts";
export type { Adjusted } from "./rules/rulings.ts";
export type { SideView, View } from "./rules/view.ts";
export type { Held } from "./sides.ts";
export type { Spell, SpellCard } from "./spell.ts";
export type { PhaseStep, Setup, Side, SideIndex, State, StepOf } from "./state.ts";
export type { Wizard } from "./wizard.ts";

export const battleMagic: RuleSet<BattleMagic> = defineRuleSet<BattleMagic>({
  id: "battle-magic",
  schemas: { state: stateSchema, options: optionsSchema },
  actions,
  audit,
  followEdit,
  players: ({ sides }) => sides.map(({ name }) => name),
  waitingFor,
  isRolledByOpponent,
  forcedMove,
  rulings,
  secretive: true,
  view,
  standIn,
  isFaceUp,
  starter: { setup, spells },
  spellbook,
  forecast,
  questions,
  adviser,
  describe,
  narrate,
});
