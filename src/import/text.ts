import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import isutf8 from "isutf8";

// Its types describe an ES module, though it is CommonJS.
const isUtf8 = isutf8 as unknown as (bytes: Uint8Array) => boolean;

/** Text from UTF-8, Windows-1252, or UTF-16 with a byte order mark. */
export function decode(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, isUtf8(bytes) ? "utf-8" : "windows-1252");
}

export function withPlainLineEnds(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}

export function lineBreaksIn(text: string): number {
  return text.includes("\n") ? text.split("\n").length - 1 : 0;
}
