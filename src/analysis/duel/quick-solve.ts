import type { Pair } from "../equilibrium/game.ts";
import type { Room } from "../equilibrium/room.ts";
import { type Place, Solver } from "../equilibrium/solver.ts";
import { treeOf } from "../equilibrium/tree.ts";
import type { Deals } from "./deals.ts";
import { leftoversOf } from "./leftovers.ts";
import type { Move, Spot } from "./model.ts";
import type { Phase } from "./phase.ts";
import { type Narrowing, phaseGame } from "./phase-game.ts";

/** The solver's view of the decision in hand. */
export interface Outlook {
  readonly phase: Phase;
  readonly deals: Deals;
  readonly solver: Solver<Spot, Move>;
  readonly place: Place<Spot, Move>;
  readonly isNarrowed: boolean;
  /** Time ran out, so the model is narrower or less well solved than it could have been. */
  readonly isHurried: boolean;
}

interface Setting extends Pick<Outlook, "phase" | "deals"> {
  readonly looksAhead: boolean;
  /** By `Date.now()`. */
  readonly until: number;
}

const ROOM: Room = { spots: 8000, cells: 130_000, payoffs: 4_000_000 };

/** Narrowest first. Each is about three times the last, and the whole phase comes after them. */
const NARROWINGS: readonly Narrowing[] = [
  { casts: 1, stacks: 3, power: 2 },
  { casts: 2, stacks: 4, power: 1 },
  { casts: 2, stacks: 5, power: 2 },
  { casts: 3, stacks: 5, power: 2 },
];

const TARGET = 0.01;
const [LEAST_ITERATIONS, MOST_ITERATIONS] = [6, 40];

/** Solves the widest model that is small enough to be quick, or gives null if none is. */
export function solveFrom(setting: Setting, root: Spot, beliefs?: Pair<Float64Array>): Outlook | null {
  const { phase, deals, looksAhead, until } = setting;
  const leftovers = looksAhead ? leftoversOf(phase) : undefined;
  const started = Date.now();
  let widest: Pick<Outlook, "solver" | "isNarrowed"> | undefined;
  let isHurried = false;
  for (const narrowing of [...NARROWINGS, undefined]) {
    const game = phaseGame(phase, deals, { root, narrowing, leftovers });
    const tree = treeOf(game, root, ROOM);
    if (!tree) break;
    widest = { solver: new Solver(game, tree, beliefs), isNarrowed: narrowing !== undefined };
    if (!narrowing || tree.cells > ROOM.cells / 3) break;
    isHurried = Date.now() - started > (until - started) / 4;
    if (isHurried) break;
  }
  widest?.solver.solve({
    exploitability: TARGET,
    isOutOfTime(done) {
      if (done >= MOST_ITERATIONS) return true;
      const isLate = done >= LEAST_ITERATIONS && Date.now() > until;
      isHurried ||= isLate;
      return isLate;
    },
  });
  return widest ? { phase, deals, ...widest, isHurried, place: widest.solver.root } : null;
}
