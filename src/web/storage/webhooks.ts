import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { isSame } from "../../engine/data/patch.ts";
import { tellOnce } from "./other-tabs.ts";

// A webhook's address is a secret. It has a database of its own, so that nothing which reads a table can carry it off.

/** Where one table posts its log, and how far it has got. */
export interface Webhook {
  readonly address: string;
  /** The last step that has been posted whole. */
  readonly posted: number;
  /** How many messages of the next step have been. */
  readonly parts: number;
  /** Until then, a tab is sending or Discord has asked for a pause. */
  readonly notBefore: number;
  /** Tells one tab's hold from any other. */
  readonly hold?: string;
  /** Why Discord will take no more, until someone sees to it. */
  readonly stopped: { readonly code: string; readonly message: string } | null;
}

interface Schema extends DBSchema {
  /** By the id of a table, or of a seat at a shared one. */
  webhooks: { key: string; value: Webhook };
}

async function withDatabase<Result>(work: (database: IDBPDatabase<Schema>) => Promise<Result>): Promise<Result> {
  const database = await openDB<Schema>("spellwright-webhooks", 1, {
    upgrade: (fresh) => void fresh.createObjectStore("webhooks"),
  });
  return work(database).finally(() => database.close());
}

export function readWebhook(id: string): Promise<Webhook | undefined> {
  return withDatabase((database) => database.get("webhooks", id)).catch(() => undefined);
}

/** Reads and writes in one transaction, so that no other tab comes between. Undefined stands for no webhook. */
export function changeWebhook(
  id: string,
  change: (held: Webhook | undefined) => Webhook | undefined,
): Promise<Webhook | undefined> {
  return withDatabase(async (database) => {
    const { store, done } = database.transaction("webhooks", "readwrite");
    const next = change(await store.get(id));
    await Promise.all([next ? store.put(next, id) : store.delete(id), done]);
    return next;
  });
}

/** Ends a tab's hold, under whichever id it is by now: its table may have been shared while the message was on its way. */
export async function releaseWebhook(id: string, holding: Webhook, next: Webhook): Promise<Webhook | undefined> {
  const released = await withDatabase(async (database) => {
    const { store, done } = database.transaction("webhooks", "readwrite");
    const [ids, webhooks] = await Promise.all([store.getAllKeys(), store.getAll()]);
    const now = ids[webhooks.findIndex((held) => isSame(held, holding))];
    await Promise.all([now && store.put(next, now), done]);
    return now;
  });
  if (released === id) return next;
  if (released) tellOnce(channelOfWebhook(released));
  return readWebhook(id);
}

export async function forgetWebhook(id: string): Promise<void> {
  if (!(await readWebhook(id))) return;
  await changeWebhook(id, () => undefined);
  tellOnce(channelOfWebhook(id));
}

/** A table that is shared goes on posting, from its host's seat. */
export async function moveWebhook(from: string, to: string): Promise<void> {
  if (!(await readWebhook(from))) return;
  await withDatabase(async (database) => {
    const { store, done } = database.transaction("webhooks", "readwrite");
    const webhook = await store.get(from);
    await Promise.all([webhook && store.put(webhook, to), store.delete(from), done]);
  });
  tellOnce(channelOfWebhook(from));
}

/** Between a table's posters, one in each tab. */
export function channelOfWebhook(id: string): BroadcastChannel {
  return new BroadcastChannel(`spellwright-webhook-${id}`);
}
