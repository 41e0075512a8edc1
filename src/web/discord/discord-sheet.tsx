import { MessageSquare } from "lucide-react";
import { type FormEvent, type ReactNode, useState, useSyncExternalStore } from "react";
import type { Game } from "../../engine/contract/rule-set.ts";
import type { Refusal } from "../../engine/data/refusal.ts";
import { counted } from "../../text/words.ts";
import { Button } from "../kit/controls.tsx";
import { Notice, Success } from "../kit/notice.tsx";
import { Opens, Sheet } from "../kit/sheet.tsx";
import { useTable } from "../table/context.ts";
import type { Poster } from "./poster.ts";

interface Posts {
  readonly poster: Poster;
}

function AddressForm({ poster }: Posts): ReactNode {
  const { settings, reached } = useTable<Game>();
  const [pasted, setPasted] = useState("");
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const [isSending, setSending] = useState(false);
  const connect = async (event: FormEvent) => {
    event.preventDefault();
    setSending(true);
    setRefusal(await poster.connect(pasted, settings.name, reached));
    setSending(false);
  };
  return (
    <form className="stack" onSubmit={connect}>
      <p>
        In Discord, edit a channel and choose <i>Integrations</i>, <i>Webhooks</i>, <i>New Webhook</i> and{" "}
        <i>Copy Webhook URL</i>.
      </p>
      <label className="field">
        Webhook address
        <input
          className="input"
          inputMode="url"
          autoComplete="off"
          autoCapitalize="off"
          spellCheck={false}
          value={pasted}
          onChange={({ target }) => setPasted(target.value)}
        />
      </label>
      {refusal && <Notice>{refusal.message}</Notice>}
      <Button look="primary" type="submit" disabled={isSending}>
        Send a test message
      </Button>
    </form>
  );
}

export function DiscordSheet({ poster, onClose }: Posts & { onClose(): void }): ReactNode {
  const { webhook, delay } = useSyncExternalStore(poster.subscribe, poster.snapshot);
  const waiting = useTable<Game>().reached - (webhook?.posted ?? Infinity);
  const trouble = webhook?.stopped ?? delay;
  return (
    <Sheet title="Post to Discord" onClose={onClose}>
      <Success>{webhook && !trouble && "Each step is posted to your channel."}</Success>
      {trouble && <Notice>{trouble.message}</Notice>}
      {waiting > 0 && <p>Waiting to be posted: {counted(waiting, "step")}.</p>}
      {webhook?.stopped?.code === "not-taken" && (
        <Button onClick={() => poster.skip(webhook)}>Skip step {webhook.posted + 1}</Button>
      )}
      {(!webhook || webhook.stopped) && <AddressForm poster={poster} />}
      {webhook && <Button onClick={() => poster.disconnect()}>Stop posting</Button>}
      <p className="faint">
        The channel is told only what a spectator may see. Anyone who has the address can post there, so it stays on
        this device, and is in no export, backup or link.
      </p>
    </Sheet>
  );
}

export function PostToDiscord({ poster }: Posts): ReactNode {
  return (
    <Opens sheet={(close) => <DiscordSheet poster={poster} onClose={close} />}>
      <MessageSquare size={18} /> Post to Discord
    </Opens>
  );
}
