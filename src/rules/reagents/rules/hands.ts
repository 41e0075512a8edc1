import { isRefusal, lookUp, name, possessive, type Refusal, refuse, replaceNamed } from "../../../kit/index.ts";
import { action, type Outcome } from "../game.ts";
import { freeHands, type Mage, type Weapon } from "../mage.ts";
import type { Spell } from "../spell.ts";
import { takeAction, turnUsed } from "./turns.ts";

/** RG7, RG8 */
export function noFreeHand(mage: Mage, { name, reagents }: Spell): Refusal | null {
  if (freeHands(mage) > 0) return null;
  const message = `${mage.name} has no free hand for ${name}. Drop a weapon first.`;
  return refuse(reagents.length === 1 ? "RG7" : "RG8", "no-free-hand", message);
}

/** RG8 */
export function takesTwoTurns(mage: Mage, { reagents }: Spell, combat: boolean): boolean {
  return combat && reagents.length === 2 && freeHands(mage) === 1;
}

function weaponOf(mage: Mage, typed: string): Weapon | Refusal {
  return lookUp(mage.weapons, typed, `weapon of ${possessive(mage.name)}`);
}

function handle({ caster: mage, events }: Outcome, weapon: Weapon, type: "dropped" | "picked-up"): Outcome {
  const caster = { ...mage, weapons: replaceNamed(mage.weapons, { ...weapon, dropped: type === "dropped" }) };
  return {
    caster,
    events: [...events, { type, caster: mage.name, weapon: weapon.name, freeHands: freeHands(caster) }],
  };
}

function eachWeapon({ weapons }: Mage) {
  return weapons.map(({ name }) => ({ weapon: name }));
}

/** RG9: dropping is free. */
export const drop = action("drop", {
  fields: { weapon: name },
  label: ({ weapon }) => `Drop the ${weapon}`,
  offers: eachWeapon,
  listedBy: ["weapon"],
  apply(mage, { weapon: typed }) {
    const weapon = weaponOf(mage, typed);
    if (isRefusal(weapon)) return weapon;
    if (weapon.dropped)
      return refuse("RG9", "already-dropped", `${possessive(mage.name)} ${weapon.name} is on the ground.`);
    return handle({ caster: mage, events: [] }, weapon, "dropped");
  },
});

/** RG9: picking up is the turn's action. */
export const pickUp = action("pick-up", {
  fields: { weapon: name },
  label: ({ weapon }) => `Pick up the ${weapon}`,
  offers: eachWeapon,
  listedBy: ["weapon"],
  apply(mage, { weapon: typed }, { state: { combat } }) {
    const weapon = weaponOf(mage, typed);
    if (isRefusal(weapon)) return weapon;
    if (!weapon.dropped)
      return refuse("RG9", "not-dropped", `${possessive(mage.name)} ${weapon.name} is already in hand.`);
    if (weapon.hands > freeHands(mage))
      return refuse("RG9", "hands-full", `${mage.name} has too few free hands for the ${weapon.name}.`);
    return turnUsed(mage) ?? handle(takeAction(mage, combat, "picked-up"), weapon, "picked-up");
  },
});
