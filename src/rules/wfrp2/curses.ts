import type { Chance, Roll } from "../../chance/chance.ts";
import type { Reading } from "../../chance/readings.ts";
import type { Event, Severity } from "./events.ts";
import type { Caster } from "./state.ts";

const WORST_FIRST: readonly Severity[] = ["catastrophic", "major", "minor"];

/** WF9: what this many dice of one face bring. */
export function severityOf(alike: number): Severity | null {
  if (alike < 2) return null;
  return alike === 2 ? "minor" : alike === 3 ? "major" : "catastrophic";
}

// Eleven dice hold at most five sets, so one reading can count each severity in a decimal digit of its own.
const DIGIT: Readonly<Record<Severity, number>> = { minor: 1, major: 10, catastrophic: 100 };

const matchingSets: Reading = (sofar, { count }) => {
  const severity = severityOf(count);
  return severity ? sofar + DIGIT[severity] : sofar;
};

/** WF9. The d100s are only rolled here: what they mean is read from the log when they are told. */
export function rollCurses({ name, tradition }: Caster, castingRoll: Roll, chance: Chance): Event[] {
  const d100 = (label: string) => chance.roll({ label, count: 1, sides: 100 }).id;
  if (tradition === "divine") {
    return castingRoll.atLeast(matchingSets, 1)
      ? [{ type: "wrath", caster: name, roll: d100("Wrath of the Gods") }]
      : [];
  }
  const sets = castingRoll.value(matchingSets);
  const curses: Event[] = [];
  for (const severity of WORST_FIRST) {
    for (let left = Math.floor(sets / DIGIT[severity]) % 10; left > 0; left--) {
      curses.push({ type: "curse", caster: name, severity, roll: d100(`Tzeentch's Curse (${severity})`) });
    }
  }
  return curses;
}
