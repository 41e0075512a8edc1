import { isRefusal, type Refusal, refuse } from "../engine/data/refusal.ts";

export interface Call {
  readonly method?: "POST" | "PATCH" | "DELETE";
  readonly token?: string;
  readonly body?: unknown;
  /** Whether it is safe to send again when no answer comes. */
  readonly isRepeatable?: boolean;
  /** Whether the server has to work the answer out, perhaps after other people's. */
  readonly isSlow?: boolean;
}

const UNREACHABLE: Refusal = refuse(null, "unreachable", "The server did not answer.");
const TOO_LARGE: Refusal = refuse(
  null,
  "too-large",
  "That is too large for the proxy in front of the server. Whoever runs it can raise its limit.",
);

const PATIENCE_MS = 10_000;
const SLOW_PATIENCE_MS = 60_000;
const PAUSES_MS = [300, 1000, 2000];

/** `server` may have a path, as it does behind a reverse proxy. */
export function apiUrl(server: string, path: string): URL {
  return new URL(`api/${path}`, server.endsWith("/") ? server : `${server}/`);
}

/** A browser never sends a fragment, so the token reaches no server's log. */
export function linkTo(address: string, { table, token }: { readonly table: string; readonly token: string }): string {
  return `${address}#/join/${table}/${token}`;
}

export function bearing(token: string | undefined): Record<string, string> {
  return token === undefined ? {} : { Authorization: `Bearer ${token}` };
}

/** Anything but the API's own answer means that the server was not reached, unless a proxy refused the call's size. */
export async function answerOf<Value>(response: Response): Promise<Value | Refusal> {
  const json: unknown = await response.json().catch(() => undefined);
  if (isRefusal(json) || (response.ok && json !== undefined)) return json as Value | Refusal;
  return response.status === 413 ? TOO_LARGE : UNREACHABLE;
}

function send<Value>(url: URL, { method, token, body, isSlow }: Call): Promise<Value | Refusal> {
  return fetch(url, {
    method,
    headers: { ...bearing(token), ...(body !== undefined && { "Content-Type": "application/json" }) },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(isSlow ? SLOW_PATIENCE_MS : PATIENCE_MS),
  }).then(answerOf<Value>, () => UNREACHABLE);
}

export async function call<Value>(url: URL, what: Call): Promise<Value | Refusal> {
  let answer = await send<Value>(url, what);
  for (const pause of what.isRepeatable ? PAUSES_MS : []) {
    if (answer !== UNREACHABLE) break;
    await new Promise((resolve) => setTimeout(resolve, pause));
    answer = await send<Value>(url, what);
  }
  return answer;
}
