import {
  CONDITION_NAMES,
  formsName,
  ifQuickened,
  talentName,
  withBonusForms,
  withForm,
} from "../../../rules/wyrd/helpers.ts";
import type { Wyrd } from "../../../rules/wyrd/index.ts";
import { findNamed } from "../../../text/names.ts";
import { capitalised, joined, spaced } from "../../../text/words.ts";
import { only } from "../../table/narrowed.ts";
import type { Column, LayCard } from "../card-layout.ts";

const ONE_MORE = { name: "One more Form", rating: 1 };

export const layCard: LayCard<Wyrd> = ({ casters }, name, options) => {
  const caster = findNamed(casters, name);
  if (!caster) return undefined;
  const { wyrd, resilience, wizard, talents, spells, conditions } = caster;
  const withoutProps = spells.map(({ prop: _, ...spell }) => spell);
  const casting = (wounds: readonly number[], quickly: boolean) => ({
    setup: (spell: string) => ({
      scene: "combat" as const,
      casters: [{ name, wyrd, resilience, wizard, talents, spells: only(withoutProps, spell), wounds, conditions }],
    }),
    command: (spell: string) => ({ type: "cast" as const, caster: name, spell, quickly }),
  });
  const sustaining = (label: string, quickly: boolean, hasOneMore = false): Column<Wyrd> => {
    const { setup, command } = casting([], quickly);
    const formsOf = (spell: string) => {
      const usual = only(spells, spell).flatMap(({ forms }) => forms);
      return hasOneMore ? withForm(usual, ONE_MORE) : usual;
    };
    return {
      label,
      setup,
      command: (spell) => ({ ...command(spell), forms: formsOf(spell), quicken: true }),
      remark({ casters: [unhurt] }, spell) {
        const made = unhurt && { name: spell, forms: withBonusForms(unhurt, formsOf(spell), quickly) };
        const trauma = made && ifQuickened(unhurt, made, options);
        return trauma ? joined([`level ${trauma.slot}`, trauma.brings && CONDITION_NAMES[trauma.brings]]) : undefined;
      },
    };
  };
  const usual = casting([], false);
  return {
    profile: [`Wyrd ${wyrd}`, `Resilience ${resilience}`, ...talents.map(talentName)].join(" · "),
    spells: spells.map(({ name: spell, kind, forms, prop, duration }) => ({
      name: spell,
      detail: joined([capitalised(spaced(kind)), formsName(forms), duration && `lasts ${duration}`, prop], " · "),
    })),
    columns: [
      { label: "Usual pace", ...usual },
      { label: "In haste", ...casting([], true) },
      sustaining("Sustained", false),
      sustaining("In haste, sustained", true),
      sustaining("Sustained, one more Form", false, true),
      { label: "Level 2 filled", ...casting([2], false) },
    ],
    figures: { cast: "the chance to cast" },
    advice: usual,
    note: `It is in combat, at difficulty ${options.usualDifficulty}.`,
  };
};
