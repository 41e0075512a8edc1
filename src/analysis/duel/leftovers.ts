import { mostKept } from "../../rules/battle-magic/keeping.ts";
import { spellsInPlay, wizardsOf } from "../../rules/battle-magic/sides.ts";
import { worthOf } from "../../rules/battle-magic/spell.ts";
import type { Side } from "../../rules/battle-magic/state.ts";
import type { Pair } from "../equilibrium/game.ts";
import { KINDS, type Kind, type Phase } from "./phase.ts";
import type { Leftovers } from "./phase-game.ts";

// These are estimates, in the unit of a spell whose worth is its cost. They are all that looks past the end of a phase.

/** A card that is kept: by the active side, which defends next, and by the other, which casts next. */
const KEPT_WORTH: Pair<Readonly<Record<Kind, number>>> = [
  { power: 0.25, dispel: 0.6, "total-power": 1.6, "drain-magic": 0.9, rebound: 1, blank: 0.1 },
  { power: 0.5, dispel: 0.3, "total-power": 2, "drain-magic": 0.6, rebound: 0.7, blank: 0.1 },
];

/** Power that could still be cast with, where a narrowed model stops looking. */
const UNSPENT_POWER = 0.6;

/** Drain Magic costs a level and a spell half the time. */
const LEVEL_AT_RISK = 0.8;

/** What a side's spells are worth to a card, beside spells whose worth is their cost. */
function scaleOf({ wizards }: Pick<Side, "wizards">): number {
  const spells = wizardsOf({ wizards }).flatMap((wizard) => wizard.spells);
  const cost = spells.reduce((sum, spell) => sum + spell.cost, 0);
  return cost === 0 ? 0 : spells.reduce((sum, spell) => sum + worthOf(spell), 0) / cost;
}

export function keptWorth({ sides }: Pick<Phase, "sides">, player: 0 | 1): (kind: Kind) => number {
  const [own, theirs] = [scaleOf(sides[player]), scaleOf(sides[1 - player] as Side)];
  return (kind) => KEPT_WORTH[player][kind] * (kind === "power" || kind === "total-power" ? own : theirs);
}

export function leftoversOf(phase: Phase): Leftovers {
  const outlooks = ([0, 1] as const).map((player) => {
    const [side, worth] = [phase.sides[player], keptWorth(phase, player)];
    const lasting = spellsInPlay(side).filter(({ spell }) => spell.duration === "remains-in-play");
    const risk = player === 1 && wizardsOf(side).length > 0 ? LEVEL_AT_RISK * scaleOf(side) : 0;
    return {
      bestFirst: KINDS.map((kind, place) => ({ place, worth: worth(kind) })).sort((a, b) => b.worth - a.worth),
      room: mostKept(side),
      drained: -risk - lasting.reduce((sum, { spell }) => sum + worthOf(spell), 0),
      unspent: player === 0 ? UNSPENT_POWER * scaleOf(side) : 0,
    };
  });
  return (player, left, ending) => {
    const { bestFirst, room, drained, unspent } = outlooks[player] as (typeof outlooks)[number];
    if (ending === "drained") return drained;
    const cast = ending === "cut" && unspent > 0 ? (left[KINDS.indexOf("power")] ?? 0) : 0;
    let [total, free] = [cast * unspent, room];
    for (const { place, worth } of bestFirst) {
      const kept = Math.min(free, (left[place] ?? 0) - (KINDS[place] === "power" ? cast : 0));
      [total, free] = [total + kept * worth, free - kept];
    }
    return total;
  };
}
