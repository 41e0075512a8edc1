import { CARD_NAMES, cardList, gathered } from "../../rules/battle-magic/cards.ts";
import type { Boosted, Command } from "../../rules/battle-magic/commands.ts";
import { label } from "../../rules/battle-magic/moves.ts";
import type { Hints } from "./hints.ts";

export const BASES: Readonly<Record<Hints["basis"], string>> = {
  equilibrium: "The solver weighed the whole phase, from what you know.",
  narrowed: "The solver looked only a few spells ahead, as this phase is large.",
  "rule-of-thumb": "This is a rule of thumb, which does not plan ahead.",
};

function manner({ boost, dispeller }: Boosted): string {
  return `${boost ? ` + ${boost} Power` : ""}${dispeller === undefined ? "" : `, by ${dispeller}`}`;
}

/** In one short phrase, where a command's label is a path through menus. */
export function moveInWords(command: Command): string {
  switch (command.type) {
    case "cast":
      return `Cast ${command.caster}'s ${command.spell}${command.totalPower ? " with Total Power" : ""}`;
    case "counter":
      return `Play ${CARD_NAMES[command.card]}${manner(command)}`;
    case "dispel":
      return `Try ${command.caster}'s ${command.spell} with Dispel${manner(command)}`;
    case "keep":
      return `Keep ${command.cards.length > 0 ? cardList(gathered(command.cards)) : "nothing"}`;
    default:
      return label(command).slice(1).join(": ");
  }
}
