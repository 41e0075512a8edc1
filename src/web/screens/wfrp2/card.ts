import { armourPenalty, TALENT_NAMES, timeName } from "../../../rules/wfrp2/helpers.ts";
import type { Wfrp2 } from "../../../rules/wfrp2/index.ts";
import { findNamed } from "../../../text/names.ts";
import { span } from "../../../text/ranges.ts";
import { diceCount, joined, signed } from "../../../text/words.ts";
import { only } from "../../table/narrowed.ts";
import type { LayCard } from "../card-layout.ts";

export const layCard: LayCard<Wfrp2> = ({ casters }, name) => {
  const caster = findNamed(casters, name);
  if (!caster) return undefined;
  const { magic, willPower, channelling, talents, tradition, spells } = caster;
  const penalty = armourPenalty(caster);
  const idle = { ...caster, ingredients: [], casting: null, failedTest: null };
  const casting = (dice: number, channelled: "passed" | null = null) => ({
    setup: (spell: string) => ({ casters: [{ ...idle, channelled, spells: only(spells, spell) }] }),
    command: (spell: string) => ({ type: "cast" as const, caster: name, spell, dice }),
  });
  const pools = span(1, magic);
  const channelledPools = channelling === null ? [] : pools;
  return {
    profile: [
      `Magic ${magic}`,
      `Will Power ${willPower}`,
      ...(channelling === null ? [] : [`Channelling ${channelling}`]),
      ...(penalty > 0 ? [`armour ${signed(-penalty)}`] : []),
      ...talents.map((talent) => TALENT_NAMES[talent]),
    ].join(" · "),
    spells: spells.map(({ name: spell, castingNumber, castingTime, ingredient, duration }) => ({
      name: spell,
      kind: `${castingNumber}`,
      detail: joined(
        [
          `CN ${castingNumber}`,
          timeName(castingTime),
          duration && `lasts ${duration}`,
          ingredient && `${ingredient.name} ${signed(ingredient.bonus)}`,
        ],
        " · ",
      ),
    })),
    columns: [
      ...pools.map((dice) => ({ label: diceCount(dice), ...casting(dice) })),
      ...channelledPools.map((dice) => ({
        label: `Channelled ${diceCount(dice).replace(" ", "\u00a0")}`,
        ...casting(dice, "passed"),
      })),
    ],
    abreast: Math.min(Math.max(magic, 2), 4),
    figures: {
      cast: "the chance to cast",
      ...(tradition === "divine" ? { wrath: "Wrath" } : { curse: "curse" }),
    },
    advice: casting(1),
    note: `${channelling === null ? "" : "“Channelled” is after a test that passed. "}Nothing here counts an ingredient.`,
  };
};
