import { setTimeout as sleep } from "node:timers/promises";
import { rulesOf } from "../../engine/table/table-file.ts";
import { unlessDamaged } from "../storage/damage.ts";
import { InUse, type Opened, openBeside, openDatabase } from "../storage/database.ts";
import { purge } from "../storage/pieces.ts";
import { dateOf, type Order } from "../storage/register.ts";
import { Store } from "../storage/store.ts";
import { hashOf, newToken } from "../tables/tokens.ts";
import { carryOut } from "./orders.ts";

/** What cannot be read of a damaged table is null. */
export interface Listed {
  readonly id: string;
  readonly name: string | null;
  readonly rules: string | null;
  readonly seats: number | null;
  readonly bytes: number;
  readonly lastUsed: string | null;
  readonly keptUntil: string | null;
}

const [PATIENCE_MS, LOOK_MS] = [30_000, 50];

/** Null while a server has it, or another of these tools. */
function openAlone(folder: string): Opened | null {
  try {
    return openDatabase(folder);
  } catch (error) {
    if (error instanceof InUse) return null;
    throw error;
  }
}

/** The owner's way to the tables of a folder, whether or not it is being served. */
export class Desk {
  readonly #folder: string;
  #opened: Opened;
  #isAlone: boolean;
  #store: Store;

  constructor(folder: string) {
    const alone = openAlone(folder);
    this.#folder = folder;
    this.#isAlone = alone !== null;
    this.#opened = alone ?? openBeside(folder);
    this.#store = new Store(this.#opened.database);
  }

  list(): Listed[] {
    const { register } = this.#store;
    return register.list().map(({ id, bytes, used, keptUntil }) => {
      const [terms] = unlessDamaged(() => [register.terms(id)]);
      const [rules] = unlessDamaged(() => [rulesOf(this.#store.head(id))]);
      return {
        id,
        name: terms?.settings.name ?? null,
        rules: typeof rules === "string" ? rules : null,
        seats: terms?.seats.length ?? null,
        bytes,
        lastUsed: used === null ? null : new Date(used).toISOString(),
        keptUntil: keptUntil === null ? null : dateOf(keptUntil),
      };
    });
  }

  /** The host's new token, once it works and the old one does not. Null if the table's seats are damaged or gone. */
  async rehost(table: string): Promise<string | null> {
    const token = newToken();
    const hostHash = hashOf(token);
    await this.#order({ table, hostHash });
    return this.#store.seats(table)?.some(({ hash }) => hash === hostHash) ? token : null;
  }

  async remove(table: string): Promise<void> {
    await this.#order({ table, hostHash: null });
    if (this.#isAlone) await purge(this.#store, table);
  }

  close(): void {
    this.#opened.close();
  }

  async #order(wanted: Omit<Order, "number">): Promise<void> {
    const { register } = this.#store;
    if (this.#isAlone) return this.#store.transact([() => register.addOrder(wanted), () => this.#carryOutAll()]);
    const order = register.addOrder(wanted);
    for (let waited = 0; waited < PATIENCE_MS; waited += LOOK_MS) {
      await sleep(LOOK_MS);
      if (!register.isWaiting(order)) return;
      if (this.#takeOver()) return this.#store.transact([() => this.#carryOutAll()]);
    }
    if (register.dropOrder(order)) throw new Error("Its server did not answer, so nothing has changed. Try again");
  }

  /** What had the folder may have been another tool, or a server that has stopped. Neither will take an order. */
  #takeOver(): boolean {
    const alone = openAlone(this.#folder);
    if (!alone) return false;
    this.#opened.close();
    [this.#opened, this.#isAlone, this.#store] = [alone, true, new Store(alone.database)];
    return true;
  }

  /** Any that were left waiting go first, or the next server would carry them out over the latest. */
  #carryOutAll(): void {
    for (const order of this.#store.register.orders()) carryOut(this.#store, order);
  }
}
