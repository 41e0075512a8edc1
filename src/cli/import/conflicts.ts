import { differencesOf } from "../../import/facts.ts";
import { type Conflict, conflictsOf, type Settlement, settled } from "../../import/merge.ts";
import type { Named } from "../../text/names.ts";
import { Failure } from "../failure.ts";

export interface ConflictFlags {
  readonly conflicts?: Settlement;
  readonly json?: boolean;
}

const MOST_LISTED = 10;

function describe({ held, incoming }: Conflict<Named>): string {
  const changes = differencesOf(held, incoming).map(
    ([label, before, after]) => `${label.toLowerCase()} ${before} → ${after}`,
  );
  return `${held.name}: ${changes.join("; ")}`;
}

async function askAbout(conflicts: readonly Conflict<Named>[]): Promise<Map<Named, Settlement>> {
  const { choose, Quit } = await import("../play/prompts.ts");
  const ways = [
    { label: "Keep the one that is there", settlement: "keep" },
    { label: "Replace it", settlement: "replace" },
    { label: "Keep both", settlement: "both" },
  ] as const;
  const answers = new Map<Named, Settlement>();
  let forTheRest: Settlement | undefined;
  for (const [index, conflict] of conflicts.entries()) {
    const left = conflicts.length - index;
    const choices = (left > 1 ? [false, true] : [false]).flatMap((isForAll) =>
      ways.map(({ label, settlement }) => ({
        label: isForAll ? `${label}, and so for all ${left}` : label,
        value: { settlement, isForAll },
      })),
    );
    const answer = forTheRest
      ? { settlement: forTheRest, isForAll: true }
      : await choose(describe(conflict), choices).catch((thrown) => {
          if (!(thrown instanceof Quit)) throw thrown;
        });
    if (!answer) throw new Failure("A conflict was left unsettled, so nothing was changed.");
    if (answer.isForAll) forTheRest = answer.settlement;
    answers.set(conflict.incoming, answer.settlement);
  }
  return answers;
}

/** The newcomers to take in beside `held`, as the flag says or the person at the terminal does. */
export async function takenIn<Item extends Named>(
  held: readonly Item[],
  newcomers: readonly Item[],
  { conflicts: settlement, json }: ConflictFlags,
): Promise<Item[]> {
  const conflicts = settlement ? [] : conflictsOf(held, newcomers);
  if (conflicts.length > 0 && (json || !process.stdin.isTTY || !process.stdout.isTTY)) {
    const more = conflicts.length > MOST_LISTED ? [`And ${conflicts.length - MOST_LISTED} more.`] : [];
    const advice = "These names are there already, so nothing was changed. Add --conflicts keep, replace or both.";
    throw new Failure([advice, ...conflicts.slice(0, MOST_LISTED).map(describe), ...more].join("\n"));
  }
  const answers = conflicts.length > 0 ? await askAbout(conflicts) : undefined;
  return settled(held, newcomers, ({ incoming }) => answers?.get(incoming) ?? settlement ?? "keep");
}
