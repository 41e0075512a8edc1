import { CARD_NAMES, cardList, gathered } from "../../rules/battle-magic/cards.ts";
import type { Command } from "../../rules/battle-magic/game.ts";
import { battleMagic } from "../../rules/battle-magic/index.ts";
import type { Boosted } from "../../rules/battle-magic/rules/boosting.ts";
import { counted, listed, possessive } from "../../text/words.ts";
import type { Hints } from "./hints.ts";
import type { Review } from "./review.ts";

export const BASES: Readonly<Record<Hints["basis"], string>> = {
  equilibrium: "The solver weighed the whole phase, from what you know.",
  narrowed: "The solver looked only a few spells ahead, as this phase is large.",
  "rule-of-thumb": "This is a rule of thumb, which does not plan ahead.",
};

export function clearance({ decisions, unjudged }: Review): { readonly title: string; readonly reason: string } {
  const judged = `The solver judged ${counted(decisions.length, "choice")} of yours by what you knew, and finds nothing better.`;
  if (unjudged.length > 0)
    return {
      title: "The solver cannot tell",
      reason: decisions.length > 0 ? judged : "No choice of yours was judged.",
    };
  return {
    title: "Nothing was lost",
    reason: decisions.length > 0 ? judged : "You had no choice to make in the casting.",
  };
}

export function unjudgedInWords({ unjudged }: Review): string | null {
  if (unjudged.length === 0) return null;
  const steps = `${unjudged.length > 1 ? "steps" : "step"} ${listed(unjudged.map(String))}`;
  return `In the time and room that it had, the solver's model was too narrow to judge ${steps}.`;
}

function manner({ boost, dispeller }: Boosted): string {
  return `${boost ? ` + ${boost} Power` : ""}${dispeller === undefined ? "" : `, by ${dispeller}`}`;
}

/** In one short phrase, where a command's label is a path through menus. */
export function moveInWords(command: Command): string {
  switch (command.type) {
    case "cast":
      return `Cast ${possessive(command.caster)} ${command.spell}${command.totalPower ? " with Total Power" : ""}`;
    case "counter":
      return `Play ${CARD_NAMES[command.card]}${manner(command)}`;
    case "read-scroll":
      return `Read a scroll${manner(command)}`;
    case "dispel":
      return `Try ${possessive(command.caster)} ${command.spell} with Dispel${manner(command)}`;
    case "keep":
      return `Keep ${command.cards.length > 0 ? cardList(gathered(command.cards)) : "nothing"}`;
    default:
      return battleMagic.label(command).slice(1).join(": ");
  }
}
