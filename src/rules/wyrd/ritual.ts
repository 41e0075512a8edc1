import { after } from "../../engine/casters.ts";
import { isRefusal, lookUp, type Refusal, refuse } from "../../engine/refusal.ts";
import { held, holding } from "../../engine/stock.ts";
import { eachNameOnce, type Named } from "../../text/names.ts";
import type { GainProp, Restraint } from "./commands.ts";
import { incapacitated } from "./effects.ts";
import { leaveFocus } from "./focus.ts";
import type { Outcome } from "./game.ts";
import type { Spell } from "./spell.ts";
import type { Caster } from "./state.ts";

/** WY3 */
export function cannotPerform({ name, bound, gagged, talents }: Caster): Refusal | null {
  if (bound && !talents.includes("still-caster"))
    return refuse("WY3", "cannot-gesture", `${name} is bound, and only a Still Caster can do without gestures.`);
  if (gagged && !talents.includes("quiet-caster"))
    return refuse("WY3", "cannot-chant", `${name} is gagged, and only a Quiet Caster can do without the chant.`);
  return null;
}

export function restrain(caster: Caster, restraint: Restraint): Outcome | Refusal {
  if (caster[restraint]) return refuse("WY3", "already-restrained", `${caster.name} is already ${restraint}.`);
  return { caster: { ...caster, [restraint]: true }, events: [{ type: "restrained", caster: caster.name, restraint }] };
}

export function free(caster: Caster, restraint: Restraint): Outcome | Refusal {
  if (!caster[restraint]) return refuse("WY3", "not-restrained", `${caster.name} is not ${restraint}.`);
  return { caster: { ...caster, [restraint]: false }, events: [{ type: "freed", caster: caster.name, restraint }] };
}

/** WY3 */
export function spendProp(caster: Caster, { name, prop }: Spell): Outcome | Refusal {
  if (prop === undefined) return { caster, events: [] };
  const left = held(caster.props, prop) - 1;
  if (left < 0) return refuse("WY3", "out-of-prop", `${caster.name} does not have the prop for ${name}: ${prop}.`);
  return {
    caster: { ...caster, props: holding(caster.props, prop, left) },
    events: [{ type: "prop-spent", caster: caster.name, prop, left }],
  };
}

/** The props that a caster's spells call for, each once. */
export function propsOf(caster: Caster): Named[] {
  return eachNameOnce(caster.spells.flatMap(({ prop }) => (prop === undefined ? [] : { name: prop })));
}

export function gainProp(caster: Caster, { prop: typed, count = 1 }: GainProp): Outcome | Refusal {
  const prop = incapacitated(caster) ?? lookUp(propsOf(caster), typed, `prop of ${caster.name}'s spells`);
  if (isRefusal(prop)) return prop;
  const left = leaveFocus(caster);
  const now = held(caster.props, prop.name) + count;
  return after<Outcome>(left.events, {
    caster: { ...left.caster, props: holding(left.caster.props, prop.name, now) },
    events: [{ type: "prop-gained", caster: caster.name, prop: prop.name, count, held: now }],
  });
}
