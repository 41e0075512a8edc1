import { type Readout, readouts } from "../analysis/readout.ts";
import type { Odds } from "../analysis/scales.ts";
import type { SweepRow } from "../analysis/sweep.ts";
import { isRefusal } from "../engine/refusal.ts";
import { spaced } from "../text/words.ts";
import { aligned, bar, paint, plain } from "./terminal.ts";

const LONGEST_FRACTION = 32;

export function answerLines(answer: Odds): string[] {
  const rows = readouts(answer).map(({ label, kind, shown, value, exact }) => [
    plain(label),
    paint("bold", shown),
    kind === "odds" ? bar(value) : paint("dim", "on average"),
    paint("dim", exact.length > LONGEST_FRACTION ? "(--json has the fraction)" : exact === shown ? "" : exact),
  ]);
  return [
    ...aligned(rows, (column) => column === 1),
    ...(answer.assumes ? [paint("dim", `If ${plain(answer.assumes)}.`)] : []),
  ];
}

/** Each row's figures by name, and one of each figure that any row has, to head its column. */
function columnsOf(rows: readonly SweepRow[]): { heads: Readout[]; figures: Map<string, Readout>[] } {
  const figures = rows.map(
    ({ answer }) => new Map((isRefusal(answer) ? [] : readouts(answer)).map((one) => [one.name, one])),
  );
  return { heads: [...new Map(figures.flatMap((row) => [...row])).values()], figures };
}

export function sweepLines(rows: readonly SweepRow[], swept: readonly string[]): string[] {
  const { heads, figures } = columnsOf(rows);
  const body = rows.map(({ inputs, answer }, index) => [
    ...swept.map((key) => `${(inputs as Record<string, unknown>)[key]}`),
    ...(isRefusal(answer)
      ? [answer.clause ?? "none"]
      : heads.map(({ name }) => figures[index]?.get(name)?.shown ?? "")),
  ]);
  const head = [...swept.map(spaced), ...heads.map(({ label }) => plain(label))].map((cell) => paint("bold", cell));
  return aligned([head, ...body], () => true);
}

export async function sweepCsv(rows: readonly SweepRow[]): Promise<string> {
  const { default: papa } = await import("papaparse");
  const { heads, figures } = columnsOf(rows);
  const refusedColumn = rows.some(({ answer }) => isRefusal(answer)) ? ["refused"] : [];
  const fields = [
    ...Object.keys(rows[0]?.inputs ?? {}),
    ...heads.flatMap(({ name }) => [name, `${name}Exact`]),
    ...refusedColumn,
  ];
  const data = rows.map(({ inputs, answer }, index) => [
    ...Object.values(inputs),
    ...heads.map(({ name }) => figures[index]?.get(name)).flatMap((figure) => [figure?.value, figure?.exact]),
    ...refusedColumn.map(() => (isRefusal(answer) ? answer.message : "")),
  ]);
  return papa.unparse({ fields, data }, { escapeFormulae: true, newline: "\n" });
}

export function answerJson(answer: SweepRow["answer"]): object {
  if (!isRefusal(answer)) return { odds: answer.odds, means: answer.means };
  return { odds: {}, means: {}, refused: { code: answer.code, clause: answer.clause, message: answer.message } };
}
