import { type ReactNode, useEffect, useRef, useState } from "react";
import { isRefusal, type Refusal, refuse } from "../../engine/refusal.ts";
import type { Outcome } from "../table/venue.ts";
import { Button } from "./controls.tsx";
import { Note } from "./notice.tsx";

const NOT_AGREED = refuse(null, "not-agreed", "It was not agreed to. You can ask again.");

interface Asker {
  /** Whether a change is waiting for others to agree. */
  readonly isWaiting: boolean;
  readonly refusal: Refusal | undefined;
  /** Follows a change to its end, and calls `onMade` if it is made. Undefined is a change that needed no step. */
  follow(change: Promise<Outcome | undefined>, onMade: () => void): Promise<void>;
}

/** For a sheet that changes the table, and so may have to wait for the host. */
export function useAsking(): Asker {
  const [isWaiting, setWaiting] = useState(false);
  const [refusal, setRefusal] = useState<Refusal>();
  // The answer may come after the sheet was closed, and must not close the next one.
  const isShown = useRef(true);
  useEffect(() => {
    isShown.current = true;
    return () => {
      isShown.current = false;
    };
  }, []);

  const follow: Asker["follow"] = async (change, onMade) => {
    const outcome = await change;
    setRefusal(isRefusal(outcome) ? outcome : undefined);
    if (isRefusal(outcome)) return;
    if (outcome?.status !== "asked") return onMade();
    setWaiting(true);
    const isAgreed = await outcome.agreed;
    setWaiting(false);
    if (!isAgreed) setRefusal(NOT_AGREED);
    else if (isShown.current) onMade();
  };
  return { isWaiting, refusal, follow };
}

export function Asked({ onClose }: { onClose?(): void }): ReactNode {
  return (
    <Note action={onClose && <Button onClick={onClose}>Done</Button>}>
      Your change has been asked for. It will be made once it is agreed to.
    </Note>
  );
}
