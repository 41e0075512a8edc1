import { findNamed } from "../../text/names.ts";
import { span } from "../../text/ranges.ts";
import { counted } from "../../text/words.ts";
import { CARD_NAMES, CARDS, type Card, gathered, type Hand, ROLLED_COUNTERS, shortOf } from "./cards.ts";
import type { Boosted, Command, SideCommand, SpellChoice } from "./commands.ts";
import { mostKept } from "./keeping.ts";
import {
  activeSide,
  everyWizard,
  namesOf,
  otherSide,
  spellCardsOf,
  spellsInPlay,
  wizardCalled,
  wizardsOf,
} from "./sides.ts";
import type { Side, State } from "./state.ts";
import { waitingFor } from "./steps.ts";

/** Once this many ways to keep cards are listed, no larger set is. Any other can still be given. */
const ENOUGH_KEEPS = 1000;

export function amountsOfPower({ hand }: Side): number[] {
  return span(0, hand.power);
}

function dispellersOf(side: Side): Boosted[] {
  const named = wizardsOf(side).map(({ name }) => ({ dispeller: name }));
  return named.length > 0 ? named : [{}];
}

function boostsOf(side: Side): Boosted[] {
  return dispellersOf(side).flatMap((by) => amountsOfPower(side).map((boost) => ({ ...by, boost })));
}

function inPlayOf(side: Side): SpellChoice[] {
  return spellsInPlay(side).map(namesOf);
}

/** Each set of up to `most` cards from a hand, the smallest first. */
function setsOf(hand: Hand, most: number): Card[][] {
  let largest: Card[][] = [[]];
  let sets = largest;
  for (let size = 1; size <= most && sets.length < ENOUGH_KEEPS; size++) {
    largest = largest
      .flatMap((set) => CARDS.slice(CARDS.indexOf(set.at(-1) ?? "power")).map((card) => [...set, card]))
      .filter((set) => !shortOf(hand, gathered(set)));
    sets = [...sets, ...largest];
  }
  return sets;
}

function stepMoves(state: State): Command[] {
  const { step } = state;
  const [active, other, side] = [activeSide(state), otherSide(state), waitingFor(state)];
  if (state.justSlain !== null) return (["escape", "accept"] as const).map((type) => ({ type, side }));
  switch (step.type) {
    case "winds":
    case "draw":
      return [{ type: step.type, side }];
    case "cast":
    case "dispel":
      return [
        ...spellCardsOf(active.wizards).flatMap((held): Command[] => [
          { type: "cast", side, ...namesOf(held) },
          { type: "cast", side, ...namesOf(held), totalPower: true },
        ]),
        ...inPlayOf(other).flatMap((enemy) =>
          boostsOf(active).map((by): Command => ({ type: "dispel", side, ...enemy, ...by })),
        ),
        { type: "stop", side },
      ];
    case "counter":
      return [
        ...ROLLED_COUNTERS.flatMap((card) =>
          boostsOf(other).map((by): Command => ({ type: "counter", side, card, ...by })),
        ),
        ...dispellersOf(other).map((by): Command => ({ type: "counter", side, card: "drain-magic", ...by })),
        { type: "allow", side },
      ];
    case "reinforce":
      return amountsOfPower(active).map((power) => ({ type: "reinforce", side, power }));
    case "rebound":
      return [
        ...wizardCalled(state, step.wizard).spells.map(({ name }): Command => ({ type: "rebound", side, spell: name })),
        { type: "forgo", side },
      ];
    case "keep": {
      const keeper = state.sides[step.side];
      return setsOf(keeper.hand, mostKept(keeper)).map((cards) => ({ type: "keep", side, cards }));
    }
  }
}

export function moves(state: State): Command[] {
  return [
    ...stepMoves(state),
    ...state.sides.flatMap((side) =>
      inPlayOf(side).map((own): Command => ({ type: "end-spell", side: side.name, ...own })),
    ),
    ...(["wound", "heal"] as const).flatMap((type) => everyWizard(state).map(({ name }) => ({ type, wizard: name }))),
  ];
}

export function mover({ sides }: State, command: Command): string | null {
  return "side" in command ? (findNamed(sides, command.side)?.name ?? null) : null;
}

function byLabel({ dispeller }: Boosted): string[] {
  return dispeller === undefined ? [] : [`By ${dispeller}`];
}

function boostLabel(command: Boosted): string[] {
  return [...byLabel(command), command.boost ? `Boost with ${command.boost} Power` : "No boost"];
}

const PLAIN_LABELS = {
  winds: "Roll the winds",
  draw: "Draw your cards",
  allow: "Let it through",
  forgo: "Cast nothing",
  stop: "End the phase",
  escape: "Play Escape",
  accept: "Let the wizard die",
};

function sideLabel(command: SideCommand): string[] {
  switch (command.type) {
    case "cast":
      return [`Cast with ${command.caster}`, command.spell, command.totalPower ? "Play Total Power" : "Pay in Power"];
    case "counter": {
      const how = command.card === "drain-magic" ? byLabel(command) : boostLabel(command);
      return [`Counter with ${CARD_NAMES[command.card]}`, ...how];
    }
    case "reinforce":
      return [command.power > 0 ? `Reinforce with ${command.power} Power` : "Do not reinforce"];
    case "rebound":
      return [`Cast ${command.spell} by Rebound`];
    case "dispel":
      return ["Stop casting and dispel", `${command.caster}'s ${command.spell}`, ...boostLabel(command)];
    case "end-spell":
      return ["End a spell", `${command.caster}'s ${command.spell}`];
    case "keep": {
      const { cards } = command;
      return [
        `Keep ${cards.length > 0 ? counted(cards.length, "card") : "nothing"}`,
        ...cards.map((card) => CARD_NAMES[card]),
      ];
    }
    default:
      return [PLAIN_LABELS[command.type]];
  }
}

export function label(command: Command): string[] {
  if ("side" in command) return [command.side, ...sideLabel(command)];
  return [command.type === "wound" ? "Wound a wizard" : "Heal a wizard", command.wizard];
}
