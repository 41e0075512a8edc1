import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { Random } from "./random.ts";

/** Dice that repeat from a seed, for scripts and tests. They can be predicted, so never deal secrets with them. */
export function seededRandom(seed: string | number): Random {
  // Used as they are, neighbouring seeds give neighbouring first rolls.
  const hash = new DataView(sha256(utf8ToBytes(String(seed))).buffer);
  const generator = xoroshiro128plusFromState([0, 4, 8, 12].map((offset) => hash.getInt32(offset)));
  return { source: "seeded", face: (sides) => uniformInt(generator, 1, sides) };
}
