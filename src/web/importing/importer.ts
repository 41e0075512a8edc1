import { wrap } from "comlink";
import { type Refusal, refuse } from "../../engine/refusal.ts";
import type { ImportRefusal } from "../../import/imported.ts";
import type { Importer } from "./worker.ts";

let started: { readonly importer: Importer; readonly failure: Promise<never> } | undefined;

function start(): NonNullable<typeof started> {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const failure = new Promise<never>((_, reject) => {
    worker.onerror = () => {
      worker.terminate();
      started = undefined;
      reject("The importer could not be loaded. Check that the app's server can be reached.");
    };
  });
  return { importer: wrap<Importer>(worker), failure };
}

/** Has work done off the main thread. The importer is large, so it is loaded only when it is first wanted. */
export async function withImporter<Result>(work: (importer: Importer) => Promise<Result>): Promise<Result | Refusal> {
  started ??= start();
  try {
    return await Promise.race([work(started.importer), started.failure]);
  } catch (error) {
    return refuse(null, "importer-failed", `That did not work. ${error}`);
  }
}

/** A refusal's message, after the line that it is about, if it has one. */
export function withLine({ message, line }: Refusal & Partial<Pick<ImportRefusal, "line">>): string {
  return line ? `Line ${line}: ${message}` : message;
}
