import type * as z from "zod";
import { parse } from "../../engine/data/parse.ts";
import { isRefusal } from "../../engine/data/refusal.ts";
import type { Participant } from "../tables/hosted.ts";
import { seatRemains, termsSchema } from "./terms.ts";

/** What is stored of one table cannot be read. */
export class Damaged extends Error {}

export function unlessDamaged<Item>(read: () => Item[]): Item[] {
  try {
    return read();
  } catch (error) {
    if (error instanceof Damaged) return [];
    throw error;
  }
}

const UTF8 = new TextDecoder("utf-8", { fatal: true });

export function textIn(bytes: Uint8Array): string {
  try {
    return UTF8.decode(bytes);
  } catch {
    throw new Damaged("Some of its text is not UTF-8");
  }
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** It is given as it was stored, and not as the schema would tidy it, so that a reply is repeated exactly. */
export function jsonIn<Value>(bytes: Uint8Array, schema: z.ZodType<Value>): Value {
  const value = parsed(textIn(bytes));
  if (value === undefined) throw new Damaged("Some of its text is not JSON");
  const checked = parse(schema, value);
  if (isRefusal(checked)) throw new Damaged(checked.message);
  return value as Value;
}

/** The seats in a table's terms. If those are damaged, what is left of each seat, so that a host can remove it. */
export function seatsIn(terms: Uint8Array): readonly Participant[] {
  const text = new TextDecoder().decode(terms);
  const innermostObjects = () => text.match(/\{[^{}]*\}/g) ?? [];
  return (
    termsSchema.safeParse(parsed(text)).data?.seats ??
    innermostObjects().flatMap((part) => seatRemains.safeParse(parsed(part)).data ?? [])
  );
}
