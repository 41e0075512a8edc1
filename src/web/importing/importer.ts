import type { Refusal } from "../../engine/data/refusal.ts";
import type { Place, SourceLine } from "../../import/imported.ts";
import { joined } from "../../text/words.ts";
import { type Employer, lazyWorker } from "../kit/lazy-worker.ts";
import { plainMessage } from "../kit/plain-words.ts";
import { placeName } from "./places.ts";
import type { Importer } from "./worker.ts";

/** Has work done off the main thread. */
export const withImporter: Employer<Importer> = lazyWorker(
  "importer",
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
);

/** A refusal's message, after the line that it is about, if it has one. */
export function withLine(refusal: Refusal & Partial<Place>, lines?: readonly SourceLine[]): string {
  return joined([placeName(refusal, lines), plainMessage(refusal)], ": ");
}
