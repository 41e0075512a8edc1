import {
  counted,
  effectResult,
  effectTold,
  joined,
  listed,
  narrateCombat,
  type Result,
  type Scene,
  worked,
} from "../../../kit/index.ts";
import type { MageEvent, MemberEvent, Moved, OwnEvent, Payment } from "../events.ts";
import type { Reagents } from "../game.ts";
import { CHECK_SIDES } from "../rules/checks.ts";
import { pouchOf } from "../rules/pouch.ts";
import { resultName } from "../rules/warp.ts";
import { reagentNames } from "./reagents.ts";

type Told<Type> = MageEvent & { readonly type: Type };

function goodsOf({ reagent, count }: Pick<Moved, "reagent" | "count">): string {
  return `${count} × ${reagent}`;
}

function costOf({ price, purse }: Payment): string {
  return price === 0 ? "" : ` for ${counted(price, "crown")} (${purse} left)`;
}

function checkOf({ roll, needs, passed, inPlaceOf, adjusted }: Told<"checked">, scene: Scene<Reagents>): string {
  const { faces } = scene.dice(roll);
  const aside = joined(
    [
      adjusted && `; Intelligence ${worked([adjusted.intelligence], adjusted.modifiers)}`,
      scene.options.twelveFails && faces.includes(CHECK_SIDES) && "; a 12 always fails",
    ],
    "",
  );
  const [verb, sum] = [passed ? "passes" : "fails", `${worked(faces)}, needing ${needs} or under${aside}`];
  if (inPlaceOf === null) return `${verb} an Intelligence check: ${sum}.`;
  return `draws on the Warp in place of ${inPlaceOf}, and ${verb} the check: ${sum}.`;
}

function warpOf({ roll, shows }: Told<"warp">, scene: Scene<Reagents>): string {
  const { faces, byResult } = scene.dice(roll);
  return `rolls ${byResult ? "" : `${worked(faces)} on `}the Warp die: ${resultName(shows)}.`;
}

function trainingOf(event: Told<"trained">): string {
  const what = event.other === null ? `to carry ${event.carryLimit} reagents` : `in ${event.other}`;
  return `trains ${what}${costOf(event)}: training ${event.trainings} of ${event.trainingLimit}.`;
}

const REAGENT_VERBS = { "reagent-used": "uses up", "reagent-lost": "loses", "reagent-discarded": "discards" };

function magePredicate(event: MageEvent, scene: Scene<Reagents>): string {
  switch (event.type) {
    case "checked":
      return checkOf(event, scene);
    case "cast":
      return `casts ${event.spell}.${effectTold(event)}`;
    case "failed":
      return `fails to cast ${event.spell}${event.kept.length > 0 ? `, and keeps the ${listed(event.kept)}` : ""}.`;
    case "began": {
      const lack = event.missing.length > 0 ? `, on the Warp for want of ${listed(reagentNames(event.missing))}` : "";
      return `begins ${event.spell} with one hand, and can cast it next turn${lack}.`;
    }
    case "abandoned":
      return `abandons ${event.spell}, at no cost.`;
    case "reagent-used":
    case "reagent-lost":
    case "reagent-discarded":
      return `${REAGENT_VERBS[event.type]} ${goodsOf(event)}, and has ${event.held} left.`;
    case "reagent-bought":
      return `buys ${goodsOf(event)}${costOf(event)}, and now has ${event.held}.`;
    case "fate-spent":
      return `spends a Fate Point to pass the check, and has ${event.left} left.`;
    case "fate-kept":
      return "lets the failure stand.";
    case "warp":
      return warpOf(event, scene);
    case "destroyed":
      return "is destroyed, beyond healing or resurrection.";
    case "reeling":
      return "reels, and will lose the next turn.";
    case "sitting-out":
      return "loses this turn to the Warp.";
    case "dropped":
      return `drops the ${event.weapon}, and has ${counted(event.freeHands, "free hand")}.`;
    case "picked-up":
      return `spends an action picking up the ${event.weapon}, and has ${counted(event.freeHands, "free hand")}.`;
    case "acted":
      return "spends the turn on something else.";
    case "zone-entered":
      return "is in an enemy's control zone.";
    case "zone-left":
      return "is clear of enemy control zones.";
    case "learned":
      return `learns ${event.spell}${costOf(event)}.`;
    case "trained":
      return trainingOf(event);
    case "crowns-found":
      return `finds ${counted(event.crowns, "crown")}, and now has ${event.purse}.`;
    case "crowns-spent":
      return `spends ${counted(event.price, "crown")}, and now has ${event.purse}.`;
    case "joined": {
      const goods = pouchOf(event.reagents).map(({ name, count }) => goodsOf({ reagent: name, count }));
      return `joins as a mage of ${event.college}, knowing ${listed(event.spells)}, and carrying ${listed(goods)}.`;
    }
  }
}

function memberPredicate(event: MemberEvent): string {
  switch (event.type) {
    case "wounded":
      return `takes ${counted(event.wounds, "Wound")}, going from ${event.from} to ${event.to}.`;
    case "healed":
      return `heals ${counted(event.wounds, "Wound")}, going from ${event.from} to ${event.to}.`;
    case "died":
      return "dies.";
    case "resurrected":
      return `returns to life with ${counted(event.wounds, "Wound")}.`;
  }
}

const TABLE_SENTENCES = {
  "new-turn": "A new turn begins.",
  "set-out": "The expedition sets out.",
  returned: "The expedition returns to camp.",
};

export function narrate(event: OwnEvent, scene: Scene<Reagents>): string {
  if ("caster" in event) return `${event.caster} ${magePredicate(event, scene)}`;
  if ("member" in event) return `${event.member} ${memberPredicate(event)}`;
  const { type } = event;
  return type === "combat-started" || type === "combat-ended" ? narrateCombat({ type }) : TABLE_SENTENCES[type];
}

export function resultOf(event: OwnEvent): Result | null {
  return event.type === "cast" ? effectResult(event.caster, event.spell, event) : null;
}
