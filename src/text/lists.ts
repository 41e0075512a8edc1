const ITEM = /\s*(?:("(?:[^"\\\n]|\\["\\])*")\s*(?=[,;+\n]|$)|([^,;+\n]+))/g;

/** The items of a list that was typed with commas, semicolons, plus signs or line breaks. Quotes keep one whole. */
export function readList(typed: string): { readonly text: string; readonly isQuoted: boolean }[] {
  return [...typed.matchAll(ITEM)]
    .map(([, quote, bare = ""]) => ({
      text: quote ? quote.slice(1, -1).replace(/\\(.)/g, "$1") : bare.trim(),
      isQuoted: quote !== undefined,
    }))
    .filter(({ text }) => text !== "");
}

/** `isSpecial` picks out more items to quote than those that hold a separator. */
export function writeList(items: readonly string[], isSpecial: (item: string) => boolean = () => false): string {
  return items
    .map((item) => (/[,;+"]/.test(item) || isSpecial(item) ? `"${item.replace(/["\\]/g, "\\$&")}"` : item))
    .join(", ");
}
