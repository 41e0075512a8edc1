import {
  type At,
  findNamed,
  followingRenames,
  held,
  holding,
  isRefusal,
  leftOver,
  lookUpSupply,
  name,
  oncePerList,
  possessive,
  type Refusal,
  refuse,
  type Stock,
  stockedAs,
  suppliesOf,
  talentTwice,
  whole,
} from "../../../kit/index.ts";
import { action, type Basis, type Outcome } from "../game.ts";
import { type Availability, availability, type Ingredient, type Spell } from "../spell.ts";
import type { Caster, State } from "../state.ts";
import { occupied } from "./casting-time.ts";

/** WF5 */
export function spendIngredient(caster: Caster, { name, ingredient }: Spell): Outcome | Refusal {
  if (!ingredient) return refuse("WF5", "takes-no-ingredient", `${name} takes no ingredient.`);
  const stock = stockedAs(caster.ingredients, ingredient.name);
  const left = held(caster.ingredients, stock) - 1;
  if (left < 0)
    return refuse(
      "WF5",
      "out-of-ingredient",
      `${caster.name} does not have the ingredient for ${name}: ${ingredient.name}.`,
    );
  return {
    caster: { ...caster, ingredients: holding(caster.ingredients, stock, left) },
    events: [{ type: "ingredient-spent", caster: caster.name, ingredient: ingredient.name, left }],
  };
}

/** WF6 */
export function availabilityOf({ bonus, availability }: Ingredient): Availability {
  return availability ?? (bonus === 1 ? "common" : bonus === 2 ? "scarce" : "rare");
}

const calledFor = oncePerList((spells: readonly Spell[]) => spells.flatMap(({ ingredient }) => ingredient ?? []));

/** The ingredients that a caster's spells call for, each once. */
export function ingredientsOf(caster: Caster): Ingredient[] {
  return suppliesOf(calledFor(caster.spells), caster.ingredients);
}

export function spareIngredients(caster: Caster): Stock[] {
  return leftOver(calledFor(caster.spells), caster.ingredients);
}

export function followEdit(before: State, after: State): State | Refusal {
  const casters = after.casters.map((caster) => {
    const { spells } = findNamed(before.casters, caster.name) ?? caster;
    const ingredients = followingRenames(caster.ingredients, spells, caster.spells, (spell) => spell.ingredient?.name);
    return { ...caster, ingredients };
  });
  return talentTwice(before.casters, casters) ?? { ...after, casters };
}

function sought(caster: Caster, typed: string): Ingredient | Refusal {
  const what = `ingredient of ${possessive(caster.name)} spells`;
  return occupied(caster) ?? lookUpSupply(calledFor(caster.spells), caster.ingredients, typed, what);
}

function gain(caster: Caster, ingredient: Ingredient, count: number, boughtAs: Availability | null): Outcome {
  const now = held(caster.ingredients, ingredient.name) + count;
  return {
    caster: { ...caster, ingredients: holding(caster.ingredients, ingredient.name, now) },
    events: [
      { type: "ingredient-gained", caster: caster.name, ingredient: ingredient.name, count, held: now, boughtAs },
    ],
  };
}

const goods = { ingredient: name, count: whole(1, 1000).optional().describe("How many") };

function shoppingList(caster: Caster, { state }: At<Basis>) {
  return state.combat ? [] : ingredientsOf(caster).map(({ name }) => ({ ingredient: name }));
}

export const buy = action("buy", {
  fields: { ...goods, availability: availability.optional().describe("Its availability in this place") },
  label: ({ ingredient }) => ["Buy an ingredient", ingredient],
  offers: shoppingList,
  apply(caster, { ingredient: typed, count = 1, availability }) {
    const ingredient = sought(caster, typed);
    if (isRefusal(ingredient)) return ingredient;
    const here = availability ?? availabilityOf(ingredient);
    if (here === "esoteric")
      return refuse("WF6", "esoteric", `${ingredient.name} is esoteric: it can be found, but not bought.`);
    return gain(caster, ingredient, count, here);
  },
});

export const find = action("find", {
  fields: goods,
  label: ({ ingredient }) => ["Find an ingredient", ingredient],
  offers: shoppingList,
  apply(caster, { ingredient: typed, count = 1 }) {
    const ingredient = sought(caster, typed);
    return isRefusal(ingredient) ? ingredient : gain(caster, ingredient, count, null);
  },
});
