import { useState } from "react";
import { isRefusal, type Refusal } from "../../engine/refusal.ts";
import { reworded } from "./refusals.ts";

interface Attempts {
  readonly isBusy: boolean;
  /** Why the last call failed. */
  readonly fault: string | undefined;
  attempt<Value>(call: Promise<Value | Refusal>, onDone?: (value: Value) => unknown): Promise<void>;
}

/** Calls to the server from a sheet, which tells of one that fails. */
export function useAttempts(): Attempts {
  const [isBusy, setBusy] = useState(false);
  const [fault, setFault] = useState<string>();
  return {
    isBusy,
    fault,
    async attempt(call, onDone) {
      setBusy(true);
      const result = await call;
      setFault(isRefusal(result) ? (result.problems?.[0] ?? reworded(result)).message : undefined);
      if (!isRefusal(result)) await onDone?.(result);
      setBusy(false);
    },
  };
}
