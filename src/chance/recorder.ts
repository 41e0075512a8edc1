import { countCards, gatherCards } from "./cards.ts";
import type { Chance, Dice, Draw, DrawnCards, Roll, Rolled, RolledDice, RollId, Source } from "./chance.ts";
import { read } from "./readings.ts";

/** Gives the faces or the cards that a rule asks for. */
export interface Supply {
  roll(dice: Dice): RolledDice;
  draw(draw: Draw): DrawnCards;
}

export function rolledDice(
  { label, sides, extra, results, seenBy }: Dice,
  faces: readonly number[],
  source: Source,
): RolledDice {
  return {
    label,
    source,
    sides,
    faces,
    ...(extra ? { extra } : {}),
    ...(results ? { special: true } : {}),
    ...(seenBy ? { seenBy } : {}),
  };
}

export function drawnCards({ label, seenBy }: Draw, cards: readonly string[], source: Source): DrawnCards {
  return { label, source, cards, ...(seenBy ? { seenBy } : {}) };
}

export function rollOf(id: RollId, rolled: RolledDice): Roll {
  return {
    id,
    value: (reading) => read(reading, rolled),
    atLeast: (reading, least) => read(reading, rolled) >= least,
    atMost: (reading, most) => read(reading, rolled) <= most,
  };
}

export function assertDrawable({ label, count, from }: Draw): void {
  if (count > countCards(from)) throw new Error(`${label} draws ${count} cards from ${countCards(from)}`);
}

/** Chance that takes each roll from `supply` and writes it to `rolls`. */
export function recorder(supply: Supply, rolls: Rolled[]): Chance {
  return {
    roll(dice) {
      const rolled = supply.roll(dice);
      return rollOf(rolls.push(rolled) - 1, rolled);
    },
    draw(draw) {
      assertDrawable(draw);
      const drawn = supply.draw(draw);
      return { id: rolls.push(drawn) - 1, cards: gatherCards(draw.from, drawn.cards) };
    },
  };
}
