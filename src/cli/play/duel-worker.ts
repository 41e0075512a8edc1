import { chooseCommand, type Knowledge, type Strength } from "../../analysis/duel/index.ts";
import { seededRandom } from "../../chance/seeded.ts";
import type { Command } from "../../rules/battle-magic/commands.ts";

export { hintsFor, reviewOf } from "../../analysis/duel/index.ts";

export function choose(job: { knowledge: Knowledge; strength: Strength; seed?: string }): Command | null {
  const { knowledge, strength, seed } = job;
  return chooseCommand(knowledge, strength, seed === undefined ? {} : { random: seededRandom(seed) });
}
