import type { Advice } from "../../analysis/advice/advice.ts";
import type { Odds } from "../../analysis/odds/weighing.ts";
import { answerAt } from "../../analysis/query.ts";
import { readouts, shownAs, verdictOf } from "../../analysis/readout.ts";
import { readState } from "../../engine/contract/position.ts";
import type { Game } from "../../engine/contract/rule-set.ts";
import { isRefusal, orThrow, type Refusal } from "../../engine/data/refusal.ts";
import type { Situation } from "../../engine/table/situation.ts";
import { castersIn } from "../../kit/casters.ts";
import type { Bearer, Belongings } from "../../kit/table/belongings.ts";
import { withConditions } from "../../kit/table/conditions.ts";
import { belongingLines } from "../../kit/table/words.ts";
import { findNamed } from "../../text/names.ts";
import type { CardLayout, Supposed } from "../screens/card-layout.ts";

/** All of a card but its rows. */
export interface Frame extends Pick<CardLayout, "profile" | "note"> {
  readonly carried: readonly string[];
  readonly columns: readonly string[];
  readonly boldFigure: string | undefined;
  readonly spells: number;
  /** How many of the spells have an effect to print. */
  readonly effects: number;
  /** It has no summary while it asks for nothing, and the card then has no advice. */
  readonly goal: { readonly summary: string | undefined; readonly aims: readonly string[] } | undefined;
}

export interface Verdict {
  readonly best?: string;
  readonly text: string;
  readonly afterwards?: string;
}

export type Row = CardLayout["spells"][number] & {
  /** By column. */
  readonly cells: readonly (readonly { readonly shown: string; readonly word: string | undefined }[])[];
  readonly verdict: Verdict | undefined;
};

export interface Figures {
  readonly frame: Frame;
  rows(from: number, count: number): Row[];
}

/** A card outlasts a condition that is only for the next roll. */
function lasting(state: Game["state"]): Game["state"] {
  const casters: readonly Bearer[] = castersIn(state);
  const without = (caster: Bearer) =>
    withConditions(caster, caster.conditions?.filter(({ nextRoll }) => !nextRoll) ?? []);
  return casters.some(({ conditions }) => conditions) ? { ...state, casters: casters.map(without) } : state;
}

function verdictIn(advice: Advice | Refusal | null | undefined): Verdict {
  if (!advice || isRefusal(advice)) return { text: "–" };
  const best = advice.choices.find(({ isBest }) => isBest);
  if (!best || advice.isOutOfReach) return { text: verdictOf(advice) || "–" };
  const text = advice.kind === "odds" ? `(${shownAs(advice.kind, advice.best)})` : "";
  return { best: best.label, text, afterwards: best.afterwards.join("; ") };
}

export function figuresOf(
  { rules, state, options }: Situation,
  name: string,
  layout: CardLayout,
  aims: object,
): Figures {
  const { profile, spells, columns, figures, advice, note } = layout;
  const positions = new WeakMap<object, Situation>();

  function suppose<Result>(
    way: Supposed<Game>,
    spell: string,
    ask: (at: Situation, command: Game["command"]) => Result,
  ) {
    const command = way.command(spell);
    if (!command) return undefined;
    if ("at" in way) {
      const at = way.at(spell);
      return ask({ ...at, state: lasting(at.state) }, command);
    }
    const setup = way.setup(spell);
    const at = positions.get(setup) ?? { rules, state: lasting(orThrow(readState(rules, setup, options))), options };
    positions.set(setup, at);
    return ask(at, command);
  }

  function cell(column: Supposed<Game>, spell: string): Row["cells"][number] {
    const odds = suppose(column, spell, (at, command) => answerAt(at, { wants: "odds", command }) as Odds | Refusal);
    const all = odds && !isRefusal(odds) ? readouts(odds) : [];
    return Object.entries(figures).flatMap(([figure, word]) =>
      all.filter((one) => one.name === figure).map(({ shown }) => ({ shown, word })),
    );
  }

  const advise = (at: Situation, command: Game["command"]) =>
    answerAt(at, { wants: "advice", command, aims }) as Advice | Refusal | null;
  const goalFor = ({ name: spell }: CardLayout["spells"][number]) =>
    suppose(advice, spell, (at, command) => rules.adviser?.goal(at.state, command, aims, options));
  const first = spells.find(goalFor);
  const goal = first && goalFor(first);
  const summary = goal?.isIdle ? undefined : goal?.summary;
  const { items, conditions }: Belongings = findNamed<Bearer>(castersIn(lasting(state)), name) ?? {};
  return {
    frame: {
      profile,
      note,
      carried: belongingLines({ items, conditions }),
      columns: columns.map(({ label }) => label),
      boldFigure: Object.values(figures)[0],
      spells: spells.length,
      effects: spells.filter(({ effect }) => effect).length,
      goal: goal ? { summary, aims: goal.aims ?? [] } : undefined,
    },
    rows: (from, count) =>
      spells.slice(from, from + count).map((spell) => ({
        ...spell,
        cells: columns.map((column) => cell(column, spell.name)),
        verdict: summary ? verdictIn(suppose(advice, spell.name, advise)) : undefined,
      })),
  };
}
