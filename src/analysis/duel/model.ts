// The one second copy of a rule in Spellwright: the flow of a magic phase, cut down to what its payoff depends on.
// A property test holds its moves and its chances to the rule set's.
import type { Pair, Player } from "../equilibrium/game.ts";
import { KINDS, type Kind, type Phase, type Stack, stoppingOdds } from "./phase.ts";
import { Pile } from "./pile.ts";

export type Move =
  | { readonly type: "cast"; readonly stack: number; readonly totalPower: boolean }
  | {
      readonly type: "counter";
      readonly card: "dispel" | "rebound" | "drain-magic";
      readonly by: number;
      readonly boost: number;
    }
  | { readonly type: "reinforce"; readonly power: number }
  | { readonly type: "rebound"; readonly stack: number }
  | { readonly type: "stop" | "allow" | "forgo" };

type Counter = Move & { readonly type: "counter" };

/** `cut` is the end of what a narrowed model looks at. */
export type Ending = "stopped" | "drained" | "cut";

export type Step =
  | { readonly type: "cast" }
  | { readonly type: "counter"; readonly stack: number; readonly totalPower: boolean }
  | { readonly type: "reinforce"; readonly stack: number; readonly counter: Counter }
  | { readonly type: "roll"; readonly stack: number; readonly counter: Counter; readonly odds: number }
  | { readonly type: "rebound"; readonly by: number; readonly mostCost: number }
  | { readonly type: "over"; readonly ending: Ending };

export interface Spot {
  readonly step: Step;
  /** By kind. */
  readonly played: Pair<Pile>;
  /** How many of each stack can still be cast. */
  readonly ready: Pair<Pile>;
  /** The worth that took effect on the way here from the last spot, the other side's counting against. */
  readonly gain: number;
}

const CAST: Step = { type: "cast" };
export const COUNTERS = ["dispel", "rebound", "drain-magic"] as const;

function changed<Value>(pair: Pair<Value>, player: Player, value: Value): Pair<Value> {
  return player === 0 ? [value, pair[1]] : [pair[0], value];
}

function playing(played: Pair<Pile>, player: Player, kind: Kind, count = 1): Pair<Pile> {
  return count === 0 ? played : changed(played, player, played[player].plus(KINDS.indexOf(kind), count));
}

function using({ ready }: Spot, player: Player, stack: number): Pair<Pile> {
  return changed(ready, player, ready[player].plus(stack, -1));
}

/** Where a phase's model starts. Every other spot must be reached from this one. */
export function firstSpot({ stacks }: Phase, step: Step = CAST): Spot {
  const nothing = Pile.of(KINDS.map(() => 0));
  const ready = (player: Player) => Pile.of(stacks[player].map((stack) => stack.ready));
  return { step, played: [nothing, nothing], ready: [ready(0), ready(1)], gain: 0 };
}

function stackOf({ stacks }: Phase, player: Player, stack: number): Stack {
  return stacks[player][stack] as Stack;
}

function isReboundable({ dispellers }: Phase, { ready }: Spot, by: number, mostCost: number) {
  return ({ cost, cards }: Stack, stack: number) =>
    cost <= mostCost && cards[0]?.caster === dispellers[by] && ready[1].counts[stack] !== 0;
}

/** The most cards of a kind that a player could hold, by what both can see. */
function mostHeld({ handSizes, unseen }: Phase, { played }: Spot, player: Player, kind: Kind): number {
  const place = KINDS.indexOf(kind);
  const left = (unseen[place] ?? 0) - (played[0].counts[place] ?? 0) - (played[1].counts[place] ?? 0);
  return Math.min(left, handSizes[player] - played[player].size);
}

function castsAt(phase: Phase, spot: Spot): Move[] {
  const power = mostHeld(phase, spot, 0, "power");
  const hasTotalPower = mostHeld(phase, spot, 0, "total-power") > 0;
  const moves: Move[] = [];
  if (power > 0 || hasTotalPower)
    spot.ready[0].counts.forEach((count, stack) => {
      if (count > 0 && stackOf(phase, 0, stack).cost <= power) moves.push({ type: "cast", stack, totalPower: false });
      if (count > 0 && hasTotalPower) moves.push({ type: "cast", stack, totalPower: true });
    });
  moves.push({ type: "stop" });
  return moves;
}

