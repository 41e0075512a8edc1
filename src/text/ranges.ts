/** The whole numbers from `first` to `last`, and none if `last` is the lower. */
export function span(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** "4" as a number, or "3..35" and "1,2,4" as a list of at most `most`. Anything else gives a sentence that says why not. */
export function readRanges(typed: string, most: number): number | number[] | string {
  const spans: { readonly first: number; readonly length: number }[] = [];
  for (const part of typed.split(",")) {
    const [, first, last = first] = /^([+-]?\d{1,9})(?:\s*\.\.\s*([+-]?\d{1,9}))?$/.exec(part.trim()) ?? [];
    if (first === undefined) return "It must be a whole number, a range such as 3..35, or a list such as 1,2,4.";
    const length = Number(last) - Number(first) + 1;
    if (length < 1) return `A range runs upwards: write ${last}..${first}.`;
    spans.push({ first: Number(first), length });
  }
  const count = spans.reduce((sum, { length }) => sum + length, 0);
  if (count > most) return `That is ${count} rows, and the limit is ${most}.`;
  const values = spans.flatMap(({ first, length }) => span(first, first + length - 1));
  return /\.\.|,/.test(typed) ? values : (values[0] as number);
}
