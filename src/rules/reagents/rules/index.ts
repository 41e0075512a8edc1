import { returnToCamp, setOut } from "./camp.ts";
import { begin, cast } from "./casting.ts";
import { enterZone, leaveZone } from "./control-zones.ts";
import { accept, spendFate } from "./fate.ts";
import { drop, pickUp } from "./hands.ts";
import { buy, discard, findCrowns, learn, spendCrowns } from "./market.ts";
import { newMage } from "./new-mage.ts";
import { train } from "./training.ts";
import { act, endCombat, nextTurn, startCombat } from "./turns.ts";
import { heal, resurrect, wound } from "./wounds.ts";

export const actions = [
  spendFate,
  accept,
  learn,
  buy,
  discard,
  train,
  cast,
  begin,
  drop,
  pickUp,
  act,
  enterZone,
  leaveZone,
  findCrowns,
  spendCrowns,
  nextTurn,
  startCombat,
  endCombat,
  wound,
  heal,
  resurrect,
  newMage,
  setOut,
  returnToCamp,
];
