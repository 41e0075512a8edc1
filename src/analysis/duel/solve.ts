import * as z from "zod";
import { countCards } from "../../chance/cards.ts";
import { readOpening } from "../../engine/contract/position.ts";
import { parse } from "../../engine/data/parse.ts";
import { isRefusal, type Refusal, refuse } from "../../engine/data/refusal.ts";
import { whole } from "../../engine/data/schemas.ts";
import type { Opening } from "../../engine/table/table.ts";
import type { BattleMagic } from "../../rules/battle-magic/game.ts";
import { battleMagic } from "../../rules/battle-magic/index.ts";
import { expireSpells } from "../../rules/battle-magic/rules/in-play.ts";
import { passTurn } from "../../rules/battle-magic/rules/keeping.ts";
import { sharesOf } from "../../rules/battle-magic/rules/winds.ts";
import { across } from "../../rules/battle-magic/state.ts";
import type { Room } from "../equilibrium/room.ts";
import { Solver, type Standing } from "../equilibrium/solver.ts";
import { treeOf } from "../equilibrium/tree.ts";
import { Deals } from "./deals.ts";
import { firstSpot } from "./model.ts";
import { type Phase, phaseOf } from "./phase.ts";
import { phaseGame } from "./phase-game.ts";
import { type Decision, strategyOf } from "./strategy.ts";

/** The sides and the house rules are those of a table. No card is kept, and the side that is active casts. */
export interface Posed extends Pick<Opening<BattleMagic>, "setup" | "houseRules"> {
  readonly winds: number;
}

export interface Solving {
  /** 0.01, unless given. */
  readonly exploitability?: number;
  /** How long to go on for, if that is not reached. 60, unless given. */
  readonly seconds?: number;
  onProgress?(iterations: number, measured: Standing | undefined): void;
}

export interface Solution extends Standing {
  /** The mean worth of the active side's spells that take effect, less that of any cast by Rebound. */
  readonly value: number;
  readonly isConverged: boolean;
  /** The size of the public tree. */
  readonly histories: number;
  readonly strategy: readonly Decision[];
}

/** This keeps the process under 1 GB. */
export const ROOM: Room = { spots: 201_000, cells: 20_000_000, payoffs: 30_000_000 };

const limitsSchema = z.object({
  winds: whole(1, 1000),
  exploitability: z.number().min(0.00001).default(0.01),
  seconds: z.number().min(0).default(60),
});

export function posedPhase({ winds, ...opening }: Posed): Phase | Refusal {
  const start = readOpening(battleMagic, opening);
  if (isRefusal(start)) return start;
  const { options, state } = start;
  if (winds > countCards(options.deck))
    return refuse(
      "BM2",
      "not-in-deck",
      `The deck has ${countCards(options.deck)} cards, so the winds cannot be ${winds}.`,
    );
  const nextTurn = passTurn({ ...state, active: across(state.active) }).state;
  return { ...phaseOf(expireSpells(nextTurn).state, options), handSizes: sharesOf(winds) };
}

/** Equilibrium play for one magic phase. The exploitability is measured by exact best responses. */
export function solvePhase(posed: Posed, solving: Solving = {}): Solution | Refusal {
  const started = Date.now();
  const limits = parse(limitsSchema, { ...solving, winds: posed.winds });
  if (isRefusal(limits)) return limits;
  const phase = posedPhase(posed);
  if (isRefusal(phase)) return phase;
  const [deals, root] = [Deals.of(phase), firstSpot(phase)];
  const game = deals && phaseGame(phase, deals, { root });
  const tree = game && treeOf(game, root, ROOM);
  if (!deals || !game || !tree)
    return refuse(null, "too-much-work", "That phase is too large to solve in 1 GB. Try lower winds, or fewer spells.");

  const solver = new Solver(game, tree);
  const standing = solver.solve({
    exploitability: limits.exploitability,
    isOutOfTime(iterations, measured) {
      solving.onProgress?.(iterations, measured);
      return Date.now() - started >= limits.seconds * 1000;
    },
  });
  return {
    value: solver.value,
    ...standing,
    isConverged: standing.exploitability <= limits.exploitability,
    histories: tree.histories,
    strategy: strategyOf({ phase, deals, solver, place: solver.root }),
  };
}
