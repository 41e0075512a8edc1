import type Database from "libsql";
import { cached } from "../../analysis/cached.ts";
import { Damaged } from "./damage.ts";
import { hasCode } from "./database.ts";

// Text is read as bytes, since the driver aborts the process on text that is not UTF-8.
// A table's head is empty while it is being added or removed, which takes several transactions.
const SQL = {
  count: "SELECT count(*) FROM tables",
  byRules: "SELECT CAST(head ->> '$.rules' AS BLOB), count(*) FROM tables WHERE json_valid(head) GROUP BY 1",
  terms: "SELECT CAST(terms AS BLOB) FROM standings WHERE table_id = ?",
  standing: "SELECT CAST(terms AS BLOB), CAST(position AS BLOB), revision, bytes FROM standings WHERE table_id = ?",
  head: "SELECT CAST(head AS BLOB) FROM tables WHERE id = ?",
  length: "SELECT count(*) FROM entries WHERE table_id = ?",
  entry: "SELECT CAST(entry AS BLOB) FROM entries WHERE table_id = ? AND number = ?",
  receipt: "SELECT CAST(digest AS BLOB), CAST(reply AS BLOB) FROM receipts WHERE table_id = ? AND id = ?",
  addTable: "INSERT INTO tables VALUES (?, '')",
  setHead: "UPDATE tables SET head = ?2 WHERE id = ?1",
  addEntry: "INSERT INTO entries VALUES (?, ?, ?)",
  addReceipt: "INSERT INTO receipts VALUES (?, ?, ?, ?, ?)",
  setStanding: `INSERT INTO standings VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT DO UPDATE
    SET revision = ?2, bytes = ?3, terms = iif(?4 = '', terms, ?4), position = iif(?5 = '', position, ?5)`,
  dropReceipts: "DELETE FROM receipts WHERE table_id = ? AND revision <= ?",
  dropStanding: "DELETE FROM standings WHERE table_id = ?",
  dropEntries: "DELETE FROM entries WHERE table_id = ? AND number > ?",
  dropTable: "DELETE FROM tables WHERE id = ?",
  leftovers: "SELECT CAST(id AS BLOB) FROM tables WHERE head = '' AND id NOT IN (SELECT table_id FROM standings)",
  setTerms: "UPDATE standings SET terms = ?2, revision = revision + 1 WHERE table_id = ?1",
  list: `SELECT CAST(table_id AS BLOB), bytes + length(CAST(position AS BLOB)), used, kept_until
    FROM standings LEFT JOIN uses USING (table_id) ORDER BY used DESC, table_id`,
  addUse: "INSERT INTO uses VALUES (?, ?, NULL)",
  setUsed: "UPDATE uses SET used = ?2 WHERE table_id IN (SELECT value FROM json_each(?1))",
  keptUntil: "SELECT kept_until FROM uses WHERE table_id = ?",
  keep: "UPDATE uses SET kept_until = ?2 WHERE table_id = ?1",
  keepUsed: "UPDATE uses SET kept_until = used / 86400000 + ?1 WHERE kept_until < used / 86400000 + ?1",
  keepOverdue: "UPDATE uses SET kept_until = ?2 WHERE kept_until < ?1",
  keepAll: "UPDATE uses SET kept_until = NULL WHERE kept_until NOT NULL",
  overdue: "SELECT CAST(table_id AS BLOB) FROM uses JOIN standings USING (table_id) WHERE kept_until < ?",
  addOrder: "INSERT INTO orders VALUES (NULL, ?, nullif(?, ''))",
  lastOrder: "SELECT last_insert_rowid()",
  orders: "SELECT number, CAST(table_id AS BLOB), CAST(host_hash AS BLOB) FROM orders ORDER BY number",
  dropOrder: "DELETE FROM orders WHERE number = ?",
  changes: "SELECT changes()",
};

type Name = keyof typeof SQL;

/** Text and numbers only: the driver aborts the process when it is handed anything else. */
type Values = readonly (string | number)[];

export class Statements {
  readonly #database: Database.Database;
  readonly #prepared = new Map<Name, Database.Statement>();

  constructor(database: Database.Database) {
    this.#database = database;
  }

  run(name: Name, ...values: Values): void {
    this.#using(name, (statement) => statement.run(values));
  }

  row<Row>(name: Name, ...values: Values): Row | undefined {
    return this.#using(name, (statement) => statement.get(values) as Row | undefined);
  }

  rows<Row>(name: Name, ...values: Values): Row[] {
    return this.#using(name, (statement) => statement.all(values) as Row[]);
  }

  #prepare(name: Name): Database.Statement {
    const statement = this.#database.prepare(SQL[name]);
    return statement.reader ? statement.raw() : statement;
  }

  #using<Result>(name: Name, use: (statement: Database.Statement) => Result): Result {
    try {
      return use(cached(this.#prepared, name, () => this.#prepare(name)));
    } catch (error) {
      // A statement that has failed reports that failure again the next time that it is used.
      this.#prepared.delete(name);
      throw hasCode(error, "CORRUPT") ? new Damaged(`${error}`) : error;
    }
  }
}
