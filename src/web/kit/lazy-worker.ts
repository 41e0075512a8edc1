import { wrap } from "comlink";
import { type Refusal, refuse } from "../../engine/data/refusal.ts";

export type Employer<Api> = <Result>(work: (api: Api) => Promise<Result>) => Promise<Result | Refusal>;

/** As Chromium and Firefox put it, and as WebKit does. */
const FAILED_IMPORT = /dynamically imported module|Importing a module script failed/;

/** A worker that is loaded only when it is first wanted, and again next time if that fails. */
export function lazyWorker<Api>(name: string, create: () => Worker): Employer<Api> {
  let started: { readonly api: Api; readonly failure: Promise<never> } | undefined;
  const unloaded = `The ${name} could not be loaded. Check that the app's server can be reached.`;

  function start(): NonNullable<typeof started> {
    const worker = create();
    const failure = new Promise<never>((_, reject) => {
      worker.onerror = () => {
        worker.terminate();
        started = undefined;
        reject(unloaded);
      };
    });
    return { api: wrap(worker) as Api, failure };
  }

  return async (work) => {
    started ??= start();
    try {
      return await Promise.race([work(started.api), started.failure]);
    } catch (error) {
      const isUnloaded = error === unloaded || FAILED_IMPORT.test(`${error}`);
      return refuse(null, `${name}-failed`, isUnloaded ? unloaded : `That did not work. ${error}`);
    }
  };
}
