import { type ReactNode, useEffect, useRef, useState } from "react";
import { useLocation } from "wouter";
import { isRefusal, type Refusal } from "../../engine/data/refusal.ts";
import { Button } from "../kit/controls.tsx";
import { Notice } from "../kit/notice.tsx";
import { Page } from "../kit/page.tsx";
import { notLoaded } from "../play/opened.tsx";
import { UpdateNote } from "../upkeep/update-note.tsx";
import { join } from "./joining.ts";
import { findServer } from "./links.ts";
import { reworded } from "./refusals.ts";

/** Where a link leads. Its address is replaced, so that the token stays out of the bar and the history. */
export function JoinPage({ table, token }: { readonly table: string; readonly token: string }): ReactNode {
  const [, navigate] = useLocation();
  const [refusal, setRefusal] = useState<Refusal>();
  // A side's link is spent by joining, so it must not be tried twice at once.
  const hasTried = useRef(false);
  useEffect(() => {
    if (hasTried.current) return;
    hasTried.current = true;
    findServer();
    join(table, token)
      .catch(notLoaded)
      .then((seat) => (isRefusal(seat) ? setRefusal(seat) : navigate(`/shared/${seat.id}`, { replace: true })));
  }, [table, token, navigate]);
  const isUnreachable = refusal?.code === "unreachable";
  const mayPass = isUnreachable || refusal?.code === "no-such-table";
  return (
    <Page title="Joining a table">
      <UpdateNote />
      {refusal ? (
        <Notice action={mayPass && <Button onClick={() => location.reload()}>Try again</Button>}>
          {isUnreachable ? refusal.message : reworded(refusal).message}
        </Notice>
      ) : (
        <p role="status">Taking your seat…</p>
      )}
    </Page>
  );
}
