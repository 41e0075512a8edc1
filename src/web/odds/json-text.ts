import { isHolder } from "../../engine/data/json.ts";

const LONG = 32;

const written = new WeakMap<object, string>();

/** `JSON.stringify`, for plain data that never changes. A long list is written once, however many steps leave it as it is. */
export function jsonText(data: unknown): string {
  if (!isHolder(data)) return JSON.stringify(data ?? null);
  if (!Array.isArray(data)) {
    const fields = Object.entries(data).filter(([, value]) => value !== undefined);
    return `{${joined(fields.map(([key, value]) => `${JSON.stringify(key)}:${jsonText(value)}`))}}`;
  }
  if (data.length < LONG) return `[${joined(data.map(jsonText))}]`;
  const text = written.get(data) ?? JSON.stringify(data);
  written.set(data, text);
  return text;
}

/** `join` would copy a long list's text again at each level above it. */
function joined(parts: readonly string[]): string {
  return parts.reduce((text, part) => (text ? `${text},${part}` : part), "");
}
