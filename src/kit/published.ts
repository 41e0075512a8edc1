// This is `spellwright/kit`. Its `name`, `prose` and `whole` are promised to have every method of `z.string()` or
// `z.number()`, so they take the place of the lighter ones with which the bundled rule sets are built.
export { name, prose, whole } from "./full-schemas.ts";
export * from "./index.ts";
