export { type Hint, type Hints, hintsFor } from "./hints.ts";
export { type Knowledge, knowledgeOf, lastPhaseOf } from "./knowledge.ts";
export { chooseCommand } from "./opponent.ts";
export { type Review, reviewOf } from "./review.ts";
export { type Solution, solvePhase } from "./solve.ts";
export type { Strength } from "./strengths.ts";
