import { pouchOf, reagentNames } from "../../../rules/reagents/helpers.ts";
import type { Reagents } from "../../../rules/reagents/index.ts";
import { findNamed } from "../../../text/names.ts";
import { joined } from "../../../text/words.ts";
import { only } from "../../table/narrowed.ts";
import type { LayCard } from "../card-layout.ts";

export const layCard: LayCard<Reagents> = ({ casters }, name) => {
  const mage = findNamed(casters, name);
  if (!mage) return undefined;
  const { college, intelligence, fullWounds, fatePoints, losesReagents, spells, conditions } = mage;
  const rested = { name, college, intelligence, wounds: fullWounds, fatePoints, losesReagents, conditions };
  const neededFor = (spell: string) => only(spells, spell).flatMap(({ reagents }) => reagents);
  const holding = (most: number) => ({
    setup: (spell: string) => ({
      casters: [{ ...rested, spells: only(spells, spell), reagents: pouchOf(neededFor(spell).slice(0, most)) }],
    }),
    command: (spell: string) => ({ type: "cast" as const, caster: name, spell, warp: neededFor(spell).length > most }),
  });
  const [withAll, withOne, onTheWarp] = [holding(Infinity), holding(1), holding(0)];
  return {
    profile: `Intelligence ${intelligence} · Wounds ${fullWounds} · Fate ${fatePoints}`,
    spells: spells.map(({ name: spell, reagents, duration }) => ({
      name: spell,
      detail: joined([reagentNames(reagents).join(" + "), duration && `lasts ${duration}`], " · "),
    })),
    columns: [
      { label: "With reagents", ...withAll },
      {
        label: "With one of two",
        ...withOne,
        command: (spell) => (neededFor(spell).length > 1 ? withOne.command(spell) : undefined),
      },
      { label: "With none", ...onTheWarp },
    ],
    figures: { cast: "the chance to cast", killed: "death" },
    advice: onTheWarp,
    note: "The mage is unhurt, and the columns count no Fate. The advice is for an empty pouch.",
  };
};
