export type Strength = "random" | "simple" | "solver";

export const STRENGTHS: readonly Strength[] = ["random", "simple", "solver"];
