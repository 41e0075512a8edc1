import { type ReactNode, useState } from "react";
import { Dismiss, Note } from "../kit/notice.tsx";

/** `date` is as 2027-03-31. */
export function keptUntilText(date: string): string {
  const day = new Date(date).toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" });
  return `The server removes this table if nobody opens it by ${day}. Each visit puts that off.`;
}

/** It is shown at each visit, since each visit moves the date. */
export function KeptUntil({ date }: { readonly date: string }): ReactNode {
  const [isRead, setRead] = useState(false);
  if (isRead) return null;
  return <Note action={<Dismiss label="Dismiss the date" onClick={() => setRead(true)} />}>{keptUntilText(date)}</Note>;
}