function countersAt(phase: Phase, spot: Spot, totalPower: boolean): Move[] {
  const cards = COUNTERS.filter(
    (card) => (card === "drain-magic" || !totalPower) && mostHeld(phase, spot, 1, card) > 0,
  );
  const mostBoost = Math.min(mostHeld(phase, spot, 1, "power"), phase.handSizes[1] - spot.played[1].size - 1);
  const moves: Move[] = [];
  for (let by = 0; by < phase.dispellers.length; by++)
    for (const card of cards)
      for (let boost = 0; boost <= (card === "drain-magic" ? 0 : mostBoost); boost++)
        moves.push({ type: "counter", card, by, boost });
  moves.push({ type: "allow" });
  return moves;
}

/** Every move of a step that what both can see leaves open, whatever the hand. */
export function movesAt(phase: Phase, spot: Spot): Move[] {
  const { step } = spot;
  const moves: Move[] = [];
  if (step.type === "cast") return castsAt(phase, spot);
  if (step.type === "counter") return countersAt(phase, spot, step.totalPower);
  if (step.type === "reinforce")
    for (let power = 0, most = mostHeld(phase, spot, 0, "power"); power <= most; power++)
      moves.push({ type: "reinforce", power });
  if (step.type === "rebound") {
    const isOffered = isReboundable(phase, spot, step.by, step.mostCost);
    phase.stacks[1].forEach((one, stack) => {
      if (isOffered(one, stack)) moves.push({ type: "rebound", stack });
    });
    moves.push({ type: "forgo" });
  }
  return moves;
}

function spotOf(step: Step, played: Pair<Pile>, ready: Pair<Pile>, gain = 0): Spot {
  return { step, played, ready, gain };
}

function takingEffect(phase: Phase, { played, ready }: Spot, stack: number): Spot {
  return spotOf(CAST, played, ready, stackOf(phase, 0, stack).worth);
}

export function afterMove(phase: Phase, spot: Spot, move: Move): Spot {
  const { step, played, ready } = spot;
  const stack = "stack" in step ? step.stack : 0;
  switch (move.type) {
    case "cast": {
      const { totalPower } = move;
      const { cost } = stackOf(phase, 0, move.stack);
      const spent = totalPower ? playing(played, 0, "total-power") : playing(played, 0, "power", cost);
      const paid = spotOf({ type: "counter", stack: move.stack, totalPower }, spent, using(spot, 0, move.stack));
      return totalPower && !phase.options.drainStopsTotalPower ? takingEffect(phase, paid, move.stack) : paid;
    }
    case "allow":
      return takingEffect(phase, spot, stack);
    case "counter": {
      const next: Step =
        move.card === "drain-magic" ? { type: "over", ending: "drained" } : { type: "reinforce", stack, counter: move };
      return spotOf(next, playing(playing(played, 1, move.card), 1, "power", move.boost), ready);
    }
    case "reinforce": {
      const { counter } = step as Step & { type: "reinforce" };
      const odds = stoppingOdds(phase, stack, counter.by, counter.boost, move.power);
      return spotOf({ type: "roll", stack, counter, odds }, playing(played, 0, "power", move.power), ready);
    }
    case "rebound":
      return spotOf(CAST, played, using(spot, 1, move.stack), -stackOf(phase, 1, move.stack).worth);
    case "forgo":
      return spotOf(CAST, played, ready);
    case "stop":
      return spotOf({ type: "over", ending: "stopped" }, played, ready);
  }
}

export function afterRoll(phase: Phase, spot: Spot, isStopped: boolean): Spot {
  const { stack, counter } = spot.step as Step & { type: "roll" };
  if (!isStopped) return takingEffect(phase, spot, stack);
  const [{ by }, mostCost] = [counter, stackOf(phase, 0, stack).cost];
  const isOffered = counter.card === "rebound" && phase.stacks[1].some(isReboundable(phase, spot, by, mostCost));
  return spotOf(isOffered ? { type: "rebound", by, mostCost } : CAST, spot.played, spot.ready);
}

export function playerAt({ step }: Spot): Player {
  return step.type === "counter" || step.type === "rebound" ? 1 : 0;
}
