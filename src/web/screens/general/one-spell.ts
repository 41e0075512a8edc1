import { answerAt, type Query } from "../../../analysis/query.ts";
import type { Game, RuleSet } from "../../../engine/contract/rule-set.ts";
import { castersAsHolders, type SpellHolder } from "../../../engine/contract/spellbook.ts";
import { isHolder } from "../../../engine/data/json.ts";
import { isSame } from "../../../engine/data/patch.ts";
import { isRefusal, type Path } from "../../../engine/data/refusal.ts";
import type { Situation } from "../../../engine/table/situation.ts";
import { castersIn } from "../../../kit/casters.ts";
import { findListed, withItem } from "../../../kit/long-lists.ts";
import type { Named } from "../../../text/names.ts";
import { byPosition } from "./caster.ts";

type State = Game["state"];
type Spells = SpellHolder["spells"];

/** A list of no more spells than this is weighed whole. */
const FEW = 50;

function holdsSpells(caster: Named & { readonly spells?: unknown }): caster is Omit<SpellHolder, "path"> {
  return Array.isArray(caster.spells) && typeof caster.spells[0]?.name === "string";
}

function holdersIn({ spellbook }: RuleSet, state: State): readonly SpellHolder[] {
  return spellbook?.holders(state) ?? castersAsHolders({ casters: castersIn(state).filter(holdsSpells) });
}

function withPart(outer: unknown, [key, ...deeper]: Path, part: unknown): unknown {
  if (key === undefined || !isHolder(outer)) return part;
  const inner = withPart(outer[key], deeper, part);
  return Array.isArray(outer) ? outer.with(Number(key), inner) : { ...outer, [key]: inner };
}

/**
 * The same position, with each long list cut down to one spell, since it takes as long to weigh a state as to copy it.
 * A rule may read the other spells, so they are put back for each call of `apply`.
 */
function withOneSpell({ rules, state, options }: Situation, spell: string): Situation {
  const long = holdersIn(rules, state).filter(({ spells }) => spells.length > FEW);
  const lists = new Map(
    long.map(({ name, spells }) => [name, { all: spells, kept: findListed(spells, spell) ?? spells[0] }]),
  );

  function changing(change: (spells: Spells, all: Spells, kept: Named) => Spells) {
    return (before: State) =>
      holdersIn(rules, before).reduce((after, { name, path, spells }) => {
        const { all, kept } = lists.get(name) ?? {};
        return all && kept ? (withPart(after, byPosition(before, path), change(spells, all, kept)) as State) : after;
      }, before);
  }

  const cutDown = changing((spells, all, kept) => {
    if (spells === all) return [kept];
    const areOthersAlike = spells.length === all.length && all.every((one, at) => one === kept || one === spells[at]);
    return areOthersAlike ? spells.filter((_, at) => all[at] === kept) : spells;
  });
  const restored = changing((spells, all, kept) => {
    const [only, other] = spells;
    if (!only || other) return spells;
    return isSame(only, kept) ? all : withItem(all, kept, only);
  });
  const apply: RuleSet["apply"] = (before, ...rest) => {
    const step = rules.apply(restored(before), ...rest);
    return isRefusal(step) ? step : { ...step, state: cutDown(step.state) };
  };
  return { rules: { ...rules, apply }, state: cutDown(state), options };
}

/**
 * Where to ask about each of a caster's `spells`. A forecast or an adviser may read the other spells too, so the whole
 * position is kept if the first, middle or last spell would be answered differently.
 */
export function situationsFor(
  whole: Situation,
  spells: readonly Named[],
  queriesOf: (spell: string) => readonly Query[],
): (spell: string) => Situation {
  const isAlike = ({ name }: Named) =>
    queriesOf(name).every((query) => isSame(answerAt(withOneSpell(whole, name), query), answerAt(whole, query)));
  const tried = [0, spells.length >> 1, spells.length - 1].flatMap((place) => spells[place] ?? []);
  return spells.length > FEW && tried.every(isAlike) ? (spell) => withOneSpell(whole, spell) : () => whole;
}
