import type { Game, Scene } from "../../engine/contract/rule-set.ts";
import { summaryOf } from "../../engine/data/shape.ts";
import { counted, joined, possessive, quoted, sentence, signed, spaced } from "../../text/words.ts";
import {
  type Amounts,
  type Belongings,
  type Condition,
  conditionSchema,
  DICE_KINDS,
  type DiceKind,
  type Item,
} from "./belongings.ts";
import { totalOfDice, withDiceAs } from "./dice.ts";
import type { Ending, TableEvent } from "./events.ts";

/** "+2, 1 extra die", or "-10 on tests". Empty for what adjusts nothing. */
export function amountsName({ modifier, extraDice, curseDice, on }: Amounts & Pick<Item, "on">): string {
  const amounts = joined([
    Boolean(modifier) && signed(modifier ?? 0),
    Boolean(extraDice) && counted(extraDice ?? 0, "extra die", "extra dice"),
    Boolean(curseDice) && counted(curseDice ?? 0, "curse die", "curse dice"),
  ]);
  return amounts && on === "test" ? `${amounts} on tests` : amounts;
}

/** All that a condition does, with what a game has added to its schema: "+1, pool dice -2". */
export function effectsName(condition: Condition): string {
  const isOwn = (key: string) => !(key in conditionSchema.shape) && !DICE_KINDS.includes(key as DiceKind);
  const own = Object.entries(condition).filter(([key]) => isOwn(key));
  return joined([amountsName(condition), ...own.map(([key, value]) => `${spaced(key)} ${summaryOf(value)}`)]);
}

/** "1 hour 10 minutes". Past `mostUnits`, the smaller units are left out. */
export function timeName(
  { minutes = 0, rounds = 0 }: Pick<Condition, "minutes" | "rounds">,
  mostUnits = Infinity,
): string {
  const parts = {
    day: Math.floor(minutes / 1440),
    hour: Math.floor(minutes / 60) % 24,
    minute: minutes % 60,
    round: rounds,
  };
  return Object.entries(parts)
    .filter(([, count]) => count > 0)
    .slice(0, mostUnits)
    .map(([unit, count]) => counted(count, unit))
    .join(" ");
}

/** "for 2 rounds", "until a rest", "until it is ended". */
export function lastingName(condition: Condition): string {
  const time = timeName(condition);
  const ends = [
    time && `for ${time}`,
    condition.nextRoll && "for the next roll",
    condition.untilRest && "until a rest",
  ];
  return joined(ends, " or ") || "until it is ended";
}

/** "2 uses left today". Empty for an item that never runs out. */
export function usesName({ uses, daily }: Item): string {
  return uses === undefined ? "" : `${uses === 0 ? "no uses" : counted(uses, "use")} left${daily ? " today" : ""}`;
}

function aside(...parts: readonly string[]): string {
  return parts.some(Boolean) ? ` (${joined(parts)})` : "";
}

function told({ text }: Item | Condition): string {
  return text ? ` ${sentence(text)}` : "";
}

/** The lines that a caster's sheet gains. */
export function belongingLines({ items = [], conditions = [], notes }: Belongings): string[] {
  return [
    ...conditions.map((one) => `${one.name}${aside(effectsName(one))}, ${lastingName(one)}.${told(one)}`),
    ...items.map((item) => `Carries ${item.name}${aside(amountsName(item), usesName(item))}.${told(item)}`),
    ...(notes ? [`Notes: ${sentence(notes)}`] : []),
  ];
}

const ENDINGS: Readonly<Record<Ending, string>> = {
  time: "runs out",
  rest: "ends with the rest",
  roll: "is used up",
  choice: "is ended",
};

function diceRolled(
  { caster = "The GM", dice, reason, rolls }: TableEvent & { type: "dice-rolled" },
  scene: Scene<Game>,
): string {
  const faces = rolls.map((id) => scene.dice(id).faces);
  const isAlone = !/[-−+×x*/÷]/i.test(dice);
  const sum = withDiceAs(
    dice,
    faces.map((some) => (some.length === 1 || isAlone ? some.join(" + ") : `(${some.join(" + ")})`)),
  );
  const total = totalOfDice(
    dice,
    faces.map((some) => some.reduce((sofar, face) => sofar + face)),
  );
  const shown = sum.replace(/ ?([-−+×x*/÷]) ?/gi, " $1 ");
  return `${caster} rolls ${dice}${reason ? ` for ${reason}` : ""}: ${shown === `${total}` ? total : `${shown} = ${total}`}.`;
}

/** Null for an event of the game's own. */
export function narrateTable(event: TableEvent, scene: Scene<Game>): string | null {
  switch (event.type) {
    case "condition-added": {
      const { caster, condition } = event;
      return `${caster} is under ${condition.name}${aside(effectsName(condition))} ${lastingName(condition)}.${told(condition)}`;
    }
    case "spell-lasts": {
      const { caster, condition, unworked } = event;
      const why = unworked ? `, as ${quoted(unworked)} could not be worked out` : "";
      return `${possessive(caster)} ${condition.name} lasts ${lastingName(condition)}${why}.`;
    }
    case "condition-crowded-out":
      return `${event.caster} has too many conditions to keep track of ${event.name}.`;
    case "condition-ended":
      return `${possessive(event.caster)} ${event.name} ${ENDINGS[event.by]}.`;
    case "item-used":
      return `${event.caster} uses ${event.item}, which has ${usesName({ name: event.item, uses: event.left })}.`;
    case "item-refreshed":
      return `${possessive(event.caster)} ${event.item} has ${counted(event.left, "use")} again.`;
    case "caster-rested":
      return `${event.caster} rests for eight hours.`;
    case "party-rested":
      return "The party rests for eight hours.";
    case "round-passed":
      return "A new round begins.";
    case "minutes-passed":
      return `Time passes: ${timeName(event)}.`;
    case "dice-rolled":
      return diceRolled(event, scene);
    default:
      return null;
  }
}
