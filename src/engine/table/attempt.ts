import * as z from "zod";
import { gatherCards, kindsOf } from "../../chance/cards.ts";
import type { Dice, Draw, DrawnCards, Rolled, RolledDice } from "../../chance/chance.ts";
import { diceName, type Entered, enterCards, enterDice, type Mistake } from "../../chance/entered.ts";
import { drawAtRandom, type Random, rollAtRandom } from "../../chance/random.ts";
import { recorder, type Supply } from "../../chance/recorder.ts";
import { counted } from "../../text/words.ts";
import type { Position } from "../contract/position.ts";
import type { Game, RuleSet, Step } from "../contract/rule-set.ts";
import { badInput, isRefusal, type Refusal, refuse } from "../data/refusal.ts";
import { anyNumber, anyText } from "../data/schemas.ts";

/** How the rolls of a command are made. With neither key, they are all digital. */
export interface Rolling {
  /** Real dice and cards, in the order that the rules ask for them. */
  readonly rolls?: readonly Entered[];
  /** When those run out: `ask` for the next (the default with `rolls`), `roll` all the rest, or `roll-next` and then ask. */
  readonly rest?: "ask" | "roll" | "roll-next";
  /** With `deal`, cards are always dealt digitally, and `rolls` and `rest` are about dice alone. */
  readonly cards?: "deal";
}

const face = z.union([anyNumber, anyText]);

export const rollingFields: { readonly [Key in "rolls" | "rest"]: z.ZodOptional<z.ZodType<Required<Rolling>[Key]>> } = {
  rolls: z.array(z.union([face, z.array(face)], "Must be a face, or a list of faces or cards.")).optional(),
  rest: z.enum(["ask", "roll", "roll-next"]).optional(),
};

/** Cards to be entered. It names the kinds but not the deck, which is secret. */
export interface WantedCards extends Omit<Draw, "from"> {
  readonly kinds: readonly string[];
}

export type Wanted = Dice | WantedCards;

/** "Casting Roll (3d10)", or "Curse (minor, d100)" for a label with brackets of its own. */
export function wantedName(wanted: Wanted): string {
  const { label } = wanted;
  const size = "sides" in wanted ? diceName(wanted) : counted(wanted.count, "card");
  return label.endsWith(")") ? `${label.slice(0, -1)}, ${size})` : `${label} (${size})`;
}

export type Attempt<G extends Game> =
  | { readonly status: "done"; readonly step: Step<G>; readonly rolls: readonly Rolled[] }
  | { readonly status: "wanted"; readonly wanted: Wanted; readonly rolls: readonly Rolled[] }
  | Refusal;

/** Unwinds a rule from the middle of a roll. It never leaves this file. */
class Interruption {
  readonly reason: Wanted | Refusal;

  constructor(reason: Wanted | Refusal) {
    this.reason = reason;
  }
}

function differentRolls(kept: Rolled, instead: string): Refusal {
  const name = "faces" in kept ? wantedName({ ...kept, count: kept.faces.length }) : kept.label;
  return refuse(
    null,
    "different-rolls",
    `${name} was already rolled, and this would ${instead}. Undo the step instead.`,
  );
}

function fitsDice(kept: Rolled, { count, sides, extra = 0, results }: Dice): kept is RolledDice {
  if (!("faces" in kept) || (kept.special ?? false) !== (results !== undefined)) return false;
  return kept.sides === sides && kept.faces.length === count && (kept.extra ?? 0) === extra;
}

function fitsDraw(kept: Rolled, { count, from }: Draw): kept is DrawnCards {
  if (!("cards" in kept) || kept.cards.length !== count) return false;
  const counts = gatherCards(from, kept.cards);
  return kept.cards.every((card) => Object.hasOwn(from, card) && (counts[card] ?? 0) <= (from[card] ?? 0));
}

