import type { HiddenGame, Player, Turn } from "../equilibrium/game.ts";
import type { Deals } from "./deals.ts";
import { afterMove, afterRoll, type Ending, type Move, movesAt, playerAt, type Spot } from "./model.ts";
import { type Counts, type Phase, stoppingOdds } from "./phase.ts";
import { spotKeys } from "./spot-keys.ts";

/** What a model leaves out, everywhere but at its first decision, so that a large phase can be solved in time. */
export interface Narrowing {
  /** How many spells are cast, and from how many of the worthiest stacks. */
  readonly casts: number;
  readonly stacks: number;
  /** The most Power that is added to a counter, or against it. */
  readonly power: number;
}

/** What the cards left in a hand are worth to it at the end. */
export type Leftovers = (player: Player, left: Counts, ending: Ending) => number;

export interface Modelling {
  readonly root: Spot;
  readonly narrowing?: Narrowing;
  readonly leftovers?: Leftovers;
}

/** Within a phase, nothing is gained by a Dispel from any wizard but the one with the best chance. */
function isBestPlaced(phase: Phase, stack: number, by: number): boolean {
  const odds = phase.dispellers.map((_, one) => stoppingOdds(phase, stack, one, 0, 0));
  return odds.indexOf(Math.max(...odds)) === by;
}

function isKept(phase: Phase, { step }: Spot, move: Move, { stacks, power }: Narrowing): boolean {
  if (move.type === "cast") return move.stack < stacks;
  if (move.type === "reinforce") return move.power <= power;
  if (move.type !== "counter" || step.type !== "counter") return true;
  return move.boost <= power && isBestPlaced(phase, step.stack, move.by);
}

const WORTHLESS: Turn<Spot, Move> = { kind: "end", payoff: () => 0 };

/** A magic phase from `root`, as a game for the solver. */
export function phaseGame(
  phase: Phase,
  deals: Deals,
  { root, narrowing, leftovers }: Modelling,
): HiddenGame<Spot, Move> {
  function end({ played }: Spot, ending: Ending): Turn<Spot, Move> {
    if (!leftovers) return WORTHLESS;
    const worths = (player: Player) => {
      const byHand = new Float64Array(deals.hands[player].length);
      for (const hand of deals.possible(played, player)) {
        const left = (deals.hands[player][hand] as Counts).map(
          (count, kind) => count - (played[player].counts[kind] ?? 0),
        );
        byHand[hand] = leftovers(player, left, ending);
      }
      return byHand;
    };
    const [firsts, seconds] = [worths(0), worths(1)];
    return { kind: "end", payoff: (first, second) => (firsts[first] ?? 0) - (seconds[second] ?? 0) };
  }

  function turnAt(spot: Spot): Turn<Spot, Move> {
    const { step } = spot;
    if (step.type === "over") return end(spot, step.ending);
    if (step.type === "roll") {
      const sides = [true, false].map((isStopped) => {
        const next = afterRoll(phase, spot, isStopped);
        return { odds: isStopped ? step.odds : 1 - step.odds, next, gain: next.gain };
      });
      return { kind: "chance", branches: sides.filter(({ odds }) => odds > 0) };
    }
    const isNarrowed = narrowing !== undefined && spot !== root;
    const left = spot.ready[0].size;
    if (isNarrowed && step.type === "cast" && left > 0 && root.ready[0].size - left >= narrowing.casts)
      return end(spot, "cut");
    const open = movesAt(phase, spot);
    const moves = isNarrowed ? open.filter((move) => isKept(phase, spot, move, narrowing)) : open;
    return {
      kind: "choice",
      player: playerAt(spot),
      branches: moves.map((move) => {
        const next = afterMove(phase, spot, move);
        return { move, next, gain: next.gain };
      }),
    };
  }

  return {
    hands: [deals.hands[0].length, deals.hands[1].length],
    weight: (first, second) => deals.weight(first, second),
    key: spotKeys(phase),
    handsAt: ({ played }, player) => deals.possible(played, player),
    turnAt,
  };
}
