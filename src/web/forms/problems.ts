import { type Context, createContext, use } from "react";
import type { Path, Problem } from "../../engine/data/refusal.ts";
import { plainWords } from "../kit/plain-words.ts";

/** What is wrong with the value in a form, by path from its top. */
export const Problems: Context<readonly Problem[]> = createContext<readonly Problem[]>([]);

function isUnder(path: Path, top: Path): boolean {
  return top.every((step, index) => path[index] === step);
}

export function useProblemsUnder(top: Path): Problem[] {
  return use(Problems).filter(({ path }) => isUnder(path, top));
}

/** What is said under a field. */
export function faultOf(problems: readonly Problem[]): string {
  return [...new Set(problems.map(({ message }) => plainWords(message)))].join(" ");
}
