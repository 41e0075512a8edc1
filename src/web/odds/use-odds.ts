import type { Odds } from "../../analysis/scales.ts";
import { isRefusal } from "../../engine/refusal.ts";
import type { Game } from "../../engine/rule-set.ts";
import { useTable } from "../table/context.ts";
import { useAnswer } from "./use-answer.ts";

/** The odds of a command: undefined until they come, and null when there are none. */
export function useOdds<G extends Game = never>(command: G["command"] | null): Odds<G> | null | undefined {
  const answer = useAnswer(useTable<Game>().table, command && { wants: "odds", command });
  return isRefusal(answer) ? null : (answer as Odds<G> | null | undefined);
}
