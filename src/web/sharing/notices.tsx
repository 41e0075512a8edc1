import { type ReactNode, useState } from "react";
import type { OpenRequest } from "../../client/protocol.ts";
import { isRefusal } from "../../engine/refusal.ts";
import type { Game } from "../../engine/rule-set.ts";
import { Table } from "../../engine/table.ts";
import { counted, listed } from "../../text/words.ts";
import { Button } from "../kit/controls.tsx";
import { Dismiss, Note, Notice } from "../kit/notice.tsx";
import { useTable } from "../table/context.ts";
import type { SharedSeat } from "./shared-seat.ts";
import { useAttempts } from "./use-attempts.ts";

interface SharedProps {
  readonly shared: SharedSeat;
}

/** A request, as its asker, those with a say and everyone else are told of it. */
export function Requested({ shared, request }: SharedProps & { readonly request: OpenRequest }): ReactNode {
  const { explain } = useTable<Game>();
  const { number, by, sentences, awaits, mayAnswer, isDeclined } = request;
  const isOwn = by === shared.feed.heard.sight.seat.id;
  const answer = async (agrees: boolean) => {
    const outcome = await shared.answer(number, agrees);
    if (isRefusal(outcome)) explain(outcome);
  };
  if (isDeclined) {
    const dismiss = <Dismiss label="Dismiss" onClick={() => answer(false)} />;
    return isOwn && <Notice action={dismiss}>Your request was declined.</Notice>;
  }
  if (!mayAnswer) {
    const waiting = `Waiting for ${listed(awaits.map((party) => party ?? "the host"))} to agree`;
    if (!isOwn) return <Note>{`${sentences[0]} ${waiting}.`}</Note>;
    return <Note action={<Button onClick={() => answer(false)}>Withdraw</Button>}>{waiting} to your request.</Note>;
  }
  return (
    <section className="card urgent stack tight request" aria-label="Request">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must be able to reach it */}
      <p role="alert" tabIndex={0}>
        <b>{sentences[0]}</b> {sentences.slice(1).join(" ")}
      </p>
      <div className="grid">
        <Button onClick={() => answer(false)}>Decline</Button>
        <Button look="primary" onClick={() => answer(true)}>
          Agree
        </Button>
      </div>
    </section>
  );
}

export function Lapsed(): ReactNode {
  const [isDismissed, setDismissed] = useState(false);
  const dismiss = <Dismiss label="Dismiss" onClick={() => setDismissed(true)} />;
  return (
    isDismissed || <Note action={dismiss}>The table moved on before your request was answered. You can ask again.</Note>
  );
}

/** Plays the whole log again in this browser, so that the server need not be taken at its word. */
export function Revealed({ shared }: SharedProps): ReactNode {
  const { rules } = useTable<Game>().present;
  const { isBusy, fault, attempt } = useAttempts();
  const [verdict, setVerdict] = useState<{ readonly length: number; readonly difference?: string }>();
  const load = async () => {
    const file = await shared.remote.export();
    return isRefusal(file) ? file : Table.load(rules, file);
  };
  const judge = (table: Table) => setVerdict({ length: table.length, difference: table.verify()?.message });
  const verify = <Button onClick={() => isBusy || attempt(load(), judge)}>Verify</Button>;
  const wrong = fault ?? verdict?.difference;
  if (wrong) return <Notice action={verify}>Not verified. {wrong}</Notice>;
  if (verdict) return <Note>Verified: the rules give the same result over {counted(verdict.length, "step")}.</Note>;
  return <Note action={verify}>The game is over, and every hand is shown.</Note>;
}
