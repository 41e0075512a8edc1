import * as z from "zod";
import { HAS_CONTROLS, NAME_CHECKS, NO_CONTROLS, notWhole, PROSE_CHECKS } from "../engine/data/schemas.ts";

export const name: z.ZodString = z
  .string()
  .check(...NAME_CHECKS)
  .regex(NO_CONTROLS, HAS_CONTROLS);

export const prose: z.ZodString = z.string().check(...PROSE_CHECKS);

/** A whole number. Leave out `most` for a count that play raises, so that no saved table can outgrow its schema. */
export function whole(least: number, most?: number): z.ZodNumber {
  const rule = { error: ({ input }: { input?: unknown }) => notWhole(input, least, most), abort: true };
  const number = z.number(rule).min(least, rule);
  // Zod's own test of an integer has an upper bound.
  return most === undefined ? number.refine(Number.isInteger, rule) : number.int(rule).max(most, rule);
}
