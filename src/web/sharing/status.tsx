import { Wifi, WifiOff } from "lucide-react";
import type { ReactNode } from "react";
import { classes } from "../kit/controls.tsx";
import type { Line } from "./feed.ts";

const WORDS: Readonly<Record<Line["connection"], string>> = {
  connecting: "Connecting…",
  connected: "Connected",
  lost: "Not connected. Trying again…",
};

function showOnTop(element: HTMLElement | null): void {
  // In a browser with no popovers it is still shown, though under any sheet.
  element?.showPopover?.();
}

/** The line under the table's name. */
export function Status({ line, children }: { readonly line: Line; readonly children: ReactNode }): ReactNode {
  const { connection, isSending } = line;
  const isLost = connection === "lost";
  return (
    <div className={classes("connection", isLost && "lost")}>
      <p role="status" aria-label="Connection">
        {isLost ? <WifiOff size={14} /> : <Wifi size={14} />} {isSending && !isLost ? "Sending…" : WORDS[connection]}
      </p>
      {/* A popover, so that it shows over an open sheet too. */}
      {isSending && (
        <p ref={showOnTop} popover="manual" className="sending" aria-hidden>
          Waiting for the server…
        </p>
      )}
      {children}
    </div>
  );
}
