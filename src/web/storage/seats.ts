import { forgetAims } from "./aims.ts";
import { deleteSeat, listSeats, type SeatChange, type StoredSeat, writeSeat } from "./database.ts";
import { forgetWebhook } from "./webhooks.ts";

/** Those that could not be stored, which last until the page is closed. */
const inMemory = new Map<string, StoredSeat>();

/** This device's seats at shared tables, latest first. */
export async function readSeats(): Promise<StoredSeat[]> {
  const stored = await listSeats().catch(() => []);
  return [...stored.filter(({ id }) => !inMemory.has(id)), ...inMemory.values()].sort((a, b) => b.updated - a.updated);
}

export function isStored({ id }: StoredSeat): boolean {
  return !inMemory.has(id);
}

async function changeSeat(id: string, change: SeatChange): Promise<StoredSeat | undefined> {
  try {
    const next = await writeSeat(id, (stored) => change(inMemory.get(id) ?? stored));
    inMemory.delete(id);
    return next;
  } catch {
    const next = change((await readSeats()).find((seat) => seat.id === id));
    if (next) inMemory.set(id, next);
    else inMemory.delete(id);
    return next;
  }
}

export async function keepSeat(seat: StoredSeat): Promise<void> {
  await changeSeat(seat.id, () => seat);
}

/** Keeps the key that a link is to be spent on. If another tab has made one for that link, that one is kept, and given. */
export async function keepFirstKey(seat: StoredSeat): Promise<StoredSeat> {
  return (await changeSeat(seat.id, (held) => (held?.spent === seat.spent ? held : seat))) ?? seat;
}

export async function forgetSeat(id: string): Promise<void> {
  if (!inMemory.delete(id)) await deleteSeat(id);
  forgetAims(id);
  await forgetWebhook(id);
}

/** A tab must not act on a seat that has since been left, or given a new key, in another. */
async function replaceIfCurrent({ id, token }: StoredSeat, next: StoredSeat | undefined): Promise<void> {
  const kept = await changeSeat(id, (held) => (held?.token === token ? next : held));
  if (!kept) await forgetWebhook(id);
}

export function updateSeat(seat: StoredSeat): Promise<void> {
  return replaceIfCurrent(seat, seat);
}

export function leaveSeat(seat: StoredSeat): Promise<void> {
  return replaceIfCurrent(seat, undefined);
}
