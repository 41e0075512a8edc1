import type { RuleSet } from "../../engine/contract/rule-set.ts";
import { isRefusal, type Refusal, refuse } from "../../engine/data/refusal.ts";
import type { PlayResult, Table } from "../../engine/table/table.ts";
import type { TableFile } from "../../engine/table/table-file.ts";
import { causeOf, type Found, readTable, type Settings, type StoredTable, writeTable } from "./database.ts";
import { EarlierEntries } from "./earlier-entries.ts";
import { changesTo, type Head } from "./heads.ts";
import { movedOn, type OpenedTable, openEnd, openWhole } from "./opened-table.ts";

/** What a screen shows. Its table is never changed: a step is taken on a copy. */
export interface Snapshot extends OpenedTable {
  readonly stored: StoredTable;
  /** The head that was last stored whole, if this tab has made every write since. */
  readonly base?: Head;
  /** Why the table, as it now stands, is in memory alone. */
  readonly unsaved: "full" | "unavailable" | "diverged" | "deleted" | "replaced" | null;
}

export function recordOf(
  { table: { rules, state, length }, checkpoint }: OpenedTable,
  { id, revision, restored, ...rest }: Settings & Pick<StoredTable, "id" | "revision" | "restored">,
): StoredTable {
  const { name, realDice, realCards, opponent, sealedFor } = rest;
  const settings = { name, realDice, realCards, opponent, sealedFor };
  const game = { rules: rules.id, length, players: rules.players(state) };
  return {
    id,
    revision,
    restored,
    updated: Date.now(),
    ...settings,
    ...game,
    ...(checkpoint.length > 0 && { checkpoint }),
  };
}

/** Whether it has steps that would be lost with this tab. */
export function hasUnsavedSteps({ unsaved }: Snapshot): boolean {
  return unsaved === "full" || unsaved === "unavailable" || unsaved === "diverged";
}

export const NO_SUCH_TABLE: Refusal = refuse(null, "no-such-table", "This browser does not hold that table.");

/** Opens the end of a table that has been read, or else the whole of it. */
export async function snapshotOf(rules: RuleSet, end: Found): Promise<Snapshot | Refusal> {
  const { id, checkpoint } = end.stored;
  const opened = checkpoint && openEnd(rules, end.file, checkpoint);
  if (opened) return { ...opened, stored: end.stored, unsaved: null };
  const found = checkpoint ? await readTable(id, "whole") : end;
  if (!found) return NO_SUCH_TABLE;
  const whole = openWhole(rules, found.file);
  return isRefusal(whole) ? whole : { ...whole, stored: found.stored, unsaved: null };
}

const OVERTAKEN = refuse(
  null,
  "overtaken",
  "This table was changed in another tab, and is now up to date here. Choose again.",
);

const DELETED = refuse(
  null,
  "deleted",
  "A deleted table cannot be changed. To play on, export it and import the file.",
);

/** Tells the other tabs that what is stored of a table has changed. */
export function channelOf(id: string): BroadcastChannel {
  return new BroadcastChannel(`spellwright-${id}`);
}

/** A table that is stored before each step is shown. */
export class KeptTable {
  #snapshot: Snapshot;
  #queue: Promise<unknown> = Promise.resolve();
  readonly #listeners = new Set<() => void>();
  readonly #otherTabs: BroadcastChannel;
  readonly #earlier: EarlierEntries;

  constructor(snapshot: Snapshot) {
    this.#snapshot = snapshot;
    this.#earlier = new EarlierEntries(snapshot.stored.id);
    this.#earlier.readSoon(snapshot.from.length);
    this.#otherTabs = channelOf(snapshot.stored.id);
    this.#otherTabs.onmessage = () => this.#inTurn(() => this.#catchUp());
  }

  readonly snapshot = (): Snapshot => this.#snapshot;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  step(act: (table: Table) => PlayResult): Promise<PlayResult> {
    return this.#inTurn(async () => {
      const { table: before } = this.#snapshot;
      const table = before.copy();
      const result = act(table);
      const isChanged = table.length !== before.length || table.unfinished !== before.unfinished;
      return (isChanged ? await this.#keep(table, {}) : null) ?? result;
    });
  }

  /** With no changes, it only tries to store the table again. */
  configure(changes: Partial<Settings> = {}): Promise<Refusal | null> {
    return this.#inTurn(() => this.#keep(this.#snapshot.table, changes));
  }

  /** The whole table, whatever part of it has been opened. */
  file(): Promise<TableFile | Refusal> {
    return this.#fileOf(this.#snapshot.table);
  }

  /** Has the table hold the entries numbered above `after`. */
  recall(after: number): Promise<Refusal | null> {
    return this.#inTurn(async () => {
      if (Math.max(after, 0) >= this.#snapshot.from.length) return null;
      const whole = await this.#wholeOf(this.#snapshot.table);
      if (isRefusal(whole)) return whole;
      this.#show({ ...this.#snapshot, ...whole });
      return null;
    });
  }

  async #fileOf(table: Table): Promise<TableFile | Refusal> {
    const { head, from } = this.#snapshot;
    const [earlier, end] = [await this.#earlier.upTo(from.length), table.since(from.length)];
    return isRefusal(earlier) ? earlier : { ...head, ...end, entries: [...earlier, ...end.entries] };
  }

  async #wholeOf(table: Table): Promise<OpenedTable | Refusal> {
    const file = await this.#fileOf(table);
    return isRefusal(file) ? file : openWhole(table.rules, file);
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => undefined);
    return result;
  }

  #show(snapshot: Snapshot): void {
    this.#snapshot = snapshot;
    for (const listener of this.#listeners) listener();
  }

  async #keep(table: Table, settings: Partial<Settings>): Promise<Refusal | null> {
    const { stored: before, base } = this.#snapshot;
    const opened = movedOn(this.#snapshot, table) ?? (await this.#wholeOf(table));
    if (isRefusal(opened)) return opened;
    const stored = recordOf(opened, { ...before, ...settings, revision: before.revision + 1 });
    // A roll that cannot be stored is still shown, with a warning: hiding it would let it be rolled again.
    const holdInMemory = (why: Snapshot["unsaved"]) =>
      this.#show({ ...opened, stored: { ...stored, revision: before.revision }, unsaved: why });
    const { head } = opened;
    const changes = base && changesTo(base, head);
    try {
      const outcome = await writeTable(stored, { head, changes }, (length) => table.since(length).entries);
      if (outcome === "written") {
        this.#show({ ...opened, stored, base: changes ? base : head, unsaved: null });
        this.#otherTabs.postMessage(null);
      } else if (outcome === "deleted") {
        this.#show({ ...this.#snapshot, unsaved: "deleted" });
        return DELETED;
      } else if (hasUnsavedSteps(this.#snapshot)) holdInMemory("diverged");
      else return await this.#catchUp().then(() => OVERTAKEN);
    } catch (error) {
      holdInMemory(causeOf(error));
    }
    return null;
  }

  async #catchUp(): Promise<void> {
    const { table, stored } = this.#snapshot;
    const found = await readTable(stored.id, "end");
    if (!found) return this.#show({ ...this.#snapshot, unsaved: "deleted" });
    if (hasUnsavedSteps(this.#snapshot) || found.stored.revision === stored.revision) return;
    if (found.stored.restored !== stored.restored) return this.#show({ ...this.#snapshot, unsaved: "replaced" });
    const snapshot = await snapshotOf(table.rules, found);
    if (isRefusal(snapshot)) return;
    this.#earlier.readSoon(snapshot.from.length);
    this.#show(snapshot);
  }
}
