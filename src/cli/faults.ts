import { BUILT } from "./built.ts";
import { Failure } from "./failure.ts";

const OURS = [BUILT, new URL("../src/", BUILT)].map(({ pathname }) => pathname);

function isAuthors(frame: string): boolean {
  return /^\s+at .*:\d+:\d+\)?$/.test(frame) && !["node:", "/node_modules/", ...OURS].some((at) => frame.includes(at));
}

/** An exception as the author of a rule set needs it: with the lines of their own code, and none of ours. */
export function faultIn(file: string, what: string, thrown: unknown, notes: readonly string[] = []): Failure {
  const frames = thrown instanceof Error ? (thrown.stack?.split("\n").filter(isAuthors) ?? []) : [];
  return new Failure([`${file}: ${what}. ${thrown}`, ...frames, ...notes].join("\n"));
}
