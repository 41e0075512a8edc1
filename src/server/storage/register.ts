import type { Terms } from "../tables/hosted.ts";
import { jsonIn, textIn } from "./damage.ts";
import type { Statements } from "./statements.ts";
import { termsSchema } from "./terms.ts";

/** Counted from 1970, in UTC. */
export type Day = number;

const DAY_MS = 86_400_000;

export function today(): Day {
  return Math.floor(Date.now() / DAY_MS);
}

/** As 2027-03-31. */
export function dateOf(day: Day): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

export interface Registered {
  readonly id: string;
  readonly bytes: number;
  /** Null if it was last used before the database kept such times. */
  readonly used: number | null;
  /** Null until a seat has been shown a date. */
  readonly keptUntil: Day | null;
}

/** What the server's owner wants done to a table: a new token for its host, or with no hash its removal. */
export interface Order {
  readonly number: number;
  readonly table: string;
  readonly hostHash: string | null;
}

/** What the database holds for the server's owner. None of it needs a table's rule set. */
export class Register {
  readonly #sql: Statements;

  constructor(sql: Statements) {
    this.#sql = sql;
  }

  /** The last to be used comes first. */
  list(): Registered[] {
    const rows = this.#sql.rows<[Uint8Array, number, number | null, Day | null]>("list");
    return rows.map(([id, bytes, used, keptUntil]) => ({ id: textIn(id), bytes, used, keptUntil }));
  }

  terms(id: string): Terms | undefined {
    const row = this.#sql.row<[Uint8Array]>("terms", id);
    return row && jsonIn(row[0], termsSchema);
  }

  setTerms(id: string, terms: Terms): void {
    this.#sql.run("setTerms", id, JSON.stringify(terms));
  }

  setUsed(ids: readonly string[], time: number): void {
    this.#sql.run("setUsed", JSON.stringify(ids), time);
  }

  keptUntil(id: string): Day | null {
    return this.#sql.row<[Day | null]>("keptUntil", id)?.[0] ?? null;
  }

  keep(id: string, until: Day): void {
    this.#sql.run("keep", id, until);
  }

  /** Puts off each date that is less than so many days after its table's last use. */
  keepUsed(days: number): void {
    this.#sql.run("keepUsed", days);
  }

  keepOverdue(before: Day, until: Day): void {
    this.#sql.run("keepOverdue", before, until);
  }

  keepAll(): void {
    this.#sql.run("keepAll");
  }

  overdue(before: Day): string[] {
    return this.#sql.rows<[Uint8Array]>("overdue", before).map(([id]) => textIn(id));
  }

  addOrder({ table, hostHash }: Omit<Order, "number">): Order {
    this.#sql.run("addOrder", table, hostHash ?? "");
    return { number: this.#sql.row<[number]>("lastOrder")?.[0] ?? 0, table, hostHash };
  }

  orders(): Order[] {
    const rows = this.#sql.rows<[number, Uint8Array, Uint8Array | null]>("orders");
    return rows.map(([number, table, hash]) => ({ number, table: textIn(table), hostHash: hash && textIn(hash) }));
  }

  isWaiting({ number }: Order): boolean {
    return this.orders().some((order) => order.number === number);
  }

  /** Whether it was still waiting. */
  dropOrder({ number }: Order): boolean {
    this.#sql.run("dropOrder", number);
    return this.#sql.row<[number]>("changes")?.[0] === 1;
  }
}
