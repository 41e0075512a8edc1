import { onButton } from "../../../analysis/readout.ts";
import { castersIn } from "../../../kit/casters.ts";
import type { Bearer } from "../../../kit/table/belongings.ts";
import { belongingLines } from "../../../kit/table/words.ts";
import { findNamed } from "../../../text/names.ts";
import { readOnly } from "../../table/read-only.ts";
import type { LayCard } from "../card-layout.ts";
import { casterOf, holderNamed, sheetOf } from "./caster.ts";
import { captionOf, groupsOf, movesAt, under } from "./menu.ts";
import { situationsFor } from "./one-spell.ts";

/** If each spell had ways of its own, every row would otherwise grow with the list. */
const MOST_COLUMNS = 40;

/** A row for each spell, and a column for each way to cast it that has odds. */
export const layCard: LayCard = (state, name, options, rules) => {
  if (rules.secretive || !rules.players(state).includes(name)) return undefined;
  const table = readOnly({ rules, state, options });
  // Every card lists these for itself.
  const carried = belongingLines(findNamed<Bearer>(castersIn(state), name) ?? {});
  const sheet = sheetOf(name, rules.describe(table.view("gm")), rules.players(state));
  const lines = sheet.filter((line) => !carried.includes(line));
  const own = movesAt(table).filter(({ mover, command }) => mover === name && !table.check(command));
  const caster = casterOf(name, lines, under(name, own), holderNamed(rules, state, name)?.spells);
  const rows = new Map(
    caster.spells.map((spell) => {
      const withOdds = spell.moves.filter(({ command }) => rules.forecast(state, command, options));
      const [{ title = "", moves = [] } = {}] = groupsOf(under(spell.name, withOdds));
      const ways = under(title, moves).map((move) => {
        const label = captionOf(move);
        return { label: label === title ? "Odds" : label, command: move.command };
      });
      return [spell.name, ways];
    }),
  );
  const ways = [...rows.values()].flat();
  const measures = ways.flatMap(({ command }) => onButton(rules.forecast(state, command, options)?.measures ?? {}));
  const at = { rules, state, options };
  const commandsFor = (spell: string) => rows.get(spell)?.map(({ command }) => command) ?? [];
  const weighed = situationsFor(at, caster.spells, (spell) =>
    commandsFor(spell).map((command) => ({ wants: "odds", command })),
  );
  const advised = situationsFor(at, caster.spells, (spell) =>
    commandsFor(spell)
      .slice(0, 1)
      .map((command) => ({ wants: "advice", command, aims: {} })),
  );
  return {
    profile: caster.lines.join(" · "),
    spells: caster.spells.map(({ name, detail, description }) => ({ name, detail, effect: description })),
    columns: [...new Set(ways.map(({ label }) => label))].slice(0, MOST_COLUMNS).map((label) => ({
      label,
      at: weighed,
      command: (spell) => rows.get(spell)?.find((way) => way.label === label)?.command,
    })),
    figures: Object.fromEntries(
      measures.map(({ name, short, label }) => [name, name === measures[0]?.name ? `“${label}”` : short]),
    ),
    advice: { at: advised, command: (spell) => commandsFor(spell)[0] },
    note: `The card is for ${name} as they stand now.`,
  };
};
