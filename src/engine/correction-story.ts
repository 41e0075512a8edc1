import { counted, spaced } from "../text/words.ts";
import type { Correction } from "./correction.ts";
import { isHolder, itemName } from "./json.ts";
import type { Path } from "./refusal.ts";

function placeName(steps: Path): string {
  // Keys start in lower case and hold no spaces. Anything else is a name, and is left as it was typed.
  const word = (step: string) => (/^[a-z][A-Za-z]*$/.test(step) ? spaced(step) : step);
  return steps.map((step) => (typeof step === "number" ? `no. ${step + 1}` : word(step))).join(" › ");
}

function narrateCorrection(correction: Correction): string {
  const place = placeName(correction.path);
  if (correction.op === "remove") return `The GM removes ${place}.`;
  const { op, value } = correction;
  if (op === "add") return `The GM adds ${itemName(value) ?? "an item"} to ${place}.`;
  return isHolder(value) ? `The GM edits ${place}.` : `The GM sets ${place} to ${value ?? "nothing"}.`;
}

const MOST_ADDED_IN_FULL = 5;

/** A sentence for each, except that a long run of additions to one list is told as one. */
export function narrateCorrections(corrections: readonly Correction[]): string[] {
  const runs: [Correction, ...Correction[]][] = [];
  for (const correction of corrections) {
    const run = runs.at(-1);
    const goesOn = run?.[0].op === "add" && correction.op === "add" && `${run[0].path}` === `${correction.path}`;
    if (goesOn) run.push(correction);
    else runs.push([correction]);
  }
  return runs.flatMap((run) =>
    run.length > MOST_ADDED_IN_FULL
      ? [`The GM adds ${counted(run.length, "item")} to ${placeName(run[0].path)}.`]
      : run.map(narrateCorrection),
  );
}
