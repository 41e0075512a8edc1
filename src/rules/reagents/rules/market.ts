import {
  counted,
  findListed,
  held,
  isRefusal,
  lookUp,
  MOST_SPELLS,
  name,
  possessive,
  type Refusal,
  refuse,
  whole,
} from "../../../kit/index.ts";
import { action } from "../game.ts";
import type { Mage } from "../mage.ts";
import { MOST_CROWNS_AT_ONCE } from "../spell.ts";
import type { State } from "../state.ts";
import { away, pay } from "./camp.ts";
import { collegeOf, onSaleTo, soldBy, taughtBy } from "./colleges.ts";
import { adding, overloaded } from "./pouch.ts";

function cannotLearn({ name, spells, hasLearned }: Mage, spell: string): Refusal | null {
  if (findListed(spells, spell)) return refuse("RG11", "already-known", `${name} already knows ${spell}.`);
  if (hasLearned)
    return refuse("RG11", "already-learned", `${name} can learn no more until after the next expedition.`);
  if (spells.length < MOST_SPELLS) return null;
  return refuse("RG11", "too-many-spells", `A mage knows at most ${MOST_SPELLS} spells.`);
}

/** RG11 */
export const learn = action("learn", {
  fields: { spell: name },
  label: ({ spell }) => ["Learn a spell", spell],
  offers: (mage, { state }) => onSaleTo(state, mage).spells.map(({ name }) => ({ spell: name })),
  apply(mage, { spell: typed }, { state }) {
    const college = away(state) ?? collegeOf(state, mage);
    const spell = isRefusal(college) ? college : taughtBy(state, college, typed);
    if (isRefusal(spell)) return spell;
    const paid = cannotLearn(mage, spell.name) ?? pay(mage, spell.price);
    if (isRefusal(paid)) return paid;
    return {
      caster: { ...mage, crowns: paid.purse, spells: [...mage.spells, spell], hasLearned: true },
      events: [{ type: "learned", caster: mage.name, spell: spell.name, ...paid }],
    };
  },
});

const goods = { reagent: name, count: whole(1, 1000).optional().describe("How many") };

/** RG11 */
export const buy = action("buy", {
  fields: goods,
  label: ({ reagent }) => ["Buy a reagent", reagent],
  offers: (mage, { state }) => onSaleTo(state, mage).reagents.map(({ name }) => ({ reagent: name })),
  apply(mage, { reagent: typed, count = 1 }, { state }) {
    const college = away(state) ?? collegeOf(state, mage);
    const ware = isRefusal(college) ? college : soldBy(college, typed);
    if (isRefusal(ware)) return ware;
    const paid = overloaded(mage, count) ?? pay(mage, ware.price * count);
    if (isRefusal(paid)) return paid;
    const reagents = adding(mage.reagents, ware.name, count);
    const moved = { reagent: ware.name, count, held: held(reagents, ware.name) };
    return {
      caster: { ...mage, crowns: paid.purse, reagents },
      events: [{ type: "reagent-bought", caster: mage.name, ...moved, ...paid }],
    };
  },
});

export const discard = action("discard", {
  fields: goods,
  label: ({ reagent }) => ["Discard a reagent", reagent],
  offers: ({ reagents }) => reagents.map(({ name }) => ({ reagent: name })),
  apply(mage, { reagent: typed, count = 1 }, { state }) {
    const stock = away(state) ?? lookUp(mage.reagents, typed, `reagent of ${possessive(mage.name)}`);
    if (isRefusal(stock)) return stock;
    if (count > stock.count)
      return refuse("RG5", "too-few-reagents", `${mage.name} has only ${stock.count} × ${stock.name}.`);
    return {
      caster: { ...mage, reagents: adding(mage.reagents, stock.name, -count) },
      events: [{ type: "reagent-discarded", caster: mage.name, reagent: stock.name, count, held: stock.count - count }],
    };
  },
});

/** What is offered. Any other sum can still be given. */
export const USUAL_FINDS: readonly number[] = [10, 25, 50, 100];

const sum = { crowns: whole(1, MOST_CROWNS_AT_ONCE).describe("How many crowns") };

function usualSums(_: Mage, { state }: { readonly state: State }) {
  return state.combat ? [] : USUAL_FINDS.map((crowns) => ({ crowns }));
}

export const findCrowns = action("find-crowns", {
  fields: sum,
  label: ({ crowns }) => ["Find crowns", counted(crowns, "crown")],
  offers: usualSums,
  apply(mage, { crowns }) {
    const purse = mage.crowns + crowns;
    return { caster: { ...mage, crowns: purse }, events: [{ type: "crowns-found", caster: mage.name, crowns, purse }] };
  },
});

/** On anything that the rules do not price, such as a toll or a night at an inn. */
export const spendCrowns = action("spend-crowns", {
  fields: sum,
  label: ({ crowns }) => ["Spend crowns", counted(crowns, "crown")],
  offers: usualSums,
  apply(mage, { crowns }) {
    const paid = pay(mage, crowns);
    if (isRefusal(paid)) return paid;
    return { caster: { ...mage, crowns: paid.purse }, events: [{ type: "crowns-spent", caster: mage.name, ...paid }] };
  },
});
