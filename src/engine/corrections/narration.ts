import type * as z from "zod";
import { listed, possessive, spaced } from "../../text/words.ts";
import { isHolder, itemName } from "../data/json.ts";
import { summaryOf } from "../data/shape.ts";
import type { Correction } from "./correction.ts";
import { isName, type Step, stepsOf } from "./steps.ts";

const MOST_ADDED_IN_FULL = 5;

/** "armour (is worn)", "wounds (no. 2)". */
function partName(steps: readonly Step[]): string {
  const [first = "", ...deeper] = steps.map((step) =>
    typeof step === "number" ? `no. ${step + 1}` : spaced(`${step}`),
  );
  return deeper.length > 0 ? `${first} (${deeper.join(", ")})` : first;
}

/** "the casters", "Heinz", "Heinz's magic", "the range of Earth Gate (Heinz)". */
function placeName(path: readonly Step[]): string {
  const owners = path.filter(isName).map(({ name }) => name);
  const part = partName(path.slice(path.findLastIndex(isName) + 1));
  const owner = owners.pop();
  if (owner === undefined) return `the ${part}`;
  if (owners.length === 0) return part ? `${possessive(owner)} ${part}` : owner;
  return `${part && `the ${part} of `}${owner} (${owners.join(", ")})`;
}

function narrateAdding(path: readonly Step[], values: readonly unknown[]): string {
  const names = values.map((value) => itemName(value) ?? "an item");
  const shown = names.length > MOST_ADDED_IN_FULL ? [...names.slice(0, 3), `${names.length - 3} more`] : names;
  return `adds ${listed(shown)} to ${placeName(path)}.`;
}

function narrateRemoving(path: readonly Step[]): string {
  const [last, list] = [path.at(-1), path.slice(0, -1)];
  if (typeof last === "number") return `removes no. ${last + 1} of ${placeName(list)}.`;
  return isName(last) ? `removes ${last.name} from ${placeName(list)}.` : `clears ${placeName(path)}.`;
}

function narrateSetting(path: readonly Step[], value: unknown): string {
  if (isHolder(value)) return `edits ${placeName(path)}.`;
  if (path.at(-1) === "name" && path.length > 1) return `renames ${placeName(path.slice(0, -1))} to ${value}.`;
  return `sets ${placeName(path)} to ${summaryOf(value)}.`;
}

/** A sentence for each, except that a run of additions to one list is told as one. */
export function narrateCorrections(corrections: readonly Correction[], by?: string, state?: z.ZodType): string[] {
  const editor = by === undefined ? "The GM" : `${possessive(by)} player`;
  const runs: { readonly first: Correction; readonly values: unknown[] }[] = [];
  for (const correction of corrections) {
    const [run, values] = [runs.at(-1), "value" in correction ? [correction.value] : []];
    const goesOn = run?.first.op === "add" && correction.op === "add" && `${run.first.path}` === `${correction.path}`;
    if (goesOn) run.values.push(...values);
    else runs.push({ first: correction, values });
  }
  return runs.map(({ first: { op, path: given }, values }) => {
    const path = stepsOf(given, state);
    if (op === "add") return `${editor} ${narrateAdding(path, values)}`;
    return `${editor} ${op === "set" ? narrateSetting(path, values[0]) : narrateRemoving(path)}`;
  });
}
