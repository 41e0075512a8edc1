import { copyOf, type Holder, isHolder } from "./json.ts";

/** The part of JSON Patch (RFC 6902) that a difference between two states needs. */
export type Patch = readonly (
  | { readonly op: "add" | "replace"; readonly path: string; readonly value: unknown }
  | { readonly op: "remove"; readonly path: string }
)[];

/** What an object inherits, such as `constructor`, is no part of it. */
function partOf(holder: unknown, key: string): unknown {
  return isHolder(holder) && Object.hasOwn(holder, key) ? holder[key] : undefined;
}

/** The keys of two objects or of two lists. Anything else has no parts to compare. */
function keysOfBoth(one: unknown, other: unknown): string[] | undefined {
  if (!isHolder(one) || !isHolder(other) || Array.isArray(one) !== Array.isArray(other)) return undefined;
  return [...Object.keys(one), ...Object.keys(other).filter((key) => !Object.hasOwn(one, key))];
}

/** Whether two JSON values are alike, whatever the order of their keys. A key that holds undefined is absent. */
export function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (!isHolder(one) || !isHolder(other) || Array.isArray(one) !== Array.isArray(other)) return false;
  for (const key in one) if (!isSame(one[key], partOf(other, key))) return false;
  for (const key in other) if (other[key] !== undefined && !Object.hasOwn(one, key)) return false;
  return true;
}

/** The keys of `to` whose values are not as they are in `from`. */
export function changedParts<Value extends object>(from: Value, to: Value): Partial<Value> {
  const changed = Object.entries(to).filter(([key, part]) => !isSame(partOf(from, key), part));
  return Object.fromEntries(changed) as Partial<Value>;
}

/** Leaves out what both lists end with. Otherwise, taking out the first of 1,000 spells would change all the others. */
function betweenLists(from: readonly unknown[], to: readonly unknown[], path: string): Patch {
  const shorter = Math.min(from.length, to.length);
  let [start, end] = [0, 0];
  while (start < shorter && isSame(from[start], to[start])) start++;
  while (start + end < shorter && isSame(from.at(-1 - end), to.at(-1 - end))) end++;
  const [was, is] = [from.slice(start, from.length - end), to.slice(start, to.length - end)];
  return [
    ...is.flatMap((item, place) => difference(was[place], item, `${path}/${start + place}`)),
    ...was.slice(is.length).map(() => ({ op: "remove", path: `${path}/${start + is.length}` }) as const),
  ];
}

/** The patch that turns one JSON value into another. */
export function difference(from: unknown, to: unknown, path = ""): Patch {
  if (from === to) return [];
  if (to === undefined) return [{ op: "remove", path }];
  if (Array.isArray(from) && Array.isArray(to)) return betweenLists(from, to, path);
  const pathTo = (key: string) => `${path}/${key.replaceAll("~", "~0").replaceAll("/", "~1")}`;
  return (
    keysOfBoth(from, to)?.flatMap((key) => difference(partOf(from, key), partOf(to, key), pathTo(key))) ?? [
      { op: from === undefined ? "add" : "replace", path, value: isHolder(to) ? copyOf(to) : to },
    ]
  );
}

function shallowCopy(value: unknown): unknown {
  return Array.isArray(value) ? value.slice() : isHolder(value) ? { ...value } : value;
}

/** Puts a copy of a part in its place, so that it can be changed. */
function ownPart(holder: unknown, key: string): unknown {
  const part = shallowCopy(partOf(holder, key));
  if (isHolder(part)) (holder as Holder)[key] = part;
  return part;
}

/** Makes one change in a copy, and says whether it fitted. Its path may come from anyone's file. */
function make(json: unknown, change: Patch[number]): boolean {
  const { op, path } = change;
  const [beforeSlash, ...keys] = path.split("/").map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
  const key = keys.pop();
  const holder = keys.reduce(ownPart, json);
  if (beforeSlash || key === undefined || !isHolder(holder) || key === "__proto__") return false;
  if (op !== "add" && !Object.hasOwn(holder, key)) return false;
  if (op !== "remove" && change.value === undefined) return false;
  if (Array.isArray(holder)) {
    const place = key === "-" ? holder.length : Number(key);
    if (!/^(\d+|-)$/.test(key) || place > holder.length) return false;
    holder.splice(place, op === "add" ? 0 : 1, ...(op === "remove" ? [] : [copyOf(change.value)]));
  } else if (op === "remove") delete holder[key];
  else holder[key] = copyOf(change.value);
  return true;
}

/** A patched copy, which shares all that is unchanged, or undefined when the patch does not fit. */
export function patched(json: object, patch: Patch): unknown {
  const copy = shallowCopy(json);
  return patch.every((change) => make(copy, change)) ? copy : undefined;
}
