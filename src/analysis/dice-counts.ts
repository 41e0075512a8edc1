import type { Dice } from "../chance/chance.ts";
import type { Reading } from "../chance/readings.ts";
import type { Budget } from "./budget.ts";
import { choose } from "./fraction.ts";

/** How many ordered rolls give these values, one for each reading. */
export interface Counted {
  readonly values: readonly number[];
  readonly ways: bigint;
}

type Pool = Pick<Dice, "count" | "sides" | "extra">;

/** Rolls in which some of the dice have been given their faces, keyed by the values read so far. */
type Partly = Map<string, { values: readonly number[]; ways: bigint }>;

const UNITS_PER_FOLD = 3;

/** Counts rolls face by face, merging those that read alike, so ten d10s are thousands of steps and not 10^10. */
export function countRolls({ count, sides, extra = 0 }: Pool, readings: readonly Reading[], budget: Budget): Counted[] {
  const plain = count - extra;
  const slot = (plainUsed: number, extraUsed: number) => plainUsed * (extra + 1) + extraUsed;
  const emptySlots = () => Array.from({ length: slot(plain, extra) + 1 }, (): Partly => new Map());
  let slots = emptySlots();
  slots[0]?.set("", { values: readings.map(() => 0), ways: 1n });

  for (let face = 1; face <= sides; face++) {
    const next = emptySlots();
    slots.forEach((partly, index) => {
      const [plainUsed, extraUsed] = [Math.floor(index / (extra + 1)), index % (extra + 1)];
      const [plainLeft, extraLeft] = [plain - plainUsed, extra - extraUsed];
      // The highest face must take every die that is left.
      for (let plains = face === sides ? plainLeft : 0; plains <= plainLeft; plains++) {
        for (let extras = face === sides ? extraLeft : 0; extras <= extraLeft; extras++) {
          budget.spend(partly.size * UNITS_PER_FOLD);
          const alike = { face, count: plains + extras, extra: extras, lower: plainUsed + extraUsed };
          const placings = choose(plainLeft, plains) * choose(extraLeft, extras);
          const target = next[slot(plainUsed + plains, extraUsed + extras)] as Partly;
          for (const { values: before, ways } of partly.values()) {
            const values = alike.count === 0 ? before : readings.map((reading, at) => reading(before[at] ?? 0, alike));
            const key = values.join();
            const merged = target.get(key);
            if (merged) merged.ways += ways * placings;
            else target.set(key, { values, ways: ways * placings });
          }
        }
      }
    });
    slots = next;
  }
  return [...(slots.at(-1)?.values() ?? [])];
}
