import type * as z from "zod";
import type { Named } from "../../text/names.ts";
import type { Path } from "../data/refusal.ts";

/** A key, a position in a list, or the name of an item. */
export type Step = Path[number] | Named;

export function isName(step: Step | undefined): step is Named {
  return typeof step === "object";
}

/** The parts of Zod's definitions that hold other schemas. */
interface Definition {
  readonly innerType?: z.ZodType;
  readonly in?: z.ZodType;
  readonly options?: readonly z.ZodType[];
  readonly element?: z.ZodType;
  readonly items?: readonly z.ZodType[];
  readonly shape?: Readonly<Record<string, z.ZodType>>;
}

/** What a value may be, with any default, transform or union opened up. */
function kindsOf(schema: z.ZodType | undefined): Definition[] {
  if (!schema?._zod) return [];
  const definition = schema._zod.def as Definition;
  const inner = definition.innerType ?? definition.in;
  return inner ? kindsOf(inner) : (definition.options?.flatMap(kindsOf) ?? [definition]);
}

/** Keys start in lower case and hold no spaces. So may a name, such as "shield", but only a name follows a list. */
export function stepsOf(path: Path, state?: z.ZodType): Step[] {
  let kinds = kindsOf(state);
  return path.map((step) => {
    const items = kinds.flatMap(({ element, items }) => element ?? items ?? []);
    kinds = (items.length > 0 ? items : kinds.map(({ shape }) => shape?.[step])).flatMap(kindsOf);
    return typeof step === "string" && (items.length > 0 || !/^[a-z][A-Za-z]*$/.test(step)) ? { name: step } : step;
  });
}
