import { actAs, command, isRefusal, name, namedList, prose, refuse, spellOf, total, whole, z } from "spellwright/kit";

const SIZES = [4, 6, 8, 10, 12];
export const PUSH = 2;

export const die = z.literal(SIZES).describe("Sides of the usage die");
export const difficulty = whole(1, 14).describe("The least roll that casts the spell");
export const spell = z.strictObject({ name, difficulty, description: prose.optional() });

const caster = z
  .strictObject({
    name,
    fullDie: die,
    // A setup leaves it out, to start rested. It is null once it is used up.
    die: die.nullable().optional(),
    spells: namedList(spell, 1000).default([]),
  })
  .transform((typed) => ({ die: typed.fullDie, ...typed }));

export const schemas = {
  state: z.strictObject({ casters: namedList(caster, 100) }),
  options: z.strictObject({ shrinksUpTo: whole(1, 4).default(2).describe("The highest face that shrinks the die") }),
  command: z.discriminatedUnion("type", [
    command("cast", { caster: name, spell: name, push: z.boolean().optional() }),
    command("rest", { caster: name }),
  ]),
};

function cast(caster, { spell: typed, push = false }, chance, { shrinksUpTo }) {
  const spell = spellOf(caster, typed);
  if (isRefusal(spell)) return spell;
  if (caster.die === null) return refuse("UD3", "used-up", `${caster.name}'s die is used up, until a rest.`);

  const roll = chance.roll({ label: "Usage die", count: 1, sides: caster.die });
  const works = roll.atLeast(total, spell.difficulty - (push ? PUSH : 0)); // UD1, UD4
  const tried = { type: works ? "cast" : "failed", caster: caster.name, spell: spell.name, push, roll: roll.id };
  if (!push && !roll.atMost(total, shrinksUpTo)) return { caster, events: [tried] };

  const smaller = SIZES[SIZES.indexOf(caster.die) - 1] ?? null; // UD2
  return { caster: { ...caster, die: smaller }, events: [tried, { type: "shrank", caster: caster.name, to: smaller }] };
}

function rest(caster) {
  if (caster.die === caster.fullDie) return refuse("UD5", "rested", `${caster.name} needs no rest.`);
  const rested = { type: "rested", caster: caster.name, to: caster.fullDie };
  return { caster: { ...caster, die: caster.fullDie }, events: [rested] };
}

export function apply(state, command, chance, options) {
  const act = command.type === "cast" ? cast : rest;
  return actAs(state, command.caster, (caster) => act(caster, command, chance, options));
}

export function moves({ casters }) {
  return casters.flatMap(({ name: caster, spells }) => [
    ...spells.flatMap(({ name: spell }) => [false, true].map((push) => ({ type: "cast", caster, spell, push }))),
    { type: "rest", caster },
  ]);
}