/** Takes each roll from those already made, then from those entered, and then as `rest` says. */
class RollSupply implements Supply {
  readonly unused: Rolled[];
  entriesUsed = 0;
  readonly #entered: readonly Entered[];
  readonly #random: Random;
  readonly #deals: boolean;
  #digitalLeft: number;

  constructor(kept: readonly Rolled[], { rolls, rest = rolls ? "ask" : "roll", cards }: Rolling, random: Random) {
    this.unused = [...kept];
    this.#entered = rolls ?? [];
    this.#random = random;
    this.#deals = cards === "deal";
    this.#digitalLeft = { ask: 0, "roll-next": 1, roll: Infinity }[rest];
  }

  roll(dice: Dice): RolledDice {
    const kept = this.unused.shift();
    if (!kept) return this.#entry((entry) => enterDice(dice, entry)) ?? rollAtRandom(dice, this.#digital(dice));
    if (fitsDice(kept, dice)) return kept;
    throw new Interruption(differentRolls(kept, `need ${wantedName(dice)} in its place`));
  }

  draw(draw: Draw): DrawnCards {
    const { from, ...request } = draw;
    const wanted = { ...request, kinds: kindsOf(from) };
    const kept = this.unused.shift();
    if (!kept && this.#deals) return drawAtRandom(draw, this.#random);
    if (!kept) return this.#entry((entry) => enterCards(draw, entry)) ?? drawAtRandom(draw, this.#digital(wanted));
    if (fitsDraw(kept, draw)) return kept;
    throw new Interruption(differentRolls(kept, "need other cards in its place"));
  }

  #entry<Made extends Rolled>(enter: (entry: Entered) => Made | Mistake): Made | undefined {
    const entry = this.#entered[this.entriesUsed];
    if (entry === undefined) return undefined;
    const made = enter(entry);
    if ("mistake" in made) {
      throw new Interruption(badInput([{ path: ["rolls", this.entriesUsed], message: made.mistake }], "bad-roll"));
    }
    this.entriesUsed += 1;
    return made;
  }

  #digital(wanted: Wanted): Random {
    if (this.#digitalLeft === 0) throw new Interruption(wanted);
    this.#digitalLeft -= 1;
    return this.#random;
  }
}

export interface Sources {
  /** Rolls already made for this command. Every one must be used again, in order. */
  readonly kept: readonly Rolled[];
  readonly rolling: Rolling;
  readonly random: Random;
}

/** Runs one checked command as far as its rolls allow. */
export function attempt<G extends Game>(
  rules: RuleSet<G>,
  { state, options }: Position<G>,
  command: G["command"],
  { kept, rolling, random }: Sources,
): Attempt<G> {
  const supply = new RollSupply(kept, rolling, random);
  const rolls: Rolled[] = [];
  try {
    const step = rules.apply(state, command, recorder(supply, rolls), options);
    if (isRefusal(step)) return step;
    if (supply.unused[0]) return differentRolls(supply.unused[0], "throw it away");
    if (supply.entriesUsed === (rolling.rolls?.length ?? 0)) return { status: "done", step, rolls };
    const message = "This roll is left over: the rules did not ask for it.";
    return badInput([{ path: ["rolls", supply.entriesUsed], message }], "roll-left-over");
  } catch (thrown) {
    if (!(thrown instanceof Interruption)) throw thrown;
    if (isRefusal(thrown.reason)) return thrown.reason;
    return { status: "wanted", wanted: thrown.reason, rolls };
  }
}

const noRandom: Random = {
  source: "digital",
  face() {
    throw new Error("A command that may only ask for rolls made one");
  },
};

/** A dry run, on these rolls and no others. With none it shows whether the command is legal, as refusals come first. */
export function rehearse<G extends Game>(
  rules: RuleSet<G>,
  position: Position<G>,
  command: G["command"],
  kept: readonly Rolled[] = [],
): Attempt<G> {
  return attempt(rules, position, command, { kept, rolling: { rest: "ask" }, random: noRandom });
}
