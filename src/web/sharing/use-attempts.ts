import { useState } from "react";
import { isRefusal, type Refusal } from "../../engine/data/refusal.ts";
import { plainWords } from "../kit/plain-words.ts";
import { reworded } from "./refusals.ts";

interface Attempts {
  readonly isBusy: boolean;
  /** Why a call failed, until another is made. */
  readonly fault: string | undefined;
  attempt<Value>(call: Promise<Value | Refusal>, onDone?: (value: Value) => unknown): Promise<void>;
}

/** Calls to the server from a sheet, which tells of one that fails. */
export function useAttempts(): Attempts {
  const [calls, setCalls] = useState(0);
  const [fault, setFault] = useState<string>();
  return {
    isBusy: calls > 0,
    fault,
    async attempt(call, onDone) {
      setCalls((count) => count + 1);
      setFault(undefined);
      const result = await call;
      if (isRefusal(result)) setFault(plainWords((result.problems?.[0] ?? reworded(result)).message));
      else await onDone?.(result);
      setCalls((count) => count - 1);
    },
  };
}
