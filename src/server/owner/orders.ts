import { inBackground } from "../background.ts";
import { storing } from "../storage/batch.ts";
import { unlessDamaged } from "../storage/damage.ts";
import { purge } from "../storage/pieces.ts";
import type { Order } from "../storage/register.ts";
import type { Store } from "../storage/store.ts";
import type { Rooms } from "../tables/rooms.ts";

// A running server has tables in memory, and would write over another program's change. So the owner's tools leave an
// order in the database, and the server carries it out in that table's turn.

const LOOK_MS = 250;

/** One write, so that an order is either withdrawn or carried out. */
export function carryOut(store: Store, order: Order): void {
  const [{ register }, { table, hostHash }] = [store, order];
  if (!register.dropOrder(order)) return;
  if (hostHash === null) {
    store.withdraw(table);
    return;
  }
  const [terms] = unlessDamaged(() => [register.terms(table)]);
  if (!terms) return;
  const seats = terms.seats.map((seat) => (seat.role === "host" ? { ...seat, hash: hostHash } : seat));
  register.setTerms(table, { ...terms, seats });
}

/** Carries out the owner's orders, until the function that this gives is called. */
export function takeOrders(store: Store, rooms: Rooms): () => void {
  const inHand = new Set<number>();

  async function take(order: Order): Promise<void> {
    if (storing(store, () => carryOut(store, order))) return;
    rooms.forget(order.table);
    if (order.hostHash === null && !store.seats(order.table)) await purge(store, order.table);
  }

  function look(): void {
    for (const order of unlessDamaged(() => store.register.orders())) {
      if (inHand.has(order.number)) continue;
      inHand.add(order.number);
      inBackground(() => rooms.turns.take(order.table, () => take(order))).then(() => inHand.delete(order.number));
    }
  }

  const timer = setInterval(() => inBackground(look), LOOK_MS).unref();
  return () => clearInterval(timer);
}
