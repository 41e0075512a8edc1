import type { Sharing } from "../../client/protocol.ts";
import { isRefusal, type Refusal } from "../../engine/data/refusal.ts";
import type { Entry } from "../../engine/table/log.ts";
import { NO_ENTRIES } from "../../engine/table/log-index.ts";
import { ShelvedTable } from "../../engine/table/shelved.ts";
import { type Plan, planOf } from "../storage/plan.ts";
import type { Change } from "./hosted.ts";
import { type Kept, type Packed, pack, type Workshop } from "./kept.ts";
import { tryEverySeat } from "./modules.ts";
import { open } from "./opening.ts";
import type { Seating } from "./seats.ts";

/** A change that has been checked, and of which nobody knows yet. It is plain JSON, so a helper can make it. */
export interface Draft<Reply> {
  readonly reply: Reply;
  /** Absent when there is nothing to store. */
  readonly next?: { readonly packed: Packed; readonly plan: Plan; readonly latest?: readonly Entry[] };
}

/** More than this is left to be read from the database, where its cost is counted. */
const MOST_BYTES_AT_HAND = 16 * 1024;

export function draftOf<Reply>(kept: Kept, change: Change<Reply> | Refusal): Draft<Reply> | Refusal {
  if (isRefusal(change)) return change;
  const { hosted, reply } = change;
  if (hosted === kept) return { reply };
  const { entries, unfinished, ...steps } = hosted.table.since(kept.table.length);
  // A cast that fails often changes nothing, and what is the same object is neither written nor compared again.
  const isInPlace = entries.every((entry) => "revert" in entry && entry.revert.length === 0);
  const state = isInPlace ? kept.table.state : steps.state;
  const table = hosted.table === kept.table ? kept.table : kept.table.after({ entries, state, unfinished });
  const { terms } = hosted;
  const plan = planOf({ table, terms }, entries, kept);
  tryEverySeat({ table, terms }, kept.table.length, plan.mark);
  const latest = plan.mark.bytes - kept.mark.bytes <= MOST_BYTES_AT_HAND ? entries : [];
  return { reply, next: { packed: pack({ table, terms, mark: plan.mark }), plan, latest } };
}

export function draftOfNew({ ruleSets }: Workshop, sharing: Sharing): Required<Draft<Seating>> | Refusal {
  const opened = open(ruleSets, sharing);
  if (isRefusal(opened)) return opened;
  const { hosted, reply } = opened;
  const file = hosted.table.toJSON();
  const { start, settings, entries } = file;
  const source = { rules: hosted.table.rules, start, shelf: { entry: (number: number) => entries[number - 1] } };
  const table = new ShelvedTable(source, { ...start, settings, unfinished: null, index: NO_ENTRIES }).after(file);
  const plan = planOf(hosted, entries);
  tryEverySeat(hosted, undefined, plan.mark);
  return { reply, next: { packed: pack({ table, terms: hosted.terms, mark: plan.mark }), plan } };
}
