import { type Refusal, refuse } from "../../engine/data/refusal.ts";

const WEBHOOK = /https:\/\/(?:ptb\.|canary\.)?discord(?:app)?\.com\/api(?:\/v\d+)?\/webhooks\/(\d+\/[\w-]+)(\S*)/;

const NOT_A_WEBHOOK = refuse(
  null,
  "not-a-webhook",
  "That is not a webhook's address, which Discord gives you under Copy Webhook URL. A link to a channel will not do.",
);

/** The address to post to, from one as it was pasted. Whatever was pasted, nothing is sent to any host but Discord. */
export function addressOf(pasted: string): string | Refusal {
  const [, webhook, rest = ""] = WEBHOOK.exec(pasted) ?? [];
  if (!webhook) return NOT_A_WEBHOOK;
  const [thread] = /\bthread_id=\d+/.exec(rest) ?? [];
  // Without `wait`, Discord does not say when it has failed to save a message.
  return `https://discord.com/api/v10/webhooks/${webhook}?wait=true${thread ? `&${thread}` : ""}`;
}
