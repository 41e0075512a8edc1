import jsonPatch from "fast-json-patch";

/** The part of JSON Patch (RFC 6902) that a difference between two states needs. */
export type Patch = readonly (
  | { readonly op: "add" | "replace"; readonly path: string; readonly value: unknown }
  | { readonly op: "remove"; readonly path: string }
)[];

export function difference(from: object, to: object): Patch {
  return jsonPatch.compare(from, to) as Patch;
}

/** A patched copy, or undefined when the patch does not fit. */
export function patched(json: object, patch: Patch): unknown {
  try {
    return jsonPatch.applyPatch(json, [...patch], true, false).newDocument;
  } catch {
    return undefined;
  }
}
