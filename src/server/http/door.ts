import type { IncomingMessage, ServerResponse } from "node:http";
import { BlockList, isIP } from "node:net";
import type { Refusal } from "../../engine/data/refusal.ts";
import { turnAway } from "../refusals.ts";
import { hashOf } from "../tables/tokens.ts";
import { type Rate, rate } from "./rate.ts";

export interface Admission {
  /** What must be given to open a new table. */
  readonly key?: string;
  /** The addresses, or ranges such as 172.17.0.0/16, whose X-Forwarded-For is believed. */
  readonly proxies?: readonly string[];
}

export function bearerOf({ headers }: IncomingMessage): string | undefined {
  return /^Bearer +(\S+)$/i.exec(headers.authorization ?? "")?.[1];
}

function familyOf(address: string): "ipv4" | "ipv6" {
  return isIP(address) === 6 ? "ipv6" : "ipv4";
}

/** One household has a whole /64 of IPv6. */
function networkOf(address: string): string {
  if (isIP(address) !== 6 || address.includes(".")) return address.replace(/^::ffff:/i, "");
  const [before = [], after = []] = address.split("::").map((part) => part.split(":").filter(Boolean));
  const groups = [...before, ...Array(8 - before.length - after.length).fill("0"), ...after];
  return `${groups.slice(0, 4).map((group) => Number.parseInt(group, 16))}`;
}

/** Who may open a new table, and how often. */
export class Door {
  readonly #keyHash: string | undefined;
  readonly #proxies = new BlockList();
  readonly #perAddress: Rate;

  constructor({ key, proxies = [] }: Admission, newTablesPerAddress: number) {
    this.#keyHash = key && hashOf(key);
    this.#perAddress = rate(60, newTablesPerAddress);
    for (const [address = "", bits] of proxies.map((proxy) => proxy.split("/")))
      if (bits) this.#proxies.addSubnet(address, Number(bits), familyOf(address));
      else this.#proxies.addAddress(address, familyOf(address));
  }

  get needsKey(): boolean {
    return this.#keyHash !== undefined;
  }

  /** A wrong key counts towards the limit, so it cannot be guessed at speed. */
  refusalOf(incoming: IncomingMessage, outgoing: ServerResponse): Refusal | null {
    const tooMany = this.#perAddress(networkOf(this.#senderOf(incoming)), outgoing);
    if (tooMany || !this.needsKey) return tooMany;
    const key = bearerOf(incoming);
    if (!key) return turnAway("no-key", 'A new table needs this server\'s key, as "Authorization: Bearer <key>".');
    return hashOf(key) === this.#keyHash ? null : turnAway("bad-key", "That is not this server's key. Ask its owner.");
  }

  /** Each proxy adds its own caller at the end. Whatever comes before the last stranger, that stranger wrote. */
  #senderOf({ socket, headers }: IncomingMessage): string {
    let sender = socket.remoteAddress ?? "";
    for (const hop of `${headers["x-forwarded-for"] ?? ""}`.split(",").reverse()) {
      if (!isIP(sender) || !this.#proxies.check(sender, familyOf(sender)) || !isIP(hop.trim())) break;
      sender = hop.trim();
    }
    return sender;
  }
}
