import { isHolder } from "../engine/correction.ts";
import { SOME_CORRECTION, type Told } from "../engine/story.ts";
import { sameName } from "../text/names.ts";

const OUT_OF_SIGHT = "Something happens out of sight.";

export function mentions(json: unknown, names: readonly string[]): boolean {
  if (typeof json === "string") return names.some((name) => sameName(name, json));
  return names.length > 0 && isHolder(json) && Object.values(json).some((part) => mentions(part, names));
}

/** An entry for a seat from which these casters are hidden. It keeps its number, so that the seat can follow it. */
export function veiled(told: Told, hidden: readonly string[]): Told {
  const { number, kind, command, by, events, sentences } = told;
  if (hidden.length === 0 || kind === "undo" || kind === "house-rules") return told;
  const blank = { number, kind, events: [], rolls: [] };
  if (kind === "correction") return { ...blank, sentences: [SOME_CORRECTION] };
  if (mentions([command, by], hidden)) return { ...blank, sentences: [OUT_OF_SIGHT] };
  const isShown = events.map((event) => !mentions(event, hidden));
  if (isShown.every(Boolean)) return told;
  // Nothing says whose each roll was, so none is sent. The sentences that remain still tell theirs.
  const shown = <Item>(items: readonly Item[]) => items.filter((_, place) => isShown[place]);
  const left = isShown.includes(true) ? shown(sentences) : [OUT_OF_SIGHT];
  return { ...blank, command, by, events: shown(events), sentences: left };
}
