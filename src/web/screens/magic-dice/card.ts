import { kindOf, mostStaked, schoolOf } from "../../../rules/magic-dice/helpers.ts";
import type { MagicDice } from "../../../rules/magic-dice/index.ts";
import { findNamed } from "../../../text/names.ts";
import { span } from "../../../text/ranges.ts";
import { diceCount, joined, signed } from "../../../text/words.ts";
import { only } from "../../table/narrowed.ts";
import type { LayCard } from "../card-layout.ts";

export const layCard: LayCard<MagicDice> = (state, name, options) => {
  const caster = findNamed(state.casters, name);
  if (!caster) return undefined;
  const { level, intelligence, save, spells } = caster;
  const school = schoolOf(caster, state);
  const conditions = caster.conditions?.filter(({ nextRoll }) => !nextRoll);
  const rested = {
    ...caster,
    conditions,
    spent: 0,
    borrowed: undefined,
    readied: null,
    declared: null,
    maintained: [],
  };
  const schools = school ? [{ ...school, spells: [] }] : [];
  const setup = (spell: string) => ({ casters: [{ ...rested, spells: only(spells, spell) }], schools });
  const casting = (dice: number) => ({
    setup,
    command: (spell: string) => ({ type: "cast" as const, caster: name, spell, dice }),
  });
  return {
    profile: joined([school?.name, `Level ${level}`, `INT ${signed(intelligence)}`, `save ${save}`], " · "),
    spells: spells.map((spell) => ({
      name: spell.name,
      detail: joined([kindOf(spell), !spell.maintained && spell.duration !== "0" && spell.duration], " · "),
      effect: spell.effect,
      kind: `${[spell.level, spell.cantrip, spell.maintained]}`,
    })),
    columns: span(0, mostStaked(rested, options)).map((dice) => ({
      label: dice > 0 ? diceCount(dice) : "Extra dice alone",
      ...casting(dice),
    })),
    figures: {
      sum: "the mean [sum]",
      diceLost: "spent",
      ...(options.mishapsAndDooms ? { mishap: "Mishap", doom: "Doom" } : {}),
    },
    advice: casting(1),
    note: "The pool is full.",
  };
};
