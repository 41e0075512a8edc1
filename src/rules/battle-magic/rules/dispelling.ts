import { after, isRefusal, possessive, refuse } from "../../../kit/index.ts";
import { handOf } from "../cards.ts";
import type { Event } from "../events.ts";
import { isSameCard, markSpell, namesOf, otherSide, spellChoice, spellsInPlay } from "../sides.ts";
import { boosted, boostLabel, boostsOf, chosenDispeller, dispellerLabel } from "./boosting.ts";
import { dispellingOf, rollCounter, targetOf } from "./counter-roll.ts";
import { playCards } from "./deck.ts";
import { endSpells, spellInPlay } from "./in-play.ts";
import { adjusted, adjustedBy } from "./rulings.ts";
import { stepAction } from "./side-actions.ts";

/** BM12 */
export const dispel = stepAction("dispel", {
  clause: "BM12",
  during: ["cast", "dispel"],
  fields: { ...spellChoice, ...boosted, ...adjusted },
  label: ({ caster, spell, ...by }) => [
    "Stop casting and dispel",
    `${possessive(caster)} ${spell}`,
    ...dispellerLabel(by),
    boostLabel(by),
  ],
  offers: (side, { state }) =>
    spellsInPlay(otherSide(state)).flatMap((enemy) => boostsOf(side).map((by) => ({ ...namesOf(enemy), ...by }))),
  apply(side, command, { state, chance, options }) {
    const enemy = spellInPlay(otherSide(state), command, "BM12");
    if (isRefusal(enemy)) return enemy;
    const { caster, spell } = enemy;
    if (spell.triedThisTurn) {
      return refuse(
        "BM12",
        "already-tried",
        `${side.name} has had this turn's try at ${possessive(caster.name)} ${spell.name}.`,
      );
    }
    const dispeller = chosenDispeller(side, command.dispeller);
    if (isRefusal(dispeller)) return dispeller;
    const { boost = 0 } = command;
    const played = playCards(state, side, handOf({ dispel: 1, power: boost }), "BM12");
    if (isRefusal(played)) return played;

    const ruling = adjustedBy(command);
    const contest = { caster, side, dispeller, boost, reinforcement: 0, ...ruling };
    const { needs } = targetOf(contest, options);
    const rolled = rollCounter(contest, "dispel", enemy, chance, options);
    const events: Event[] = [
      { type: "countered", ...dispellingOf(contest), spell: spell.name, card: "dispel", boost, needs, ...ruling },
      rolled,
    ];
    const tried = markSpell({ ...played, step: { type: "dispel" } }, enemy, { triedThisTurn: true });
    const ended = endSpells(tried, "dispelled", (held) => rolled.succeeded && isSameCard(held, enemy));
    return after(events, ended);
  },
});
