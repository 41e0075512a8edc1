export type Strength = "random" | "simple" | "solver";

export const STRENGTHS: readonly Strength[] = ["random", "simple", "solver"];

export const STRENGTH_NAMES: Readonly<Record<Strength, string>> = {
  random: "Random",
  simple: "Rule of thumb",
  solver: "Solver",
};
