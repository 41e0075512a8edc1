import {
  after,
  capitalised,
  findNamed,
  followingRenames,
  held,
  holding,
  isRefusal,
  leftOver,
  lookUpSupply,
  type Named,
  name,
  oncePerList,
  oneOf,
  possessive,
  type Refusal,
  refuse,
  type Stock,
  stockedAs,
  suppliesOf,
  talentTwice,
  whole,
} from "../../../kit/index.ts";
import { action, type Outcome } from "../game.ts";
import type { Spell } from "../spell.ts";
import { type Caster, RESTRAINTS, type State } from "../state.ts";
import { incapacitated } from "./conditions.ts";
import { leaveFocus } from "./focus.ts";

/** WY3 */
export function cannotPerform({ name, bound, gagged, talents }: Caster): Refusal | null {
  if (bound && !talents.includes("still-caster"))
    return refuse("WY3", "cannot-gesture", `${name} is bound, and only a Still Caster can do without gestures.`);
  if (gagged && !talents.includes("quiet-caster"))
    return refuse("WY3", "cannot-chant", `${name} is gagged, and only a Quiet Caster can do without the chant.`);
  return null;
}

const aboutRestraint = { fields: { restraint: oneOf(RESTRAINTS) }, isGms: true };

export const restrain = action("restrain", {
  ...aboutRestraint,
  label: ({ restraint }) => ["Gags and bonds", `Be ${restraint}`],
  // Each restraint has one place in the menu, which `free` takes while it is on.
  offers: (caster) => RESTRAINTS.map((restraint) => (caster[restraint] ? { type: "free", restraint } : { restraint })),
  apply(caster, { restraint }) {
    if (caster[restraint]) return refuse("WY3", "already-restrained", `${caster.name} is already ${restraint}.`);
    return {
      caster: { ...caster, [restraint]: true },
      events: [{ type: "restrained", caster: caster.name, restraint }],
    };
  },
});

export const free = action("free", {
  ...aboutRestraint,
  label: ({ restraint }) => ["Gags and bonds", `Be un${restraint}`],
  offers: () => [],
  apply(caster, { restraint }) {
    if (!caster[restraint]) return refuse("WY3", "not-restrained", `${caster.name} is not ${restraint}.`);
    return { caster: { ...caster, [restraint]: false }, events: [{ type: "freed", caster: caster.name, restraint }] };
  },
});

/** WY3 */
export function spendProp(caster: Caster, { name, prop }: Spell): Outcome | Refusal {
  if (prop === undefined) return { caster, events: [] };
  const stock = stockedAs(caster.props, prop);
  const left = held(caster.props, stock) - 1;
  if (left < 0) return refuse("WY3", "out-of-prop", `${caster.name} does not have the prop for ${name}: ${prop}.`);
  return {
    caster: { ...caster, props: holding(caster.props, stock, left) },
    events: [{ type: "prop-spent", caster: caster.name, prop, left }],
  };
}

const calledFor = oncePerList((spells: readonly Spell[]) =>
  spells.flatMap(({ prop }) => (prop === undefined ? [] : { name: prop })),
);

/** The props that a caster's spells call for, each once. */
export function propsOf(caster: Caster): Named[] {
  return suppliesOf(calledFor(caster.spells), caster.props);
}

export function spareProps(caster: Caster): Stock[] {
  return leftOver(calledFor(caster.spells), caster.props);
}

export function followEdit(before: State, after: State): State | Refusal {
  const casters = after.casters.map((caster) => {
    const { spells } = findNamed(before.casters, caster.name) ?? caster;
    return { ...caster, props: followingRenames(caster.props, spells, caster.spells, ({ prop }) => prop) };
  });
  return talentTwice(before.casters, casters) ?? { ...after, casters };
}

export const gainProp = action("gain-prop", {
  fields: { prop: name, count: whole(1, 1000).optional().describe("How many") },
  label: ({ prop }) => ["Get a prop", capitalised(prop)],
  offers: (caster) => propsOf(caster).map(({ name: prop }) => ({ prop })),
  apply(caster, { prop: typed, count = 1 }) {
    const what = `prop of ${possessive(caster.name)} spells`;
    const prop = incapacitated(caster) ?? lookUpSupply(calledFor(caster.spells), caster.props, typed, what);
    if (isRefusal(prop)) return prop;
    const left = leaveFocus(caster);
    const now = held(caster.props, prop.name) + count;
    return after<Outcome>(left.events, {
      caster: { ...left.caster, props: holding(left.caster.props, prop.name, now) },
      events: [{ type: "prop-gained", caster: caster.name, prop: prop.name, count, held: now }],
    });
  },
});
