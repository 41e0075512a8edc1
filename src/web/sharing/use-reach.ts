import { useEffect, useState } from "react";
import { findServer, type Reach } from "./links.ts";

/** Undefined while the server is being looked for, and null if there is none. */
export function useReach(): Reach | null | undefined {
  const [reach, setReach] = useState<Reach | null>();
  useEffect(() => {
    findServer().then(setReach);
  }, []);
  return reach;
}
