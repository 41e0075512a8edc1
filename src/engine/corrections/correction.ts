import * as z from "zod";
import { matchName, suggestion } from "../../text/names.ts";
import { quoted } from "../../text/words.ts";
import { copyOf, type Holder, isHolder, itemName } from "../data/json.ts";
import { badInput, isRefusal, type Path, type Refusal } from "../data/refusal.ts";
import { anyText, whole } from "../data/schemas.ts";

/**
 * A change that the GM makes to the state, outside the rules. `add` appends to a list.
 * A path finds an item of a list by its name or by its position: `["casters", "Heinz", "insanityPoints"]`.
 */
export type Correction =
  | { readonly op: "set" | "add"; readonly path: Path; readonly value: unknown }
  | { readonly op: "remove"; readonly path: Path };

const path = z
  .array(
    z.union(
      [anyText, whole(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER)],
      "Must be a key, a name or a position in a list.",
    ),
  )
  .min(1)
  .max(16);

function isSavable(json: unknown): boolean {
  return isHolder(json) ? Object.values(json).every(isSavable) : typeof json !== "number" || Number.isFinite(json);
}

const value = z
  .unknown()
  .refine((given) => given !== undefined, { message: "Is missing: it must be the value to set or add.", abort: true })
  .refine(isSavable, { message: "Must hold only ordinary numbers.", abort: true })
  .overwrite((given) => copyOf(given) as typeof given);

export const correctionSchema: z.ZodType<Correction, Correction> = z.discriminatedUnion("op", [
  z.strictObject({
    op: z.enum(["set", "add"]),
    path,
    value,
  }),
  z.strictObject({ op: z.literal("remove"), path }),
]);

export const correctionsSchema: z.ZodType<readonly Correction[]> = z.array(correctionSchema).min(1).max(1000);

function namesIn(holder: Holder): string[] {
  return Array.isArray(holder) ? holder.map((item) => itemName(item) ?? "") : Object.keys(holder);
}

/** The key that a step of a path means, and the step as the state spells it. */
function follow(holder: Holder, step: string | number): { key: string | number; step: string | number } | undefined {
  if (typeof step === "number") return Array.isArray(holder) && step in holder ? { key: step, step } : undefined;
  const names = namesIn(holder);
  const found = matchName(names, step);
  if (found === undefined) return undefined;
  return { key: Array.isArray(holder) ? names.indexOf(found) : found, step: found };
}

function badPath(depth: number, message: string): Refusal {
  return badInput([{ path: ["path", depth], message }], "bad-path");
}

/** Makes a correction in a copy of the state, and gives it back with its path spelt as the state spells it. */
export function makeCorrection(copy: unknown, correction: Correction): Correction | Refusal {
  const spelt: (string | number)[] = [];
  let holder = copy;
  for (const [depth, step] of correction.path.entries()) {
    if (!isHolder(holder)) return badPath(depth, `${quoted(spelt.at(-1))} has no parts.`);
    const last = depth === correction.path.length - 1;
    // An optional key is absent until it is first set or added to. The state's schema judges it afterwards.
    const isNewKey = last && correction.op !== "remove" && !Array.isArray(holder) && !(step in holder);
    const found = follow(holder, step) ?? (isNewKey ? { key: step, step } : undefined);
    if (!found) {
      return badPath(
        depth,
        `There is no ${quoted(step)} here. ${suggestion(`${step}`, namesIn(holder).filter(Boolean))}`,
      );
    }
    spelt.push(found.step);
    const refusal = last ? change(holder, found.key, correction) : undefined;
    if (isRefusal(refusal)) return refusal;
    holder = holder[found.key];
  }
  return { ...correction, path: spelt };
}

function change(holder: Holder, key: string | number, correction: Correction): Refusal | undefined {
  const target = holder[key];
  if (correction.op === "remove") {
    if (Array.isArray(holder)) holder.splice(Number(key), 1);
    else delete holder[key];
  } else if (correction.op === "set") holder[key] = copyOf(correction.value);
  else if (Array.isArray(target)) target.push(copyOf(correction.value));
  else if (target === undefined) holder[key] = [copyOf(correction.value)];
  else return badPath(correction.path.length - 1, `${quoted(key)} is not a list, so nothing can be added to it.`);
  return undefined;
}
