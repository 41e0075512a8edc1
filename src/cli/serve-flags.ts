import { isIP } from "node:net";
import { LIMITS, type ServerLimits } from "../server/limits.ts";
import type { Serving } from "../server/server.ts";
import { matchName, suggestion } from "../text/names.ts";
import { quoted } from "../text/words.ts";
import { BUILT } from "./built.ts";
import { Failure } from "./failure.ts";
import type { DataFlags } from "./served-folder.ts";

export interface ServeFlags extends DataFlags {
  readonly port: string;
  readonly host: string;
  readonly rules?: readonly string[];
  readonly allowOrigin?: readonly string[];
  readonly limit?: readonly string[];
  readonly proxy?: readonly string[];
  readonly key?: string;
  readonly removeAfter?: string;
}

const MOST_PORT = 65_535;
const MOST_DAYS = 3650;

function originOf(typed: string): string {
  const origin = URL.canParse(typed) ? new URL(typed).origin : "null";
  if (origin !== "null") return origin;
  throw new Failure(`--allow-origin: Must be a site, such as https://vtt.example, not ${quoted(typed)}.`);
}

function limitOf(pair: string): [keyof ServerLimits, number] {
  const [, typed, value] = /^([^=]+)=\s*(\d{1,9})$/.exec(pair) ?? [];
  if (typed === undefined) throw new Failure(`--limit: Must be name=number, as in tables=100, not ${quoted(pair)}.`);
  const names = Object.keys(LIMITS) as (keyof ServerLimits)[];
  const name = matchName(names, typed);
  if (!name) throw new Failure(`--limit: There is none called ${quoted(typed)}. ${suggestion(typed, names)}`);
  return [name, Number(value)];
}

function proxyOf(typed: string): string {
  const [, address = "", bits = 0] = /^([^/%]+)(?:\/(\d+))?$/.exec(typed) ?? [];
  if (isIP(address) && Number(bits) <= (isIP(address) === 4 ? 32 : 128)) return typed;
  throw new Failure(`--proxy: Must be an address or a range, as in 127.0.0.1 or 172.17.0.0/16, not ${quoted(typed)}.`);
}

/** It is not repeated in the message, which may go to a log. */
function keyOf(typed: string): string {
  if (/^[!-~]{8,200}$/.test(typed)) return typed;
  throw new Failure("--key or SPELLWRIGHT_KEY: Must be 8 to 200 letters, digits or signs of ASCII, with no spaces.");
}

function ageOf(typed: string): number {
  if (/^\d+$/.test(typed) && Number(typed) >= 1 && Number(typed) <= MOST_DAYS) return Number(typed);
  throw new Failure(`--remove-after: Must be a number of days from 1 to ${MOST_DAYS}, not ${quoted(typed)}.`);
}

export function servingOf(flags: ServeFlags): Serving {
  const { port, host, allowOrigin = [], limit = [], proxy = [], key, removeAfter } = flags;
  if (!/^\d+$/.test(port) || Number(port) > MOST_PORT) {
    throw new Failure(`--port: Must be a whole number from 0 to ${MOST_PORT}, not ${quoted(port)}.`);
  }
  if (host.trim() === "") throw new Failure("--host: Must be an address, such as 127.0.0.1 or 0.0.0.0.");
  return {
    built: BUILT,
    port: Number(port),
    host,
    origins: allowOrigin.map(originOf),
    limits: Object.fromEntries(limit.map(limitOf)),
    proxies: proxy.map(proxyOf),
    key: key === undefined ? undefined : keyOf(key),
    age: removeAfter === undefined ? undefined : ageOf(removeAfter),
  };
}
