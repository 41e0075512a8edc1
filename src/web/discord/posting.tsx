import { type ReactNode, useEffect, useState, useSyncExternalStore } from "react";
import type { Game } from "../../engine/contract/rule-set.ts";
import { Button } from "../kit/controls.tsx";
import { Note } from "../kit/notice.tsx";
import { useTable } from "../table/context.ts";
import { DiscordSheet } from "./discord-sheet.tsx";
import type { Poster } from "./poster.ts";

/** A hidden tab hears no news of a shared table, so it looks for steps this often. */
const HIDDEN_MS = 10_000;

/** Has a table's steps posted as they come, and says when they are not getting through. */
export function Posting({ poster }: { readonly poster: Poster }): ReactNode {
  const { webhook, delay } = useSyncExternalStore(poster.subscribe, poster.snapshot);
  const [isOpen, setOpen] = useState(false);
  const { reached } = useTable<Game>();
  const isPosting = webhook !== undefined;
  useEffect(() => {
    if (isPosting && reached > 0) poster.wake();
  }, [poster, isPosting, reached]);
  useEffect(() => {
    if (!isPosting) return;
    const timer = setInterval(() => document.hidden && poster.wake(), HIDDEN_MS);
    return () => clearInterval(timer);
  }, [poster, isPosting]);
  const isBehind = isPosting && reached > webhook.posted;
  const isHeldUp = webhook?.stopped || (isBehind && delay && delay.code !== "rate-limited");
  return (
    <>
      {isHeldUp && (
        <Note action={<Button onClick={() => setOpen(true)}>Why</Button>}>
          {webhook?.stopped ? "Posting to Discord has stopped." : "Steps are waiting for Discord."}
        </Note>
      )}
      {isOpen && <DiscordSheet poster={poster} onClose={() => setOpen(false)} />}
    </>
  );
}
