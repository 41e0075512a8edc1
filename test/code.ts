/** What no screen shows: a brace, a path, a key, an escape, or the words of JavaScript or of Zod. */
export const CODE =
  /[{}[\]\\›]|[a-z]\.[a-z]|[a-z][A-Z]|^[a-z]+: |\b(true|false|null|undefined|NaN|known key|keys|JSON|Invalid)\b/m;
