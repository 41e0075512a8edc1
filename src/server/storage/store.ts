import type Database from "libsql";
import * as z from "zod";
import { REPLIES } from "../../client/schemas/replies.ts";
import { CHECKING, spend, spendOnEntry } from "../effort.ts";
import type { Participant, Terms } from "../tables/hosted.ts";
import { Damaged, jsonIn, seatsIn, textIn, unlessDamaged } from "./damage.ts";
import { inTransaction } from "./database.ts";
import type { Mark, Page, Plan } from "./plan.ts";
import { Register } from "./register.ts";
import { Statements } from "./statements.ts";
import { termsSchema } from "./terms.ts";

export interface Receipt {
  /** A hash of the seat's id and the sender's id for the change. */
  readonly id: string;
  /** A hash of what was sent. */
  readonly digest: string;
  readonly reply: unknown;
}

/** A stored table, less its entries. */
export interface Found {
  readonly file: object;
  readonly length: number;
  readonly terms: Terms;
  readonly mark: Mark;
}

/** A repeat that comes later than this is refused as stale, so it is still not applied twice. */
const RECEIPTS_KEPT = 256;

/** The engine checks the file that these make up. */
const filePart = z.object({});

/** What writes must be called within `transact`. */
export class Store {
  readonly register: Register;
  readonly #database: Database.Database;
  readonly #sql: Statements;

  constructor(database: Database.Database) {
    this.#database = database;
    this.#sql = new Statements(database);
    this.register = new Register(this.#sql);
  }

  count(): number {
    return this.#sql.row<[number]>("count")?.[0] ?? 0;
  }

  /** How many tables there are of each rule set, as far as can be read. */
  countByRules(): Map<string, number> {
    const counts = () => this.#sql.rows<[Uint8Array | null, number]>("byRules");
    return new Map(unlessDamaged(() => counts().flatMap(([id, count]) => (id ? [[textIn(id), count] as const] : []))));
  }

  /** The tables that were half added or half removed when the server last stopped. */
  leftovers(): string[] {
    return unlessDamaged(() => this.#sql.rows<[Uint8Array]>("leftovers").map(([id]) => textIn(id)));
  }

  seats(id: string): readonly Participant[] | undefined {
    const row = this.#sql.row<[Uint8Array]>("terms", id);
    return row && seatsIn(row[0]);
  }

  read(id: string): Found {
    const standing = this.#sql.row<[Uint8Array, Uint8Array, number, number]>("standing", id);
    if (!standing) throw new Damaged("It has no position");
    const [terms, position, revision, bytes] = standing;
    spend(bytes + (terms.length + position.length) * CHECKING);
    return {
      file: { ...this.head(id), ...jsonIn(position, filePart), entries: [] },
      length: this.length(id),
      terms: jsonIn(terms, termsSchema),
      mark: { revision, bytes, stateBytes: position.length, termsBytes: terms.length },
    };
  }

  head(id: string): object {
    const [head] = this.#sql.row<[Uint8Array]>("head", id) ?? [];
    if (!head) throw new Damaged("It has no start");
    spend(head.length * CHECKING);
    return jsonIn(head, filePart);
  }

  length(id: string): number {
    return this.#sql.row<[number]>("length", id)?.[0] ?? 0;
  }

  entry(id: string, number: number): unknown {
    const [entry] = this.#sql.row<[Uint8Array]>("entry", id, number) ?? [];
    if (!entry) throw new Damaged(`It has no entry ${number}`);
    spendOnEntry(entry.length);
    return jsonIn(entry, filePart);
  }

  receipt(table: string, id: string): Receipt | undefined {
    const row = this.#sql.row<[Uint8Array, Uint8Array]>("receipt", table, id);
    return row && { id, digest: textIn(row[0]), reply: jsonIn(row[1], REPLIES.change) };
  }

  /** All of them are on the disk when it returns, or none if it throws. */
  transact(writes: readonly (() => void)[]): void {
    inTransaction(this.#database, () => {
      for (const write of writes) write();
    });
  }

  /** Nobody can find it until its plan is written. */
  begin(id: string): void {
    this.#sql.run("addTable", id);
    this.#sql.run("addUse", id, Date.now());
  }

  writePage(id: string, { first, lines }: Page): void {
    for (const [place, line] of lines.split("\n").entries()) this.#sql.run("addEntry", id, first + place, line);
  }

  write(id: string, { mark: { revision, bytes }, head, pages, position, terms }: Plan, receipt?: Receipt): void {
    if (head) this.#sql.run("setHead", id, head);
    for (const page of pages) this.writePage(id, page);
    this.#sql.run("setStanding", id, revision, bytes, terms, position);
    if (receipt) this.#sql.run("addReceipt", id, revision, receipt.id, receipt.digest, JSON.stringify(receipt.reply));
    if (revision % RECEIPTS_KEPT === 0) this.#sql.run("dropReceipts", id, revision - RECEIPTS_KEPT);
  }

  /** Nobody can find it after this. */
  withdraw(id: string): void {
    this.#sql.run("dropStanding", id);
    this.#sql.run("setHead", id, "");
  }

  /** Drops the entries numbered above `after`, and with the last of them the table. */
  drop(id: string, after: number): void {
    if (after > 0) this.#sql.run("dropEntries", id, after);
    else this.#sql.run("dropTable", id);
  }
}
