import { type ReactNode, useReducer } from "react";
import { Link } from "wouter";
import { Aside, Dismiss } from "../kit/notice.tsx";
import type { StoredTable } from "../storage/database.ts";
import { changeReminders, countFrom, isBackupDue, readReminders } from "./reminders.ts";
import { useRisk } from "./risk.ts";

const WARNINGS = {
  "seven-days": "Safari deletes what is kept here after seven days without a visit, unless it is on your Home Screen.",
  "short-of-space": "This browser has not promised to keep what you store here.",
};

/** Says once that the browser may clear its storage, and after that only that much has been played at these tables. */
export function BackupNote({ tables = [] }: { readonly tables?: readonly StoredTable[] }): ReactNode {
  const risk = useRisk();
  const [isClosed, close] = useReducer(() => true, false);
  if (!risk || isClosed) return null;
  const { isWarned, backedUp } = readReminders();
  const warning = risk !== "none" && !isWarned && WARNINGS[risk];
  if (!warning && !isBackupDue(tables)) return null;
  const noteWarned = () => warning && changeReminders({ isWarned: true });
  const dismiss = () => {
    noteWarned();
    countFrom(tables);
    close();
  };
  const actions = (
    <>
      <Link href="/backup" className="button" onClick={noteWarned}>
        {warning === WARNINGS["seven-days"] ? "Help" : "Back up"}
      </Link>
      <Dismiss label="Not now" onClick={dismiss} />
    </>
  );
  return (
    <Aside action={actions}>
      {warning ||
        (backedUp ? "You have played a lot since your last backup." : "You have played a lot, with no backup.")}
    </Aside>
  );
}
