import { countCards, counted, type Panel, possessive } from "../../../kit/index.ts";
import { CARD_NAMES, cardList } from "../cards.ts";
import { taskOf } from "../rules/steps.ts";
import type { SideView, View } from "../rules/view.ts";
import { DURATION_NAMES, type SpellCard, worthOf } from "../spell.ts";
import { isWizard, type Wizard, woundsLeft } from "../wizard.ts";
import { adjustedName } from "./narration.ts";

function spellLine(spell: SpellCard): string {
  const { name, cost, duration, inPlay, castThisTurn } = spell;
  const worth = worthOf(spell) === cost ? "" : `, worth ${worthOf(spell)}`;
  const status = inPlay ? " (in play)" : castThisTurn ? " (cast this turn)" : "";
  return `  ${name}: cost ${cost}, ${DURATION_NAMES[duration]}${worth}${status}`;
}

function wizardLines(wizard: Wizard): string[] {
  const { name, level, wounds, scrolls, spells } = wizard;
  const [left, standing] = [woundsLeft(wizard), level > 0 ? `level ${level}` : "no longer a wizard"];
  const carried = scrolls ? `, ${counted(scrolls, "scroll")}` : "";
  const profile = left === 0 ? "slain" : `${standing}, ${left} of ${counted(wounds, "Wound")}${carried}`;
  return [`${name}: ${profile}`, ...spells.filter(({ inPlay }) => inPlay || isWizard(wizard)).map(spellLine)];
}

function sidePanel({ name, dwarfs, wizards, hand, handSize }: SideView): Panel {
  const cards = handSize === 0 ? "empty" : hand ? cardList(hand) : counted(handSize, "hidden card");
  return { title: dwarfs ? `${name} (Dwarfs)` : name, lines: [`Hand: ${cards}`, ...wizards.flatMap(wizardLines)] };
}

function phasePanel(view: View): Panel {
  const { sides, active, step, played, deckSize, needs } = view;
  const lines = [`Waiting for ${view.waitingFor} to ${taskOf(view)}`];
  if (step.type === "counter" && step.totalPower) lines.push("It is cast with Total Power");
  if (step.type === "reinforce")
    lines.push(`${CARD_NAMES[step.card]} needs ${needs}+ as it stands${adjustedName(step)}`);
  lines.push(`Deck: ${counted(deckSize, "card")}`);
  if (countCards(played) > 0) lines.push(`Played: ${cardList(played)}`);
  return { title: `${possessive(sides[active].name)} turn`, lines };
}

export function describe(view: View): Panel[] {
  return [phasePanel(view), ...view.sides.map(sidePanel)];
}
