import { useState } from "react";
import type { BattleMagic, Command } from "../../../rules/battle-magic/index.ts";
import type { Of } from "../../board/moves.ts";
import { useTable } from "../../table/context.ts";

/** What a side gave at this decision before, if that is being changed or has just been undone. Its picks start from there. */
export function useGiven<Type extends Command["type"]>(side: string, type: Type): Of<BattleMagic, Type> | undefined {
  const { amended, takenBack } = useTable<BattleMagic>();
  const [given] = useState(amended ?? takenBack);
  return given?.type === type && "side" in given && given.side === side ? (given as Of<BattleMagic, Type>) : undefined;
}
