import { type Chance, numbersForRows, type Roll, type RollTable, rollOn, setsAlike } from "../../../kit/index.ts";
import type { Event } from "../events.ts";
import type { Options } from "../options.ts";
import type { Caster } from "../state.ts";

export const WRATH_NAME = "Wrath of the Gods";

function curseOf<Severity extends string>(severity: Severity) {
  return { severity, table: `${severity}Curses`, label: `Tzeentch's Curse (${severity})` } as const;
}

const [MINOR, MAJOR, CATASTROPHIC] = [curseOf("minor"), curseOf("major"), curseOf("catastrophic")];

/** WF9: one curse for each set of matching dice, worst first, or for a priest one roll for Wrath. */
export function rollCurses(caster: Caster, castingRoll: Roll, chance: Chance, options: Options): Event[] {
  const sets = setsAlike(castingRoll);
  if (sets.length === 0) return [];
  const rolledOn = (table: RollTable, label: string) => ({
    caster: caster.name,
    roll: rollOn(table, label, chance).id,
    ...numbersForRows(table, caster),
  });
  if (caster.tradition === "divine") return [{ type: "wrath", ...rolledOn(options.wrath, WRATH_NAME) }];
  return (options.cursePer === "cast" ? sets.slice(0, 1) : sets).map((size) => {
    const { severity, table, label } = size === 2 ? MINOR : size === 3 ? MAJOR : CATASTROPHIC;
    return { type: "curse", severity, ...rolledOn(options[table], label) };
  });
}
