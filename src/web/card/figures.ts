import type { Advice } from "../../analysis/advice/advice.ts";
import { cached } from "../../analysis/cached.ts";
import type { Odds } from "../../analysis/odds/weighing.ts";
import { answerAt } from "../../analysis/query.ts";
import { readouts, shownAs, verdictOf } from "../../analysis/readout.ts";
import type { Game } from "../../engine/contract/rule-set.ts";
import { isRefusal, type Refusal } from "../../engine/data/refusal.ts";
import { check, type Situation } from "../../engine/table/situation.ts";
import { castersIn } from "../../kit/casters.ts";
import type { Bearer, Belongings } from "../../kit/table/belongings.ts";
import { belongingLines } from "../../kit/table/words.ts";
import { findNamed } from "../../text/names.ts";
import type { CardLayout, Column, Listed } from "../screens/card-layout.ts";
import { type CardGoal, cardGoal } from "./goal.ts";
import { lasting, supposing } from "./supposing.ts";

/** All of a card but its rows. */
export interface Frame extends Pick<CardLayout, "profile" | "note" | "abreast"> {
  readonly carried: readonly string[];
  readonly columns: readonly string[];
  readonly boldFigure: string | undefined;
  readonly spells: number;
  readonly goal: CardGoal | undefined;
}

export interface Verdict {
  readonly best?: string;
  readonly text: string;
  readonly afterwards?: readonly string[];
}

/** Its lines, the bold figure first. It has none if the spell cannot be cast in that way. */
export type Cell = readonly string[];

export type Row = Listed & {
  /** By column. */
  readonly cells: readonly Cell[];
  readonly verdict: Verdict | undefined;
};

export interface Figures {
  readonly frame: Frame;
  rows(from: number, count: number): Row[];
}

function verdictIn(advice: Advice | Refusal | null | undefined): Verdict {
  if (!advice || isRefusal(advice)) return { text: "–" };
  const best = advice.choices.find(({ isBest }) => isBest);
  if (!best || advice.isOutOfReach) return { text: verdictOf(advice) || "–" };
  const text = advice.kind === "odds" ? `(${shownAs(advice.kind, advice.best)})` : "";
  return { best: best.label, text, afterwards: best.afterwards };
}

function cellOf(column: Column, figures: CardLayout["figures"], spell: string, odds: Odds, at: Situation): Cell {
  const all = readouts(odds);
  const [first, ...others] = Object.entries(figures).flatMap(([figure, word]) =>
    all.filter(({ name }) => name === figure).map(({ shown }) => ({ shown, word })),
  );
  if (!first) return [];
  const remark = column.remark?.(at.state, spell);
  return [first.shown, ...others.map(({ shown, word }) => `${shown} ${word}`), ...(remark ? [remark] : [])];
}

const kindOf = ({ name, kind = name }: Listed) => kind;

function firstOfEachKind(spells: readonly Listed[]): string[] {
  const names = new Map<string, string>();
  for (const spell of spells) cached(names, kindOf(spell), () => spell.name);
  return [...names.values()];
}

export function figuresOf(table: Situation, name: string, layout: CardLayout, aims: object): Figures {
  const { rules, state, options } = table;
  const { profile, spells, figures, advice, note, abreast } = layout;
  const suppose = supposing(table);
  const oneOfEach = firstOfEachKind(spells);
  const columns = layout.columns.filter((column) =>
    oneOfEach.some((spell) => suppose(column, spell, (at, command) => !check(at, command))),
  );
  const goals = oneOfEach.flatMap(
    (spell) => suppose(advice, spell, (at, command) => rules.adviser?.goal(at.state, command, aims, options)) ?? [],
  );
  const goal = rules.adviser && cardGoal(rules.adviser, goals, aims);

  const weigh = (column: Column, spell: string) =>
    suppose(column, spell, (at, command) => {
      const odds = answerAt(at, { wants: "odds", command }) as Odds | Refusal | null;
      return odds && !isRefusal(odds) ? cellOf(column, figures, spell, odds, at) : undefined;
    });
  const advise = (at: Situation, command: Game["command"]) =>
    answerAt(at, { wants: "advice", command, aims }) as Advice | Refusal | null;
  const byKind = new Map<string, Pick<Row, "cells" | "verdict">>();
  const rowOf = (spell: Listed): Row => ({
    ...spell,
    ...cached(byKind, kindOf(spell), () => ({
      cells: columns.map((column) => weigh(column, spell.name) ?? []),
      verdict: goal?.summary ? verdictIn(suppose(advice, spell.name, advise)) : undefined,
    })),
  });

  const { items, conditions }: Belongings = findNamed<Bearer>(castersIn(lasting(state)), name) ?? {};
  return {
    frame: {
      profile,
      note,
      abreast,
      carried: belongingLines({ items, conditions }),
      columns: columns.map(({ label }) => label),
      boldFigure: Object.values(figures)[0],
      spells: spells.length,
      goal,
    },
    rows: (from, count) => spells.slice(from, from + count).map(rowOf),
  };
}
