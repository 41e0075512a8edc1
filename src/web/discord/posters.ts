import { cached } from "../../analysis/cached.ts";
import { Poster, type PublicLog } from "./poster.ts";

const posters = new Map<string, Poster>();

/** A table's poster goes on once the table has been left, for as long as the app is open. */
export function posterOf(log: PublicLog): Poster {
  const poster = cached(posters, log.id, () => new Poster(log));
  // A seat can have been given a new key since.
  poster.log = log;
  return poster;
}
