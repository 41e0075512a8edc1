import { type ReactNode, useState, useSyncExternalStore } from "react";
import { Button } from "../kit/controls.tsx";
import { Aside, Dismiss } from "../kit/notice.tsx";
import { currentUpdate, subscribeToUpdate, takeUpdate, type Update } from "../updates.ts";

const NEWER = {
  server: "the server has a newer Spellwright",
  file: "it has met a table or a backup from a newer Spellwright",
  storage: "a newer Spellwright has used this browser's storage. Your tables are still there",
};

const OUTCOMES = {
  unfetched: "The new version could not be fetched. Try again once you are connected.",
  none: "This address has no newer version yet. Ask whoever runs it.",
};

/** What was put off stays so from page to page, until there is something new to say. */
let putOff: Update | undefined;

/** Offers a new version, or says that one is needed. */
export function UpdateNote(): ReactNode {
  const update = useSyncExternalStore(subscribeToUpdate, currentUpdate);
  const [outcome, setOutcome] = useState<keyof typeof OUTCOMES | "busy" | "taken" | "put-off">();
  const { isReady, neededFor } = update;
  // A newer file was only turned away, and all else still works.
  const canWait = !neededFor || neededFor === "file";
  if ((!neededFor && !isReady) || update === putOff) return null;
  const take = () => {
    setOutcome("busy");
    takeUpdate().then(setOutcome);
  };
  const later = () => {
    putOff = update;
    setOutcome("put-off");
  };
  const actions = (
    <>
      <Button disabled={outcome === "busy"} onClick={take}>
        Update
      </Button>
      {canWait && <Dismiss label="Not now" onClick={later} />}
    </>
  );
  return (
    <Aside action={actions}>
      {neededFor ? `This app needs updating: ${NEWER[neededFor]}.` : "A new version is ready."}{" "}
      {(outcome === "unfetched" || outcome === "none") && OUTCOMES[outcome]}
    </Aside>
  );
}
